#pragma once

#include "core/results/results.h"

namespace seula {

/// Maps rates to 0..1: linearly from 0 to 100%, or logarithmically over whole decades.
class RateScale {
 public:
  RateScale() = default;
  /// The decades that hold every positive one of `rates`, and the range.
  static RateScale logarithmic(std::vector<double> rates, std::optional<Range> range);

  double position(double rate) const;
  /// Evenly thinned out to `most`, from the highest.
  std::vector<double> ticks(double most = 100) const;
  static QString tickText(double rate);

 private:
  bool logarithmic_ = false;
  int lowestDecade_ = 0;
  int highestDecade_ = 0;
};

/// A rate with its interval and counts, for the pointer.
QString readoutOf(const QString& valueTitle, const Rate& rate);

}  // namespace seula
