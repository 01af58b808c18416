#pragma once

#include "core/campaign/settings.h"
#include "core/results/results.h"

namespace seula {

/// The finding, summary, tables and figures of a SweepState.
Results describeSweep(const Settings& settings, const std::string& state);

}  // namespace seula
