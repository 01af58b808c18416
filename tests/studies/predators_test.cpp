#include "core/studies/near_threshold/predators.h"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <cmath>
#include <numbers>
#include <ranges>

namespace seula {
namespace {

using Function = double (*)(const Position&);

double sphere(const Position& x) {
  return std::ranges::fold_left(x, 0.0, [](double sum, double each) { return sum + each * each; });
}

double cosines(const Position& x) {
  return std::ranges::fold_left(
      x, 0.0, [](double sum, double each) { return sum + std::cos(2 * std::numbers::pi * each); });
}

double rastrigin(const Position& x) { return sphere(x) + 10 * (30 - cosines(x)); }

double ackley(const Position& x) {
  return 20 - 20 * std::exp(-0.2 * std::sqrt(sphere(x) / 30)) + std::numbers::e - std::exp(cosines(x) / 30);
}

double griewank(const Position& x) {
  double product = 1;
  for (const auto [index, each] : x | std::views::enumerate) product *= std::cos(each / std::sqrt(index + 1));
  return sphere(x) / 4000 - product + 1;
}

/// In 30 dimensions from -bound to bound, with the function's minimum of 0 moved to `centre`.
double minimum(Function function, double bound, std::uint64_t seed, double centre = 0) {
  Predators search(25, 30, 500, seed);
  while (!search.isDone()) {
    std::vector<double> scores;
    for (Position& position : search.propose()) {
      REQUIRE(std::ranges::all_of(position, [](double each) { return std::abs(each) <= 1; }));
      for (double& each : position) each = bound * each - centre;
      scores.push_back(function(position));
    }
    search.accept(scores);
  }
  return search.scores[search.best()];
}

}  // namespace

TEST_CASE("Marine Predators reach the known minima of the standard test functions") {
  for (const std::uint64_t seed : {1, 2, 3}) {
    CHECK(minimum(sphere, 100, seed) < 1e-15);
    CHECK(minimum(rastrigin, 5.12, seed) < 1e-8);
    CHECK(minimum(ackley, 32, seed) < 1e-8);
    CHECK(minimum(griewank, 600, seed) < 1e-8);
    // Its moves lean to the centre, where all those minima lie. A random start is at about 100,000 here.
    CHECK(minimum(sphere, 100, seed, 30) < 1);
  }
}

TEST_CASE("Each predator remembers its better position") {
  Predators search(2, 3, 1, 1);
  search.accept(std::array{5.0, 6.0});
  const std::vector<Position> first = search.prey;
  const std::vector<Position> proposed = search.propose();
  search.accept(std::array{7.0, 4.0});
  CHECK(search.prey == std::vector{first[0], proposed[1]});
  CHECK(search.scores == std::vector{5.0, 4.0});
  CHECK(search.best() == 1);
}

}  // namespace seula
