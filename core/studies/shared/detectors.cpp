#include "core/studies/shared/detectors.h"

#include <algorithm>
#include <array>

#include "core/support/messages.h"

namespace seula {
namespace {

float negativeMargin(std::span<const float> logits) {
  std::array<float, 2> best{};
  std::ranges::partial_sort_copy(logits, best, std::greater{});
  return best[1] - best[0];
}

}  // namespace

const std::vector<Detector>& standardDetectors() {
  static const std::vector<Detector> detectors{{"margin", Text::tr("top-2 margin"),
                                                Text::tr("Below chance, changed answers look surer."),
                                                negativeMargin}};
  return detectors;
}

const Detector& supervisorDetector() {
  static const Detector detector{"supervisor", Text::tr("supervisor")};
  return detector;
}

}  // namespace seula
