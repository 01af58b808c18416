#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <random>

#include "core/stats/intervals.h"
#include "core/stats/roc.h"

namespace seula {

TEST_CASE("For shares of 0 and 1 the interval is Clopper and Pearson's") {
  for (const int ones : {0, 1, 7, 30}) {
    std::vector<Share> shares(30);
    std::fill_n(shares.begin(), ones, Share{1});
    const Estimate ours = meanOfShares(shares, 0.95);
    const Estimate exact = proportion(ones, 30, 0.95);
    CHECK(std::abs(ours.low - exact.low) + std::abs(ours.high - exact.high) < 1e-9);
  }
}

TEST_CASE("The interval of a mean covers the truth when a rare draw ruins the network") {
  constexpr int experiments = 1500;
  std::mt19937_64 random(1);  // NOLINT(bugprone-random-generator-seed)
  const auto uniform = [&] { return static_cast<double>(random() >> 11) * 0x1p-53; };
  for (const double ruinous : {0.0, 0.004, 0.02, 0.05, 0.3, 0.97}) {
    for (const int draws : {5, 30, 100}) {
      const double truth = ruinous * 0.1 + (1 - ruinous) * 0.88;
      int covered = 0;
      double width = 0;
      for (int experiment = 0; experiment < experiments; ++experiment) {
        std::vector<Share> shares(draws);
        for (Share& share : shares)
          share.value = uniform() < ruinous ? 0.2 * uniform() : 0.92 - 0.12 * std::pow(uniform(), 2);
        const Estimate estimate = meanOfShares(shares, 0.95);
        covered += estimate.low <= truth && truth <= estimate.high ? 1 : 0;
        width += (estimate.high - estimate.low) / experiments;
      }
      CAPTURE(ruinous, draws);
      CHECK(covered >= 0.94 * experiments);
      const Estimate crude = proportion(truth * draws, draws, 0.95);
      CHECK(width < crude.high - crude.low);
    }
  }
}

TEST_CASE("A ROC is undefined without both kinds, and its thresholds give its rates") {
  const std::vector<float> negatives{-HUGE_VALF, -1e30F, -3, -1e-9F, 0, 2};
  const std::vector<float> positives{-3, -0.5, 5, 1e38F};
  ScoreCounts counts;
  for (const float score : negatives) counts.add(score, false);
  CHECK_FALSE(rocOf(counts).isDefined());
  for (const float score : positives) counts.add(score, true);
  const Roc roc = rocOf(counts);
  CHECK(std::abs(roc.area - (2.5 + 3 + 6 + 6) / 24) < 1e-12);
  for (const Roc::Point& point : roc.points) {
    const auto alarms = [&](const std::vector<float>& scores) {
      return static_cast<double>(
          std::ranges::count_if(scores, [&](float score) { return score >= point.threshold; }));
    };
    CHECK(point.falsePositiveRate == alarms(negatives) / 6);
    CHECK(point.truePositiveRate == alarms(positives) / 4);
  }
}

}  // namespace seula
