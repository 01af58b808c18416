#pragma once

#include "core/campaign/study_kind.h"

namespace seula {

/// The faults of a list, each on every sample or on the one that the list names.
StudyKind replayKind();

}  // namespace seula
