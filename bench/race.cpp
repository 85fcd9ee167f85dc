#include "race.hpp"

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <cmath>
#include <deque>
#include <map>
#include <numeric>
#include <stdexcept>

namespace tickpath::bench {
namespace {

struct Entry {
  Heat heat;
  std::string contender;
  std::function<Job()> prepare;
  std::optional<double> best{};  // seconds an item
};

std::deque<Entry>& entries() {
  static std::deque<Entry> all;
  return all;
}

// Google Benchmark calls each benchmark several times, so the set-up is kept from one call to the next.
class Track {
 public:
  void run(Entry& entry, benchmark::State& state) try {
    if (&entry != entry_) job_ = entry.prepare();
    entry_ = &entry;
    for ([[maybe_unused]] const auto iteration : state) {
      const Lap lap = job_();
      if (lap.answers) check(entry.heat, *lap.answers);
      state.SetIterationTime(lap.seconds);
      entry.best = std::min(entry.best.value_or(HUGE_VAL), lap.seconds / entry.heat.items);
    }
    state.SetItemsProcessed(state.iterations() * entry.heat.items);
  } catch (const std::exception& error) {
    state.SkipWithError(error.what());
    entry.best.reset();
    failed_ = true;
  }

  bool failed() const { return failed_; }

 private:
  void check(const Heat& heat, const Answers& answers) {
    const Answers& first = agreed_.try_emplace(heat.table + '/' + heat.workload, answers).first->second;
    if (std::ssize(answers) != heat.items) throw std::runtime_error("it gave the wrong number of answers");
    if (answers != first) throw std::runtime_error("its answers differ from the first contender's");
  }

  const Entry* entry_ = nullptr;
  Job job_;
  std::map<std::string, Answers> agreed_;
  bool failed_ = false;
};

std::string three_digits(double value) {
  const int decimals = static_cast<int>(value < 99.95) + static_cast<int>(value < 9.995);
  return fmt::format("{:.{}f}", value, decimals);
}

std::string duration(double seconds) {
  if (seconds < 1e-6) return three_digits(seconds * 1e9) + " ns";
  if (seconds < 1e-3) return three_digits(seconds * 1e6) + " µs";
  return three_digits(seconds * 1e3) + " ms";
}

void add_once(std::vector<std::string>& names, const std::string& name) {
  if (std::find(names.begin(), names.end(), name) == names.end()) names.push_back(name);
}

using Times = std::map<std::string, double>;  // by contender

// A time in the first column, and multiples of it in the others.
void print_row(const std::string& name, const std::vector<std::string>& columns, const Times& times) {
  const auto first = times.find(columns.front());
  fmt::print("| {} |", name);
  for (const std::string& column : columns) {
    const auto time = times.find(column);
    if (time == times.end()) {
      fmt::print(" |");
    } else if (time == first || first == times.end()) {
      fmt::print(" {} |", duration(time->second));
    } else {
      fmt::print(" {}× |", three_digits(time->second / first->second));
    }
  }
  fmt::print("\n");
}

// Only of those who ran every workload.
Times geometric_means(const std::map<std::string, Times>& rows) {
  std::map<std::string, std::vector<double>> logs;
  for (const auto& [workload, times] : rows) {
    for (const auto& [contender, time] : times) logs[contender].push_back(std::log(time));
  }
  Times means;
  for (const auto& [contender, all] : logs) {
    if (all.size() < rows.size()) continue;
    means[contender] = std::exp(std::reduce(all.begin(), all.end()) / static_cast<double>(all.size()));
  }
  return means;
}

void print_table(const std::string& table) {
  std::vector<std::string> rows;
  std::vector<std::string> columns;
  std::map<std::string, Times> times;
  for (const Entry& entry : entries()) {
    if (entry.heat.table != table || !entry.best) continue;
    add_once(rows, entry.heat.workload);
    add_once(columns, entry.contender);
    times[entry.heat.workload][entry.contender] = *entry.best;
  }

  fmt::print("\n| {} | {} |\n| --- |", table, fmt::join(columns, " | "));
  for (std::size_t i = 0; i < columns.size(); ++i) fmt::print(" ---: |");
  fmt::print("\n");
  for (const std::string& row : rows) print_row(row, columns, times[row]);
  if (rows.size() > 2) print_row("geometric mean", columns, geometric_means(times));
}

}  // namespace

void enter(const Heat& heat, const std::string& contender, const std::function<Job()>& prepare) {
  entries().push_back({heat, contender, prepare});
}

bool run_heats(const Settings& settings) {
  Track track;
  for (Entry& entry : entries()) {
    const std::string name = entry.heat.table + '/' + entry.heat.workload + '/' + entry.contender;
    auto* registered =
        benchmark::RegisterBenchmark(name.c_str(), [&](benchmark::State& state) { track.run(entry, state); });
    registered->UseManualTime()->Unit(benchmark::kMillisecond);
    if (settings.quick) registered->Iterations(1);
  }
  if (benchmark::RunSpecifiedBenchmarks() == 0) return false;

  std::vector<std::string> tables;
  for (const Entry& entry : entries()) {
    if (entry.best) add_once(tables, entry.heat.table);
  }
  if (!tables.empty()) {
    fmt::print("\nSeed {}, {}. ", settings.seed, isa_name(best_isa()));
    fmt::print("The first column is the best time for one case or query; the others are multiples of it.\n");
    if (settings.quick) fmt::print("With --quick the inputs are smaller than their names say.\n");
  }
  for (const std::string& table : tables) print_table(table);
  return !track.failed();
}

}  // namespace tickpath::bench
