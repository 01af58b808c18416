#pragma once

#include "core/campaign/study_kind.h"

namespace seula {

/// From the faults of a stored campaign to failure rates in FIT, against a budget.
StudyKind safetyKind();

}  // namespace seula
