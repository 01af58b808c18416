#pragma once

#include "core/studies/near_threshold/near_threshold_state.h"

namespace seula {

/// An operating point over the chips that have seen all samples. Intervals are Student's, over those chips.
struct PointResult {
  PointState::Use use = PointState::Use::Frequencies;
  std::size_t network = 0;
  ArrayPoint point;
  std::int64_t chips = 0;
  Estimate accuracy;
  Estimate nacc;  // NaN if the network gets no sample right
  Estimate nute;
  double worstAccuracy = 0;
  double detected = 0;  // for each operation
  Energy energy;        // nanojoules an inference
  bool keepsAccuracy = false;
};

/// What the chips have shown so far.
struct SweepResults {
  SweepResults(const Settings& settings, const NearThresholdState& state);

  /// Of the swept network, by frequency at the main voltage, or by falling voltage at the lowest frequency.
  std::vector<PointResult> byFrequency(Mitigation mitigation) const;
  std::vector<PointResult> byVoltage(Mitigation mitigation) const;
  /// The points that no other beats in both energy and accuracy, by rising energy.
  std::vector<PointResult> front() const;
  /// The point of least energy that keeps the accuracy, with this mitigation or with any.
  std::optional<PointResult> cheapest(std::optional<Mitigation> mitigation = std::nullopt) const;

  NearThresholdBrief brief;
  double errorFree = 0;  // the swept network's accuracy; NaN until it is known
  double required = 0;
  std::vector<PointResult> swept;
  std::vector<PointResult> compared;  // the networks of a tuning
};

QString mitigationTitle(Mitigation mitigation);
/// "0.45 V and 2.5x"
QString placeText(const ArrayPoint& point);

}  // namespace seula
