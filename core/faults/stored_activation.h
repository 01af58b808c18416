#pragma once

#include "core/faults/number_format.h"
#include "core/graph/graph.h"

namespace seula {

/// The operator of the nodes that storeActivation() adds.
inline constexpr std::string_view storeOperator = "store";

/// Adds a node that rounds `value` to the format, and makes all that read the value read that node's output,
/// which it returns. The engines fuse nothing across it, so faults can hit there.
ValueId storeActivation(Graph& graph, ValueId value, const NumberFormat& format, float scale);

}  // namespace seula
