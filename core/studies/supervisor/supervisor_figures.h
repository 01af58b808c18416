#pragma once

#include "core/studies/supervisor/operating_point.h"

namespace seula {

/// The mean over the folds, with the band from the worst to the best; no points before there is a curve.
Series meanCurve(const SupervisorState& state, const std::string& detector,
                 std::vector<float> DetectorResult::* curve);

std::vector<Figure> supervisorFigures(const SupervisorState& state, const OperatingPoint& point);

}  // namespace seula
