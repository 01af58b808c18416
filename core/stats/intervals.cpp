#include "core/stats/intervals.h"

#include <algorithm>
#include <boost/math/distributions/students_t.hpp>
#include <boost/math/special_functions/beta.hpp>
#include <boost/math/special_functions/gamma.hpp>
#include <boost/math/statistics/univariate_statistics.hpp>

namespace seula {
namespace {

constexpr auto inDoubles = boost::math::policies::policy<boost::math::policies::promote_double<false>>();

double gammaQuantile(double mean, double variance, double probability) {
  return boost::math::gamma_p_inv(mean * mean / variance, probability, inDoubles) * variance / mean;
}

/// The lower end of meanOfShares(), for the values that `valueOf` gives.
double lowerBound(std::span<const Share> shares, double tail, const auto& valueOf) {
  double top = 0;
  for (const Share& share : shares) top = std::max(top, valueOf(share));
  if (top == 0) return 0;
  double count = 1;  // with the observation at 0
  double sum = 0;
  double squares = 0;
  for (const Share& share : shares) {
    count += share.weight;
    sum += share.weight * valueOf(share) / top;
    squares += share.weight * std::pow(valueOf(share) / top, 2);
  }
  const double mean = sum / count;
  const double size = mean * (1 - mean) * (count + 1) / (squares / count - mean * mean) - 1;
  return top * boost::math::ibeta_inv(mean * size, (1 - mean) * size, tail, inDoubles);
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

Estimate meanOfShares(std::span<const Share> shares, double confidence) {
  if (shares.empty()) return {};
  double weight = 0;
  double excess = 0;  // over the first, so that equal shares give exactly their value
  for (const Share& share : shares) {
    weight += share.weight;
    excess += share.weight * (share.value - shares.front().value);
  }
  const double mean = std::clamp(shares.front().value + excess / weight, 0.0, 1.0);
  const double tail = (1 - confidence) / 2;
  return {mean, std::min(mean, lowerBound(shares, tail, [](Share share) { return share.value; })),
          std::max(mean, 1 - lowerBound(shares, tail, [](Share share) { return 1 - share.value; }))};
}

double sampleDeviation(std::span<const double> values) {
  return values.size() < 2
             ? 0
             : std::sqrt(boost::math::statistics::sample_variance(values.begin(), values.end()));
}

Estimate studentMean(std::span<const double> values, double confidence) {
  const double mean = boost::math::statistics::mean(values.begin(), values.end());
  if (values.size() < 2) return {mean};
  const auto count = static_cast<double>(values.size());
  const double margin = boost::math::quantile(boost::math::students_t(count - 1), (1 + confidence) / 2) *
                        sampleDeviation(values) / std::sqrt(count);
  return {mean, std::max(0.0, mean - margin), std::min(1.0, mean + margin)};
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
