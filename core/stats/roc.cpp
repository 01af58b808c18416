#include "core/stats/roc.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <ranges>

namespace seula {
namespace {

constexpr int droppedBits = 19;  // of a float's 23 fraction bits

// Negative scores get negative bins, so that the bins sort as the scores do.
std::int32_t binOf(float score) {
  const std::int32_t size = std::bit_cast<std::int32_t>(std::abs(score)) >> droppedBits;
  return score < 0 ? ~size : size;
}

float leastScoreIn(std::int32_t bin) {
  constexpr std::int32_t infinity = 0x7F800000;
  if (bin >= 0) return std::bit_cast<float>(bin << droppedBits);
  return -std::bit_cast<float>(std::min((-bin << droppedBits) - 1, infinity));
}

/// `bins` maps rising keys to the negatives and positives that are tied there.
Roc rocOfBins(const auto& bins, const auto& thresholdOf) {
  Roc roc;
  for (const auto& [negatives, positives] : bins | std::views::values) {
    roc.negatives += negatives;
    roc.positives += positives;
  }
  if (roc.negatives == 0 || roc.positives == 0) return roc;
  roc.points.push_back({std::numeric_limits<float>::infinity(), 0, 0});
  std::array<std::int64_t, 2> alarms{};
  for (const auto& [bin, inBin] : bins | std::views::reverse) {
    alarms = {alarms[0] + inBin[0], alarms[1] + inBin[1]};
    const Roc::Point before = roc.points.back();
    const Roc::Point& point = roc.points.emplace_back(
        thresholdOf(bin), static_cast<double>(alarms[0]) / static_cast<double>(roc.negatives),
        static_cast<double>(alarms[1]) / static_cast<double>(roc.positives));
    roc.area += (point.falsePositiveRate - before.falsePositiveRate) *
                (point.truePositiveRate + before.truePositiveRate) / 2;
  }
  return roc;
}

}  // namespace

void ScoreCounts::add(float score, bool isPositive) { ++bins[binOf(score)][isPositive ? 1 : 0]; }

ScoreCounts& ScoreCounts::operator+=(const ScoreCounts& other) {
  for (const auto& [bin, counts] : other.bins) {
    bins[bin][0] += counts[0];
    bins[bin][1] += counts[1];
  }
  return *this;
}

Roc rocOf(const ScoreCounts& counts) { return rocOfBins(counts.bins, leastScoreIn); }

Roc exactRoc(std::span<const float> negatives, std::span<const float> positives) {
  std::map<float, std::array<std::int64_t, 2>> byScore;
  for (const float score : negatives) ++byScore[score][0];
  for (const float score : positives) ++byScore[score][1];
  return rocOfBins(byScore, std::identity{});
}

double Roc::truePositiveRateAt(double falsePositiveRate) const {
  const auto after = std::ranges::upper_bound(points, falsePositiveRate, {}, &Point::falsePositiveRate);
  if (after == points.end()) return 1;
  const Point& before = after[-1];
  return std::lerp(
      before.truePositiveRate, after->truePositiveRate,
      (falsePositiveRate - before.falsePositiveRate) / (after->falsePositiveRate - before.falsePositiveRate));
}

float thresholdWithin(double falseAlarms, std::span<const float> falling) {
  // A new score is above the k-th largest of n with probability k / (n + 1).
  const auto rank = static_cast<std::size_t>(falseAlarms * static_cast<double>(falling.size() + 1) + 1e-9);
  return falling[std::clamp<std::size_t>(rank, 1, falling.size()) - 1];
}

}  // namespace seula
