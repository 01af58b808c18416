// Intervals against known truth. tests/oracles holds their values to SciPy's.
#include <catch2/catch_test_macros.hpp>
#include <cmath>
#include <random>

#include "core/stats/stopping.h"

namespace seula {
namespace {

constexpr int repeats = 4000;
constexpr double leastCoverage = 0.94;  // 95%, less three standard errors of the simulation

std::int64_t failuresAmong(std::int64_t trials, double rate, std::mt19937_64& random) {
  return std::binomial_distribution(trials, rate)(random);
}

double coverageOf(double truth, std::uint64_t seed, const auto& estimateFrom) {
  std::mt19937_64 random(seed);
  int covered = 0;
  for (int repeat = 0; repeat < repeats; ++repeat) {
    const Estimate estimate = estimateFrom(random);
    covered += estimate.low <= truth && truth <= estimate.high ? 1 : 0;
  }
  return static_cast<double>(covered) / repeats;
}

}  // namespace

TEST_CASE("An interval without failures, or without trials, stays open") {
  const Estimate none = proportion(0, 1000, 0.95);
  CHECK(none.low == 0);
  CHECK(std::abs(none.high - (1 - std::pow(0.025, 0.001))) < 1e-12);
  CHECK(proportion(0, 0, 0.95).high == 1);
  CHECK(proportion(7, 7, 0.95).high == 1);
  const Estimate halfSampled = stratifiedProportion(std::vector<Stratum>{{1, 1000, 0}, {1, 0, 0}}, 0.95);
  CHECK(halfSampled.low == 0);
  CHECK(halfSampled.high > 0.5);
}

TEST_CASE("Stopping at a margin keeps the coverage") {
  for (const double margin : {0.02, 0.002}) {
    for (const double rate : {0.0003, 0.001, 0.002, 0.003, 0.006, 0.013, 0.03, 0.05, 0.2, 0.5}) {
      const StoppingRule rule{.margin = margin};
      const double coverage = coverageOf(rate, 1, [&](std::mt19937_64& random) {
        std::int64_t trials = 0;
        std::int64_t failures = 0;
        Estimate estimate;
        for (std::int64_t look = rule.firstLook(1); look > trials; look = rule.nextLook(trials, estimate)) {
          failures += failuresAmong(look - trials, rate, random);
          trials = look;
          estimate = proportion(static_cast<double>(failures), static_cast<double>(trials), 0.95);
        }
        REQUIRE(estimate.margin() <= margin);
        return estimate;
      });
      CAPTURE(margin, rate);
      CHECK(coverage >= leastCoverage);
    }
  }
}

TEST_CASE("Stratified intervals cover, with unequal strata and rare or certain failures") {
  using Population = std::vector<std::pair<double, double>>;  // size and rate
  const std::vector<Population> populations{{{1000, 0.001}, {10, 0.9}, {50, 0}},
                                            {{1000, 0.02}, {1, 0.5}, {300, 0.97}},
                                            {{5, 0.5}, {5, 0.4}, {5, 0.6}},
                                            {{100, 0.99}, {100, 0.95}}};
  for (const Population& population : populations) {
    double size = 0;
    double failing = 0;
    for (const auto& [bits, rate] : population) {
      size += bits;
      failing += bits * rate;
    }
    for (const std::int64_t trials : {1, 8, 400}) {
      CAPTURE(failing / size, trials);
      CHECK(coverageOf(failing / size, 2, [&](std::mt19937_64& random) {
              std::vector<Stratum> strata;
              for (const auto& [bits, rate] : population)
                strata.push_back({bits, trials, failuresAmong(trials, rate, random)});
              return stratifiedProportion(strata, 0.95);
            }) >= leastCoverage);
    }
  }
}

TEST_CASE("Intervals over faults cover when a few faults fail most samples") {
  constexpr double harmful = 0.014;
  for (const std::int64_t faults : {30, 400}) {
    CHECK(coverageOf(harmful * 0.9 + (1 - harmful) * 0.0002, 3, [&](std::mt19937_64& random) {
            const auto bad = static_cast<double>(failuresAmong(faults, harmful, random));
            return proportion(bad * 0.9 + (static_cast<double>(faults) - bad) * 0.0002,
                              static_cast<double>(faults), 0.95);
          }) >= leastCoverage);
  }
}

}  // namespace seula
