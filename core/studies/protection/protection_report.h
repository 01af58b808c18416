#pragma once

#include "core/campaign/study_kind.h"

namespace seula {

Results describeProtection(const Settings& settings, const std::string& state);

}  // namespace seula
