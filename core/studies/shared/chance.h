#pragma once

#include "core/data/dataset.h"
#include "core/engine/engine.h"

namespace seula {

/// A warning with the likely causes if the network does little better than guessing on a few random samples;
/// else empty. It stops as soon as the network has shown better, which takes a good one a handful.
QString nearChanceCaution(const Graph& graph, const Engine& engine, const Dataset& data);

}  // namespace seula
