#include "model/terrain.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "tickpath/error.hpp"

namespace tickpath {
namespace {

// About 4 GB of timelines. A few corners can name a very long walk.
constexpr std::int64_t max_patrol_cells = std::int64_t{1} << 27;

template <class Word>
void put(Word& word, Word bit, bool value) {
  word = value ? word | bit : word & ~bit;
}

template <class Word>
void clear(ZeroedArray<Word>& plane, int words) {
  std::fill_n(plane.data(), plane.size() < static_cast<std::size_t>(words) ? 0 : words, 0);
  plane.make_room(words);
}

// Eight rows of 64 cells become eight blocks, by swapping ever smaller corners.
void transpose_bytes(std::array<std::uint64_t, 8>& words) {
  const auto swap_corners = [&](int gap, std::uint64_t low) {
    for (int i = 0; i < 8; ++i) {
      if ((i & gap) != 0) continue;
      const std::uint64_t differs = ((words[i] >> (8 * gap)) ^ words[i + gap]) & low;
      words[i] ^= differs << (8 * gap);
      words[i + gap] ^= differs;
    }
  };
  swap_corners(4, 0x0000'0000'ffff'ffff);
  swap_corners(2, 0x0000'ffff'0000'ffff);
  swap_corners(1, 0x00ff'00ff'00ff'00ff);
}

// Calls visit(cell, first, last, arrival) for each stay of a walk on one cell.
template <class Visitor>
void for_each_stay(const Route& walk, const Visitor& visit) {
  Step here = walk.corners().front();
  MoveSet arrival = 0;
  for (std::size_t i = 1; i < walk.corners().size(); ++i) {
    const Step& from = walk.corners()[i - 1];
    const Step& to = walk.corners()[i];
    if (from.cell == to.cell) continue;
    const Cell each = pace(from, to);
    for (Tick tick = from.tick; tick < to.tick; ++tick) {
      visit(here.cell, here.tick, tick, arrival);
      here = {tick + 1, here.cell + each};
      arrival = move_set(each);
    }
  }
  visit(here.cell, here.tick, walk.arrival(), arrival);
}

}  // namespace

void check_size(std::int64_t width, std::int64_t height) {
  if (width < 0 || height < 0) throw Error("a size cannot be negative");
  if (width > max_side || height > max_side) throw Error("the size is past the limit of 65535 cells a side");
  if (width * height > max_cells) throw Error("the size is past the limit of 2^30 (1073741824) cells in all");
}

void Terrain::count_block(Blocks::Word floor_bits, int change) {
  // A corner is a square of 2×2 cells with an odd number of walls.
  const Blocks::Word pairs = floor_bits ^ floor_bits >> 1;
  blocks_with_corners += ((pairs ^ pairs >> Blocks::side) & 0x007f'7f7f'7f7f'7f7f) != 0 ? change : 0;
  blocks_with_floor += floor_bits != 0 ? change : 0;
}

template <class Rows>
void Terrain::fill(int new_width, int new_height, const Rows& rows) {
  width = new_width;
  height = new_height;
  strips = Strips(width, height);
  blocks = Blocks(width, height);
  clear(floor, strips.words());
  clear(vertical, strips.words());
  clear(horizontal, strips.words());
  clear(floor_blocks, blocks.words());
  timelines.clear();
  stairs = blocks_with_floor = blocks_with_corners = timed_cells = longest_once = longest_loop =
      patrol_cells = 0;

  const auto store = [pitch = strips.pitch()](Strips::Word* word, std::uint64_t bits) {
    word[0] = static_cast<Strips::Word>(bits);
    word[pitch] = static_cast<Strips::Word>(bits >> Strips::columns);
  };
  for (int top = 0; top < height; top += Blocks::side) {
    for (int x = 0; x < width; x += 64) {
      std::array<std::uint64_t, Blocks::side> band{};
      const int word = strips.word({x, top});
      for (int i = 0; i < std::min(Blocks::side, height - top); ++i) {
        const CellBits bits = rows(top + i, x / 64);
        band[i] = bits.floor;
        store(&floor[word + i], bits.floor);
        // A map without stairs leaves these pages untouched.
        if ((bits.vertical | bits.horizontal) == 0) continue;
        store(&vertical[word + i], bits.vertical);
        store(&horizontal[word + i], bits.horizontal);
        stairs += std::popcount(bits.vertical | bits.horizontal);
      }
      transpose_bytes(band);
      for (const Blocks::Word block : band) count_block(block, 1);
      std::copy(band.begin(), band.end(), &floor_blocks[blocks.word({x, top})]);
    }
  }
}

void Terrain::assign(World& world, const BitRows& rows, const std::vector<Cell>& starts,
                     const std::vector<Cell>& targets) {
  const std::size_t pitch = rows.words_per_row();
  world.terrain_->fill(rows.width, rows.height,
                       [&](int y, int word) { return rows.words[y * pitch + word]; });
  world.patrols_.clear();
  world.starts_ = starts;
  world.targets_ = targets;
}

World::World(int width, int height, Symbol fill) : terrain_(std::make_unique<Terrain>()) {
  check_size(width, height);
  terrain_->fill(width, height, [&](int /*y*/, int word) {
    const std::uint64_t cells = ~std::uint64_t{0} >> std::max(0, 64 * (word + 1) - width);
    const auto where = [&](Symbol symbol) { return fill == symbol ? cells : 0; };
    return CellBits{where(Symbol::floor), where(Symbol::vertical_stair), where(Symbol::horizontal_stair)};
  });
}

Timeline& Terrain::make_timeline(Cell cell) {
  if (timelines.empty()) timeline_numbers.reset(blocks);
  std::uint32_t& number = timeline_numbers.write(cell);
  if (number == 0) {
    timelines.emplace_back();
    number = static_cast<std::uint32_t>(timelines.size());
  }
  return timelines[number - 1];
}

void Terrain::set(Cell cell, const Schedule& schedule) {
  const std::optional<Symbol> plain = schedule.as_plain();
  if (!plain || timeline(cell) != nullptr) {
    std::optional<Schedule>& slot = make_timeline(cell).schedule;
    timed_cells += (plain ? 0 : 1) - (slot ? 1 : 0);
    slot = plain ? std::nullopt : std::optional(schedule);
    longest_once = std::max(longest_once, schedule.once_length());
    longest_loop = std::max(longest_loop, schedule.loop_length());
  }
  const bool is_floor = schedule.shows(Symbol::floor);
  const bool turns = schedule.shows(Symbol::vertical_stair) || schedule.shows(Symbol::horizontal_stair);
  stairs += (turns ? 1 : 0) - (has_stair(cell) ? 1 : 0);
  const int word = strips.word(cell);
  put(floor[word], Strips::bit(cell), is_floor);
  put(vertical[word], Strips::bit(cell), turns && plain != Symbol::horizontal_stair);
  put(horizontal[word], Strips::bit(cell), turns && plain != Symbol::vertical_stair);
  Blocks::Word& block = floor_blocks[blocks.word(cell)];
  count_block(block, -1);
  put(block, Blocks::bit(cell), is_floor);
  count_block(block, 1);
}

void Terrain::add(const Patrol& patrol) {
  const Route& walk = patrol.walk();
  std::int64_t cells = 0;
  for_each_stay(walk, [&](Cell cell, Tick /*first*/, Tick /*last*/, MoveSet /*arrival*/) {
    if (!has_floor(cell) && !has_stair(cell))
      throw Error("the path runs over the wall at " + to_string(cell));
    if (patrol_cells + ++cells > max_patrol_cells) {
      throw Error("the patrols are past the limit of 2^27 (134217728) cells walked in all");
    }
  });
  patrol_cells += cells;

  const Tick period = cells > 1 ? patrol.period() : 0;
  const Tick offset = period > 0 ? patrol.offset() % period : patrol.offset();
  const bool stays = period == 0 && patrol.ending() != Ending::vanish;
  for_each_stay(walk, [&](Cell cell, Tick first, Tick last, MoveSet arrival) {
    if (period > 0) {
      const Tick phase = (first + period - offset) % period;
      make_timeline(cell).add_visit(phase, phase + last - first, period, arrival);
    } else if (const Tick end = stays && last == walk.arrival() ? forever : last - offset; end >= 0) {
      make_timeline(cell).add_visit(std::max<Tick>(0, first - offset), end, 0, arrival);
    }
  });
  longest_loop = std::max(longest_loop, period);
  if (period == 0) longest_once = std::max(longest_once, walk.arrival() - offset + 1);
}

}  // namespace tickpath
