#pragma once

#include <cstdint>
#include <span>

namespace seula {

/// A rate with its two-sided confidence interval.
struct Estimate {
  double value = 0;
  double low = 0;
  double high = 1;

  /// The larger distance from the value to an end.
  double margin() const;
};

/// The Clopper-Pearson interval for `failures` among independent `draws`. If a draw is a fault that ran on
/// many samples, it counts with the share of them that failed; no share varies more than 0 or 1 does, so the
/// interval then errs on the wide side.
Estimate proportion(double failures, double draws, double confidence);

struct Stratum {
  double size = 0;  // in the population; only the ratios matter
  std::int64_t trials = 0;
  std::int64_t failures = 0;
};

/// The rate over strata that were sampled apart, each weighted by its size. The interval is Fay and Feuer's
/// gamma interval with a binomial variance. A stratum without trials could have any rate.
Estimate stratifiedProportion(std::span<const Stratum> strata, double confidence);

}  // namespace seula
