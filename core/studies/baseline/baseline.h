#pragma once

#include "core/campaign/study_kind.h"

namespace seula {

/// The fault-free logits and accuracy, in the chosen number format.
StudyKind baselineKind();

}  // namespace seula
