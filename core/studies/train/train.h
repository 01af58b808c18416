#pragma once

#include "core/campaign/study_kind.h"

namespace seula {

/// Trains one of the built-in architectures, and saves weights that open as a model.
StudyKind trainKind();

}  // namespace seula
