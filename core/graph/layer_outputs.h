#pragma once

#include "core/graph/graph.h"

namespace seula {

struct LayerOutput {
  std::string name;  // "conv1.output" for the weight "conv1.weight"
  ValueId value = 0;
  Shape shape;                   // with the samples first
  std::int64_t channelAxis = 1;  // the last for a linear layer

  std::int64_t channels() const { return shape[channelAxis]; }
};

/// What each convolution and linear layer hands on, after its bias, norm, residual sum and activation
/// function: the tensors that an accelerator writes to its buffers. In the order in which they are computed.
std::vector<LayerOutput> layerOutputs(const Graph& graph);

/// What the feature extractor hands to the classifier: the input of the first linear layer after the last
/// convolution. In a network without both, the input of the last layer.
ValueId featureValue(const Graph& graph);

/// The layer that a weight belongs to, "conv1" for "conv1.weight". Other parameters keep their names.
std::string layerName(const std::string& parameter);

}  // namespace seula
