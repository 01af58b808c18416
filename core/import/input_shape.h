#pragma once

#include <vector>

#include "core/graph/shape.h"

namespace seula {

/// A batch's shape, from one in which sizes below 1 are open: an open batch has one sample, and the other
/// sizes come from the first of `samples` that fits. Throws if none does.
Shape settledInput(Shape open, const std::vector<Shape>& samples);

}  // namespace seula
