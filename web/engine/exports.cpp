// What web/playground/engine.js calls. Text goes both ways through one buffer, and a call that fails
// returns false and leaves the error there.
#include "render/scene_data.hpp"
#include "tickpath/error.hpp"
#include "tickpath/formats.hpp"
#include "workbench.hpp"

using tickpath::Error;

namespace {

tickpath::playground::Workbench workbench;
std::string buffer;
std::vector<std::int32_t> grid;

template <class Work>
bool reply_with(const Work& work) {
  Error failure("the playground has run out of memory");
  try {
    buffer = work();
    return true;
  } catch (const Error& error) {
    failure = error;
  } catch (const std::bad_alloc&) {
  }
  buffer = std::to_string(failure.place().line) + '\n' + std::to_string(failure.place().column) + '\n' +
           tickpath::printable(failure.cause());
  return false;
}

}  // namespace

extern "C" {

[[gnu::used]] char* text_data() { return buffer.data(); }
[[gnu::used]] std::size_t text_size() { return buffer.size(); }
[[gnu::used]] void resize_text(std::size_t size) { buffer.resize(size); }
// A number for each cell, from `stage` or `field`.
[[gnu::used]] const std::int32_t* grid_data() { return grid.data(); }
[[gnu::used]] std::size_t grid_size() { return grid.size(); }

[[gnu::used]] bool load(int case_number) {
  return reply_with([&] { return workbench.load(buffer, case_number) ? "ends placed" : ""; });
}

[[gnu::used]] bool paint(int x, int y) {
  return reply_with([&] {
    workbench.paint({x, y}, buffer);
    return "";
  });
}

[[gnu::used]] bool move_end(int from_x, int from_y, int to_x, int to_y) {
  return reply_with([&] {
    workbench.move_end({from_x, from_y}, {to_x, to_y});
    return "";
  });
}

[[gnu::used]] bool take_query(int depart) {
  return reply_with([&] { return std::to_string(workbench.take_query(buffer).value_or(depart)); });
}

[[gnu::used]] bool world_text() {
  return reply_with([] { return to_text(workbench.world()); });
}

[[gnu::used]] bool stage(int depart) {
  return reply_with([&] {
    tickpath::Stage data = stage_data(workbench.world(), {.depart = depart});
    grid = std::move(data.cells);
    return std::move(data.json);
  });
}

// A negative horizon is the usual one.
[[gnu::used]] bool route(int depart, bool stay, bool nearest, int horizon) {
  tickpath::Query query{.depart = depart, .stay = stay, .nearest = nearest};
  if (horizon >= 0) query.horizon = horizon;
  return reply_with([&] { return story_data(workbench.find_route(query)); });
}

[[gnu::used]] bool field() {
  return reply_with([] {
    const tickpath::Scene& scene = workbench.find_field();
    grid = arrival_data(scene.world, *scene.reached);
    return story_data(scene);
  });
}
}
