#pragma once

#include "core/graph/graph.h"

namespace seula {

/// Clamps what each layer but the last hands on to the range that it has on these samples, as Ranger does.
/// NaN stays NaN. The values that the graph has keep their numbers.
void restrictRanges(Graph& graph, const at::Tensor& samples);

}  // namespace seula
