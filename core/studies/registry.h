#pragma once

#include "core/campaign/study_kind.h"

namespace seula {

/// Every kind of campaign.
StudyKinds studyKinds();

}  // namespace seula
