#pragma once

#include "core/campaign/study_kind.h"

namespace seula {

Results describeInstructions(const Settings& settings, const std::string& text);

}  // namespace seula
