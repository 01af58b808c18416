#include "core/studies/registry.h"

#include "core/studies/baseline/baseline.h"
#include "core/studies/replay/replay.h"
#include "core/studies/resiliency/resiliency.h"
#include "core/studies/train/train.h"

namespace seula {

StudyKinds studyKinds() {
  static const std::vector<StudyKind> kinds{baselineKind(), replayKind(), resiliencyKind(), trainKind()};
  return kinds;
}

}  // namespace seula
