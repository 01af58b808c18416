#include "core/stats/intervals.h"

#include <algorithm>
#include <boost/math/special_functions/beta.hpp>
#include <boost/math/special_functions/gamma.hpp>

namespace seula {
namespace {

constexpr auto inDoubles = boost::math::policies::policy<boost::math::policies::promote_double<false>>();

double gammaQuantile(double mean, double variance, double probability) {
  return boost::math::gamma_p_inv(mean * mean / variance, probability, inDoubles) * variance / mean;
}

}  // namespace

double Estimate::margin() const { return std::max(value - low, high - value); }

Estimate proportion(double failures, double draws, double confidence) {
  if (draws <= 0) return {};
  const double tail = (1 - confidence) / 2;
  const double passes = draws - failures;
  return {failures / draws, failures > 0 ? boost::math::ibeta_inv(failures, passes + 1, tail, inDoubles) : 0,
          passes > 0 ? boost::math::ibetac_inv(failures + 1, passes, tail, inDoubles) : 1};
}

Estimate stratifiedProportion(std::span<const Stratum> strata, double confidence) {
  double size = 0;
  double unsampled = 0;
  double mean = 0;
  double variance = 0;
  double heaviest = 0;  // what one more failure could add
  for (const Stratum& stratum : strata) {
    size += stratum.size;
    if (stratum.trials == 0) {
      unsampled += stratum.size;
      continue;
    }
    const auto trials = static_cast<double>(stratum.trials);
    const auto failures = static_cast<double>(stratum.failures);
    const double weight = stratum.size / trials;
    mean += weight * failures;
    // The 1 keeps a stratum uncertain when all its trials fail.
    variance += weight * weight * failures * (trials - failures + 1) / trials;
    heaviest = std::max(heaviest, weight);
  }
  if (heaviest == 0) return {};
  const double tail = (1 - confidence) / 2;
  const double low = mean > 0 ? gammaQuantile(mean, variance, tail) : 0;
  const double high = gammaQuantile(mean + heaviest, variance + heaviest * heaviest, 1 - tail);
  return {std::min(1.0, mean / (size - unsampled)), low / size, std::min(1.0, (high + unsampled) / size)};
}

}  // namespace seula
