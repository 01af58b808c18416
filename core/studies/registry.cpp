#include "core/studies/registry.h"

#include "core/studies/baseline/baseline.h"
#include "core/studies/ber_sweep/ber_sweep.h"
#include "core/studies/instructions/instructions.h"
#include "core/studies/near_threshold/near_threshold.h"
#include "core/studies/protection/protection_study.h"
#include "core/studies/replay/replay.h"
#include "core/studies/resiliency/resiliency.h"
#include "core/studies/safety/safety.h"
#include "core/studies/supervisor/supervisor_study.h"
#include "core/studies/train/train.h"
#include "core/studies/worst_case/worst_case.h"

namespace seula {

StudyKinds studyKinds() {
  static const std::vector<StudyKind> kinds{baselineKind(),   replayKind(),        resiliencyKind(),
                                            berSweepKind(),   worstCaseKind(),     supervisorKind(),
                                            protectionKind(), nearThresholdKind(), instructionsKind(),
                                            safetyKind(),     trainKind()};
  return kinds;
}

}  // namespace seula
