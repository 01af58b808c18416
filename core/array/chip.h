#pragma once

#include "core/array/systolic_array.h"

namespace seula {

/// What is assumed of the silicon. Voltages are in volts.
struct Technology {
  double thresholdVoltage = 0;
  double thresholdSpread = 0;  // its deviation from MAC to MAC
  double alpha = 0;            // of the alpha-power law
  double slope = 0;            // the factor n below the threshold
  double nominalVoltage = 0;
  double referenceVoltage = 0;  // at which a chip's fastest error-free clock is the frequency 1
  double boostVoltage = 0;
  double macEnergy = 0;       // joules an operation, at the nominal voltage
  double leakage = 0;         // of a MAC at that voltage during its longest delay, as a share of macEnergy
  double detectorEnergy = 0;  // the share that detecting late results adds to an operation

  /// A gate's, in no particular unit.
  double delay(double voltage, double threshold) const;
};

/// An operating point.
struct ArrayPoint {
  double voltage = 0;
  double frequency = 0;
  Mitigation mitigation = Mitigation::None;

  bool operator==(const ArrayPoint&) const = default;
};

/// In joules. The other two are parts of the total.
struct Energy {
  double total = 0;
  double boost = 0;
  double leakage = 0;
};

/// One manufactured array: each MAC has a threshold voltage of its own.
class Chip {
 public:
  Chip(const Technology& technology, const ArrayDesign& design, std::uint64_t seed, std::uint64_t number);

  ArrayTiming timingAt(const ArrayPoint& point) const;
  Energy energyOf(const ArrayTally& tally, const ArrayPoint& point) const;

 private:
  std::vector<float> slownessAt(double voltage, double frequency) const;
  double boostedFrom(double voltage) const { return std::max(voltage, technology_.boostVoltage); }

  Technology technology_;
  ArrayDesign design_;
  std::vector<double> thresholds_;  // row by row
  double period_;                   // at the frequency 1
};

}  // namespace seula
