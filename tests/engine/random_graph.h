#pragma once

#include "core/graph/graph.h"

namespace seula::test {

/// A small network that follows from the seed: convolutions of every geometry, norms, residuals, branches,
/// pools, shared and transposed weights, and operations that have no sparse rule.
Graph randomGraph(std::uint64_t seed);

}  // namespace seula::test
