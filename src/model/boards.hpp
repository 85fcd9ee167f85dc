// Small cases, laid out so that one vector instruction works on eight of them.
//
// A board is a few 64-bit words of whole rows, with a gap after each row. Rows are dealt out to the
// words in turn, so the row above is the same bits of the word before. Seven rows in three words:
//
//   word 0:  row 0 | row 3 | row 6
//   word 1:  row 1 | row 4
//   word 2:  row 2 | row 5          <- above word 0, once shifted by a row
#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace tickpath {

inline constexpr int boards_per_pack = 8;
inline constexpr int max_board_width = 64;
inline constexpr int max_board_words = 96;

using Lanes = std::array<std::uint64_t, boards_per_pack>;

// The same word of each board in a pack.
struct alignas(64) BoardWord {
  Lanes floor;
  Lanes vertical;
  Lanes horizontal;
  Lanes start;
  Lanes target;
};

// Boards with the same number of words.
struct alignas(64) BoardPack {
  Lanes row_shift;  // bits from one row of a word to the next; 0 if a word holds one row
  std::array<int, boards_per_pack> numbers;
  int boards;
  int first_word;
  int words;
};

// A run of cases, numbered from 0 and sorted into packs. It stays small enough for the cache.
class Boards {
 public:
  static constexpr int capacity = 256;

  Boards() { open_pack_.fill(-1); }

  int size() const { return size_; }
  const std::vector<BoardPack>& packs() const { return packs_; }
  const BoardWord* words(const BoardPack& pack) const { return &words_[pack.first_word]; }
  BoardWord* words(const BoardPack& pack) { return &words_[pack.first_word]; }

  void clear() {
    for (const BoardPack& pack : packs_) open_pack_[pack.words] = -1;
    packs_.clear();
    size_ = used_words_ = 0;
  }

  // A pack whose lane `boards` is vacant, or null if there is no room.
  BoardPack* vacancy(int words) {
    if (size_ == capacity) return nullptr;
    int& open = open_pack_[words];
    if (open < 0 || packs_[open].boards == boards_per_pack) {
      if (used_words_ + words > word_capacity) return nullptr;
      open = static_cast<int>(packs_.size());
      packs_.push_back({{}, {}, 0, used_words_, words});
      used_words_ += words;
      if (std::ssize(words_) < used_words_) words_.resize(used_words_);
    }
    return &packs_[open];
  }

  // Counts the board that was written into the vacancy.
  void fill(BoardPack& pack, int row_shift) {
    pack.row_shift[pack.boards] = row_shift;
    pack.numbers[pack.boards++] = size_++;
  }

 private:
  static constexpr int word_capacity = 1536;

  std::vector<BoardPack> packs_;
  std::vector<BoardWord> words_;
  std::array<int, max_board_words + 1> open_pack_{};
  int size_ = 0;
  int used_words_ = 0;
};

}  // namespace tickpath
