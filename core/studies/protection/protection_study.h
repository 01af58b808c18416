#pragma once

#include "core/campaign/study_kind.h"

namespace seula {

/// Which bits of which layers to protect: by a learning agent, and by a plan for a budget.
StudyKind protectionKind();

}  // namespace seula
