#pragma once

#include "core/campaign/study_kind.h"

namespace seula {

/// ESupNNet: a small network that learns to tell when a fault has changed the answer.
StudyKind supervisorKind();

}  // namespace seula
