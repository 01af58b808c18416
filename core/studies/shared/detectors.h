#pragma once

#include <QString>
#include <functional>
#include <span>
#include <vector>

namespace seula {

/// Tries to tell from a trial's finite logits alone whether a fault has changed its answer.
struct Detector {
  std::string name;  // stored
  QString title;
  QString whenReversed;                                           // what a ROC below the diagonal means
  std::function<float(std::span<const float> logits)> suspicion;  // higher is more suspect; never NaN
};

/// Those that every BER sweep draws a ROC for.
const std::vector<Detector>& standardDetectors();
/// For the ROC of a sweep that carries a supervisor. It has no `suspicion`: the supervisor gives the scores.
const Detector& supervisorDetector();

}  // namespace seula
