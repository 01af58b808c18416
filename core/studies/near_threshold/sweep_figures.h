#pragma once

#include "core/studies/near_threshold/point_results.h"

namespace seula {

std::vector<Figure> sweepFigures(const Settings& settings, const NearThresholdState& state,
                                 const SweepResults& sweep);

/// The map of each frequency.
Table mapTable(const Settings& settings, const NearThresholdState& state);

}  // namespace seula
