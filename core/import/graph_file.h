#pragma once

#include <nlohmann/json.hpp>

#include "core/graph/trainer.h"

namespace seula {

/// A graph as data, which is how Seula saves a network that it has fine-tuned. The names in `description` are
/// a file format.
struct GraphFile {
  nlohmann::json description;
  NamedTensors tensors;  // the parameters by their names, and the constants
};

/// The graph is not opaque.
GraphFile describeGraph(const Graph& graph);
Graph buildGraph(const GraphFile& file);

/// The graph with a new, random last layer for so many classes.
Graph withNewLastLayer(const Graph& graph, std::int64_t classes, std::uint64_t seed);

}  // namespace seula
