#pragma once

#include "core/campaign/study_kind.h"

namespace seula {

/// Random single events, each on one random sample: how often each bit of each layer causes a failure.
StudyKind resiliencyKind();

}  // namespace seula
