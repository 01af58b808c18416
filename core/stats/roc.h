#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <span>
#include <vector>

namespace seula {

/// A detector's scores, where higher is more suspect, counted apart for negatives and positives. The bins are
/// 16 to a factor of two, so they need no range, and any number of scores takes little room.
struct ScoreCounts {
  std::map<std::int32_t, std::array<std::int64_t, 2>> bins;  // negatives, positives

  /// The score is not NaN.
  void add(float score, bool isPositive);
  ScoreCounts& operator+=(const ScoreCounts& other);
};

struct Roc {
  struct Point {
    float threshold = 0;  // scores from here up raise an alarm
    double falsePositiveRate = 0;
    double truePositiveRate = 0;
  };
  std::int64_t negatives = 0;
  std::int64_t positives = 0;
  std::vector<Point> points;  // from no alarm to all; none while either kind is absent
  double area = 0;            // scores of one bin count as tied

  bool isDefined() const { return !points.empty(); }
  /// Of a curve that is defined, with straight lines between its points.
  double truePositiveRateAt(double falsePositiveRate) const;
};

Roc rocOf(const ScoreCounts& counts);
/// Without bins. No score is NaN.
Roc exactRoc(std::span<const float> negatives, std::span<const float> positives);

/// The lowest threshold that a new score exceeds with at most this probability, given some earlier scores in
/// `falling` order. If they are too few to tell, it is the largest.
float thresholdWithin(double falseAlarms, std::span<const float> falling);

}  // namespace seula
