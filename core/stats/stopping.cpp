#include "core/stats/stopping.h"

#include <algorithm>
#include <cmath>

namespace seula {
namespace {

std::int64_t limited(double trials, std::optional<std::int64_t> most) {
  return static_cast<std::int64_t>(
      std::min(std::ceil(trials), static_cast<double>(most.value_or(1LL << 53))));
}

}  // namespace

std::int64_t StoppingRule::firstLook(std::int64_t least) const {
  if (!margin) return mostTrials.value_or(least);
  const double withoutFailures = -std::log((1 - confidence) / 2) / *margin;  // would reach the margin
  return limited(std::max(2 * withoutFailures, static_cast<double>(least)), mostTrials);
}

std::int64_t StoppingRule::expectedTrials(std::int64_t trials, const Estimate& estimate) const {
  if (!margin) return mostTrials.value_or(trials);
  return limited(static_cast<double>(trials) * std::pow(estimate.margin() / *margin, 2), mostTrials);
}

std::int64_t StoppingRule::nextLook(std::int64_t trials, const Estimate& estimate) const {
  if (!margin || estimate.margin() <= *margin) return trials;
  // A forecast from few trials is rough, so no step grows more than eightfold.
  const auto done = static_cast<double>(trials);
  return limited(
      std::clamp(1.05 * static_cast<double>(expectedTrials(trials, estimate)), 1.1 * done, 8 * done),
      mostTrials);
}

}  // namespace seula
