#include "core/array/chip.h"

#include <algorithm>

#include "core/faults/random.h"

namespace seula {
namespace {

constexpr double thermalVoltage = 0.02585;  // at 300 K

}  // namespace

double Technology::delay(double voltage, double threshold) const {
  const double overdrive = (voltage - threshold) / (alpha * slope * thermalVoltage);
  return voltage / std::pow(std::log1p(std::exp(overdrive)), alpha);
}

Chip::Chip(const Technology& technology, const ArrayDesign& design, std::uint64_t seed, std::uint64_t number)
    : technology_(technology), design_(design), thresholds_(design.macs()) {
  RandomStream random(seed, RandomStream::Purpose::Chip, number);
  for (double& threshold : thresholds_)
    threshold = technology.thresholdVoltage + technology.thresholdSpread * random.normal();
  period_ = technology.delay(technology.referenceVoltage, std::ranges::max(thresholds_));
}

std::vector<float> Chip::slownessAt(double voltage, double frequency) const {
  std::vector<float> slowness(thresholds_.size());
  std::ranges::transform(thresholds_, slowness.begin(), [&](double threshold) {
    return static_cast<float>(technology_.delay(voltage, threshold) / period_ * frequency);
  });
  return slowness;
}

ArrayTiming Chip::timingAt(const ArrayPoint& point) const {
  ArrayTiming timing{point.mitigation, slownessAt(point.voltage, point.frequency)};
  if (point.mitigation == Mitigation::Boost)
    timing.boostedSlowness = slownessAt(boostedFrom(point.voltage), point.frequency);
  return timing;
}

Energy Chip::energyOf(const ArrayTally& tally, const ArrayPoint& point) const {
  const Technology& assumed = technology_;
  const double low = point.voltage / assumed.nominalVoltage;
  const double high = boostedFrom(point.voltage) / assumed.nominalVoltage;
  const double operation =
      assumed.macEnergy * (1 + (point.mitigation == Mitigation::None ? 0 : assumed.detectorEnergy));
  const double leak = assumed.macEnergy * assumed.leakage * period_ / point.frequency /
                      assumed.delay(assumed.nominalVoltage, assumed.thresholdVoltage);
  const double leakage = leak * low * static_cast<double>(tally.cycles * design_.macs());
  const double boost = operation * (high * high - low * low) * static_cast<double>(tally.boostedOperations) +
                       leak * (high - low) * static_cast<double>(tally.boostedRowCycles * design_.columns);
  return {operation * low * low * static_cast<double>(tally.operations) + leakage + boost, boost, leakage};
}

}  // namespace seula
