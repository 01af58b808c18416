#include "core/studies/shared/detectors.h"

#include <algorithm>
#include <array>

#include "core/support/language.h"
#include "core/support/messages.h"

namespace seula {
namespace {

float negativeMargin(std::span<const float> logits) {
  std::array<float, 2> best{};
  std::ranges::partial_sort_copy(logits, best, std::greater{});
  return best[1] - best[0];
}

std::vector<Detector> allStandard() {
  return {{"margin", Text::tr("top-2 margin"), Text::tr("Below chance, changed answers look surer."),
           negativeMargin}};
}

Detector ofSupervisor() { return {"supervisor", Text::tr("supervisor")}; }

}  // namespace

const std::vector<Detector>& standardDetectors() { return inLanguage<allStandard>(); }
const Detector& supervisorDetector() { return inLanguage<ofSupervisor>(); }

}  // namespace seula
