#pragma once

#include "core/studies/supervisor/supervisor_state.h"

namespace seula {

/// Some test rows, and those among them that raise an alarm. A share of no rows is NaN.
struct Confusion {
  RowCounts tested;
  RowCounts flagged;

  Confusion& operator+=(const Confusion& other);
  double flaggedShare(RowKind kind) const;

  // Over the paper's data set.
  double accuracy() const;
  double recall() const { return flaggedShare(RowKind::Error); }
  double falsePositiveRate() const;
  double precision() const;
  double f2() const;

  /// Over all fault-free inputs.
  double falseAlarmRate() const;
  /// If `upsetShare` of the inferences run with a flip, which changes `errorRate` of their answers.
  double precisionAt(double upsetShare, double errorRate) const;
};

/// The folds that have been tested, at one threshold.
struct OperatingPoint {
  /// A budget is one of the state's. A score that is not `own` becomes the nearest of scoreSteps().
  OperatingPoint(const SupervisorState& state, Threshold wanted, Threshold own,
                 const std::string& detector = detectorNames.front());

  struct OfFold {
    std::int64_t number = 0;
    const DetectorResult* result = nullptr;
    float threshold = 0;
    Confusion confusion;

    double area() const { return result->roc.empty() ? std::nan("") : result->area; }
  };
  /// Of the folds in which it is defined.
  std::vector<double> each(const std::function<double(const OfFold&)>& metric) const;

  Threshold shown;
  std::vector<OfFold> folds;
  Confusion pooled;
  std::optional<float> bestThreshold;  // the best fold's
};

}  // namespace seula
