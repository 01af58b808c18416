#pragma once

#include "core/campaign/study_kind.h"

namespace seula {

/// A greedy, gradient-guided search for few flips that ruin accuracy, and random flips to compare with.
StudyKind worstCaseKind();

}  // namespace seula
