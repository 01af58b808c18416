#pragma once

#include "core/graph/graph.h"

namespace seula {

/// Names the weights, biases and norm parameters that an exporter only numbered, such as "onnx::Conv_497":
/// after the module that their node's name shows, or else as "conv3.weight".
void giveReadableNames(Graph& graph);

}  // namespace seula
