#include "contest/map.hpp"

#include <algorithm>

namespace tickpath::contest {

Map::Map(CaseSize size, char fill) : size_(size), text_(spot(0, size.rows + 1), outside) {
  for (int y = 0; y < rows(); ++y) std::fill_n(&text_[spot(0, y)], columns(), fill);
}

Map Map::of_rows(const std::vector<std::string>& rows) {
  Map map({static_cast<int>(rows.size()), static_cast<int>(rows.front().size())});
  for (int y = 0; y < map.rows(); ++y) rows[y].copy(&map[map.spot(0, y)], map.columns());
  return map;
}

std::vector<int> Map::spots() const {
  std::vector<int> all(area());
  auto next = all.begin();
  for (int y = 0; y < rows(); ++y) {
    for (int at = spot(0, y), end = at + columns(); at < end; ++at) *next++ = at;
  }
  return all;
}

std::vector<int> Map::spots(char symbol) const {
  std::vector<int> showing = spots();
  std::erase_if(showing, [&](int at) { return text_[at] != symbol; });
  return showing;
}

std::vector<std::string> Map::lines() const {
  std::vector<std::string> all(rows());
  for (int y = 0; y < rows(); ++y) all[y] = text_.substr(spot(0, y), columns());
  return all;
}

void Map::append_to(std::string& text) const {
  text += std::to_string(rows()) + ' ' + std::to_string(columns()) + '\n';
  text.append(text_, spot(0, 0), spot(0, rows()) - spot(0, 0));
}

std::string to_text(std::span<const Map> cases) {
  std::string text;
  for (const Map& map : cases) map.append_to(text);
  return text;
}

std::vector<Tick> right_answers(std::span<const Map> cases) { return solve_text(to_text(cases)); }

}  // namespace tickpath::contest
