#pragma once

#include <optional>

#include "core/stats/intervals.h"

namespace seula {

/// Runs until the interval is within `margin` or `mostTrials` are done; at least one of them is set.
///
/// Every look at the interval is a chance to stop on a lucky low count. The rule therefore looks seldom: late
/// enough that a rate near the margin would have shown failures, then where it expects to be done.
struct StoppingRule {
  std::optional<double> margin;
  std::optional<std::int64_t> mostTrials;
  double confidence = 0.95;

  /// The number of trials at which to look first, at least `least` if the limit allows.
  std::int64_t firstLook(std::int64_t least) const;
  /// The number of trials at which to look next; `trials` itself to stop.
  std::int64_t nextLook(std::int64_t trials, const Estimate& estimate) const;
  /// A guess at the final number of trials, for progress.
  std::int64_t expectedTrials(std::int64_t trials, const Estimate& estimate) const;
};

}  // namespace seula
