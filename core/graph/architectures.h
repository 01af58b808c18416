#pragma once

#include <functional>

#include "core/graph/graph.h"

namespace seula {

/// Supplies the parameter with this name and shape: from a file, or drawn at random.
using ParameterSource = std::function<at::Tensor(const std::string& name, const Shape& shape)>;

/// "cnn": three convolutions, each with ReLU and max pooling, then two linear layers, as in the ESupNNet
/// paper. "mlp": five linear layers with ReLU between them.
Graph buildArchitecture(const std::string& name, const Shape& sampleShape, std::int64_t classes,
                        const ParameterSource& source);

/// He-uniform weights and zero biases.
ParameterSource randomParameters(std::uint64_t seed);

}  // namespace seula
