#pragma once

#include "core/campaign/study_kind.h"

namespace seula {

/// Many faults at once: accuracy against the bit error rate, over random draws that each run on all samples.
StudyKind berSweepKind();

}  // namespace seula
