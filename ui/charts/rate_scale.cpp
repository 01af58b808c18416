#include "ui/charts/rate_scale.h"

#include <algorithm>
#include <cmath>

#include "core/results/wording.h"
#include "core/support/messages.h"

namespace seula {

RateScale RateScale::logarithmic(std::vector<double> rates, std::optional<Range> range) {
  if (range) rates.insert(rates.end(), {range->low, range->high});
  double least = std::ranges::fold_left(rates, 1.0, std::ranges::max);
  double most = 0;
  for (const double rate : rates) {
    if (rate > 0) least = std::min(least, rate);
    most = std::max(most, rate);
  }
  RateScale scale;
  scale.logarithmic_ = true;
  scale.highestDecade_ = most > 0 ? static_cast<int>(std::ceil(std::log10(most))) : 0;
  // The smallest rate stays clear of the floor, where its bar would have no length.
  scale.lowestDecade_ =
      std::min(static_cast<int>(std::floor(std::log10(least) - 0.05)), scale.highestDecade_ - 2);
  return scale;
}

double RateScale::position(double rate) const {
  if (!logarithmic_ || rate <= 0) return rate;
  return std::clamp((std::log10(rate) - lowestDecade_) / (highestDecade_ - lowestDecade_), 0.0, 1.0);
}

std::vector<double> RateScale::ticks(double most) const {
  if (!logarithmic_)
    return most >= 6 ? std::vector{0.0, 0.2, 0.4, 0.6, 0.8, 1.0} : std::vector{0.0, 0.5, 1.0};
  const int step =
      std::max(1, static_cast<int>(std::ceil((highestDecade_ - lowestDecade_) / std::max(1.0, most - 1))));
  std::vector<double> ticks;
  for (int decade = highestDecade_; decade >= lowestDecade_; decade -= step)
    ticks.insert(ticks.begin(), std::pow(10.0, decade));
  return ticks;
}

QString RateScale::tickText(double rate) { return percentText(rate, 1); }

QString readoutOf(const QString& valueTitle, const Rate& rate) {
  if (rate.trials == 0) return Text::tr("Not sampled");
  const Estimate& estimate = rate.estimate;
  const QString counts = filled(Text::tr("%1 of %2"), countText(rate.events), countText(rate.trials));
  if (estimate.low == estimate.high && rate.trials == 1)
    return filled("%1: %2", valueTitle, percentText(estimate.value));
  if (estimate.low == estimate.high)
    return filled("%1: %2\n%3", valueTitle, percentText(estimate.value), counts);
  if (rate.events == 0)
    return filled(Text::tr("No failure seen (below %1)\n%2"), percentText(estimate.high), counts);
  return filled(Text::tr("%1: %2\nInterval: %3\n%4"), valueTitle, percentText(estimate.value),
                intervalText(estimate), counts);
}

}  // namespace seula
