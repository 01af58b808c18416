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

/// An observation from 0 to 1.
struct Share {
  double value = 0;
  double weight = 1;  // less for one that is not complete
};

/// The mean of independent shares of any distribution, with Gaffke's interval: the Bayesian bootstrap with
/// one more observation at the far end, here by a beta distribution of the same mean and variance. It is
/// narrow where the shares agree, yet allows for a rare outlier that no draw has met. For shares of 0 and 1
/// it is Clopper and Pearson's.
Estimate meanOfShares(std::span<const Share> shares, double confidence);

/// With n - 1 in the denominator; 0 for fewer than two values.
double sampleDeviation(std::span<const double> values);

/// The mean of some numbers from 0 to 1, with Student's interval. Of one number, it is all of that range.
Estimate studentMean(std::span<const double> values, double confidence);

struct Stratum {
  double size = 0;  // in the population; only the ratios matter
  std::int64_t trials = 0;
  std::int64_t failures = 0;
};

/// The rate over strata that were sampled apart, each weighted by its size. The interval is Fay and Feuer's
/// gamma interval with a binomial variance. A stratum without trials could have any rate.
Estimate stratifiedProportion(std::span<const Stratum> strata, double confidence);

}  // namespace seula
