#pragma once

#include "core/campaign/study_kind.h"

namespace seula {

StudyKind instructionsKind();

}  // namespace seula
