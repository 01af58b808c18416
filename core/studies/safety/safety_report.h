#pragma once

#include "core/studies/safety/assessment.h"

namespace seula {

Results describeSafety(const Settings& settings, const std::string& state);

/// What the figures take for granted, and what they leave out.
QStringList safetyAssumptions(const Settings& settings, const SafetyState& state, const Operation& operation);

}  // namespace seula
