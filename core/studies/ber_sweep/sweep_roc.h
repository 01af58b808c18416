#pragma once

#include "core/studies/ber_sweep/sweep_state.h"
#include "core/studies/shared/detectors.h"

namespace seula {

/// The whole network's points, by rate.
std::vector<const SweepPoint*> risingPoints(const SweepState& state);

/// Undefined while the point has no changed or no unchanged finite answer.
Roc rocOf(const SweepPoint& point, const Detector& detector = standardDetectors().front());

/// A figure for each detector, with a curve for each rate: `roc` for the first, `roc-NAME` for any other.
std::vector<Figure> rocFigures(const Settings& settings, const SweepState& state);
Table rocTable(const Settings& settings, const SweepState& state);

}  // namespace seula
