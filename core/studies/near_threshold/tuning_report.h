#pragma once

#include "core/studies/near_threshold/point_results.h"

namespace seula {

/// Adds the search and the comparison of the three networks.
void describeTuning(const NearThresholdState& state, const SweepResults& sweep, Results& results);

}  // namespace seula
