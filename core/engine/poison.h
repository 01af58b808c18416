#pragma once

#include "core/graph/graph.h"

namespace seula {

/// By value: whether a single NaN anywhere in it is bound to make all of that sample's logits NaN, whatever
/// the weights. It errs towards false.
std::vector<bool> poisonousValues(const Graph& graph);

}  // namespace seula
