// Many trips on one loaded map: static, with stairs, and timed.
#include <atomic>
#include <filesystem>
#include <thread>

#include "course.hpp"
#include "support/naive.hpp"
#include "tickpath/error.hpp"
#include "tickpath/formats.hpp"

namespace tickpath::bench {

Course make_course(const Grid& grid, int trips, Dice& dice) {
  Course course{grid, to_world(grid), {}};
  course.trips = random_trips(course.world, trips, dice);
  return course;
}

Job tickpath_arrivals(const Course& course) {
  const auto traveller = std::make_shared<Traveller>(course.world);
  return each_trip(course, [traveller](const Trip& trip) { return traveller->arrival(trip); });
}

Job tickpath_routes(const Course& course) {
  const auto traveller = std::make_shared<Traveller>(course.world);
  return each_trip(course, [traveller](const Trip& trip) { return traveller->arrival_by_route(trip); });
}

Job scalar_arrivals(const Course& course) {
  return each_trip(course, [search = scalar_search(course.grid)](const Trip& trip) mutable {
    return search.arrival(trip.from, trip.to);
  });
}

namespace {

// It proves nothing, and gives up at a tick that no route here comes near.
Job naive_arrivals(const Course& course) {
  return each_trip(course, [&course](const Trip& trip) {
    return testing::naive_arrival(course.world, trip.from, trip.to, 0, 10 * course.grid.width);
  });
}

// The grid has none of the world's doors and patrols, so these answers are not comparable.
Job untimed_arrivals(const Course& course) {
  return [job = scalar_arrivals(course)] { return Lap{job().seconds, std::nullopt}; };
}

Job on_two_threads(const Course& course) {
  const auto first = std::make_shared<Traveller>(course.world);
  const auto second = std::make_shared<Traveller>(course.world);
  return [&course, first, second] {
    Answers answers(course.trips.size());
    std::atomic<std::size_t> next = 0;
    const auto work = [&](Traveller* traveller) {
      for (std::size_t i = next++; i < answers.size(); i = next++)
        answers[i] = traveller->arrival(course.trips[i]);
    };
    const double seconds = seconds_for([&] {
      const std::jthread helper(work, second.get());
      work(first.get());
    });
    return Lap{seconds, answers};
  };
}

struct Map {
  std::string name;
  std::function<Grid(Dice&)> make;
};

std::vector<Map> named_maps(const Settings& settings) {
  std::vector<Map> maps;
  for (const std::filesystem::path path : settings.maps) {
    const World world = load_world(path);
    Grid grid = to_grid(world);
    if (world.is_timed() || grid.cells.find_first_of("|-") != std::string::npos) {
      throw Error("the peers know only floor and walls; name a Moving AI map", {path});
    }
    maps.push_back({path.filename(), [grid](Dice&) { return grid; }});
  }
  return maps;
}

void add_heat(const Settings& settings, const Heat& heat, const std::function<Course(int trips, Dice&)>& make,
              const std::vector<Contender<Course>>& others) {
  std::vector<Contender<Course>> contenders = {
      {"tickpath", tickpath_arrivals}, {"with route", tickpath_routes}, {"2 threads", on_two_threads}};
  contenders.insert(contenders.end(), others.begin(), others.end());
  const auto make_input = [=] {
    Dice dice(settings.seed);
    return make(heat.items, dice);
  };
  race(heat, make_input, contenders);
}

void add_static_heat(const Settings& settings, const Map& map) {
  std::vector<Contender<Course>> others = {{"scalar BFS", scalar_arrivals}};
#ifdef TICKPATH_HAS_BOOST
  others.push_back({"Boost.Graph", boost_arrivals});
#endif
#ifdef TICKPATH_HAS_LEMON
  others.push_back({"LEMON", lemon_arrivals});
#endif
#ifdef TICKPATH_HAS_LIBTCOD
  others.push_back({"libtcod", libtcod_arrivals});
#endif
  const auto make = [=](int trips, Dice& dice) { return make_course(map.make(dice), trips, dice); };
  add_heat(settings, {"static", map.name, settings.count(100)}, make, others);
}

void add_stairs_heat(const Settings& settings, const Map& map) {
  const auto make = [=](int trips, Dice& dice) {
    return make_course(with_stairs(map.make(dice), 5, dice), trips, dice);
  };
  add_heat(settings, {"5% stairs", map.name, settings.count(100)}, make, {{"scalar BFS", scalar_arrivals}});
}

// The naive search visits every cell at every tick, so only a small map can afford it.
void add_timed_heats(const Settings& settings, const Map& map, bool with_naive) {
  std::vector<Contender<Course>> others = {{"scalar BFS, bare map", untimed_arrivals}};
  if (with_naive) others.push_back({"naive search", naive_arrivals});
  const auto add = [&](const std::string& table, void (*furnish)(World&, int, Dice&), int amount) {
    const auto make = [=](int trips, Dice& dice) {
      Course course = make_course(map.make(dice), trips, dice);
      furnish(course.world, amount, dice);
      return course;
    };
    add_heat(settings, {table, map.name, settings.count(with_naive ? 30 : 100)}, make, others);
  };
  add("100 patrols", add_patrols, settings.quick ? 10 : 100);
  add("1,000 patrols", add_patrols, settings.quick ? 100 : 1000);
  add("5% doors", add_doors, 5);
}

}  // namespace

void add_query_heats(const Settings& settings) {
  const int side = settings.side(512);
  const Map random{"random 512", [=](Dice& dice) { return scattered(side, side, 25, dice); }};
  const Map house{"rooms 512", [=](Dice& dice) { return rooms(side, dice); }};
  const Map narrow{"narrow maze 512", [=](Dice& dice) { return maze(side, 1, dice); }};
  const Map wide{"wide maze 512", [=](Dice& dice) { return maze(side, 32, dice); }};
  const Map town{"city 1024", [=](Dice& dice) { return city(2 * side, dice); }};
  const Map small{"random 192", [=](Dice& dice) { return scattered(side * 3 / 8, side * 3 / 8, 20, dice); }};

  for (const Map& map : {random, house, narrow, wide, town}) add_static_heat(settings, map);
  // Not the narrow maze, where a stair on a corner cuts the only corridor.
  for (const Map& map : {random, house, wide, town}) add_stairs_heat(settings, map);
  add_timed_heats(settings, small, true);
  for (const Map& map : {house, town}) add_timed_heats(settings, map, false);
  for (const Map& map : named_maps(settings)) {
    add_static_heat(settings, map);
    add_stairs_heat(settings, map);
    add_timed_heats(settings, map, false);
  }
}

}  // namespace tickpath::bench
