// The general reader of judge text: all that people paste, and a message for all that is wrong.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "formats/clean_text.hpp"
#include "formats/source.hpp"
#include "formats/text_cursor.hpp"
#include "tickpath/world.hpp"

namespace tickpath {

// How much of a file lies before a reader's position.
struct Tally {
  std::int64_t lines = 0;
  std::int64_t cases = 0;
};

// It never reads past the line end that completes a case, so it can follow a pipe.
class JudgeReader {
 public:
  // The source stands at the top of the file, or else at the start of a size line. Errors count lines and
  // cases on from `before`.
  explicit JudgeReader(Source& source, Tally before = {});

  // Skips to the next case. False at the end.
  bool find_case();
  // After find_case(): whether the case's size is the very first thing on a line that follows an LF.
  bool follows_line_feed() const { return cursor_.follows_line_feed(); }
  // After find_case(): takes the clean, small cases that have arrived and begin before the offset `stop`.
  void read_boards(Boards& boards, std::uint64_t stop);
  // After find_case(): reads any one case.
  void read_case(World& world);

  Tally tally() const { return {cursor_.line() - 1, cases_}; }

 private:
  [[noreturn]] void fail(const std::string& cause) const { fail(cause, cursor_.place()); }
  [[noreturn]] void fail(const std::string& cause, const Place& place) const;
  [[noreturn]] void fail_at_stray(const std::string& expected);

  void read_top();
  void read_size();
  int read_side(const char* expected);
  void read_rows();
  void read_sizeless_map();
  bool take_clean_row();
  void read_line_of_rows();
  void take_cell(int x);
  void mark(std::vector<Cell>& ends, Cell cell, const char* name);

  Source& source_;
  TextCursor cursor_;
  std::int64_t cases_;
  bool at_top_;
  bool sizeless_ = false;
  int height_ = 0;
  BitRows rows_;
  std::vector<Cell> starts_;
  std::vector<Cell> targets_;
};

// Reads one case, counted from 1, of judge text that starts at the source's first byte. Throws Error.
World read_judge_world(Source& source, std::int64_t case_number);

}  // namespace tickpath
