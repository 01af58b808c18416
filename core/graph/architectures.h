#pragma once

#include <functional>

#include "core/graph/graph.h"

namespace seula {

/// Supplies the parameter with this name and shape: from a file, or drawn at random.
using ParameterSource = std::function<at::Tensor(const std::string& name, const Shape& shape)>;

class GraphBuilder;
struct Value;
/// With the parameters `name`.weight and `name`.bias.
Value addLinear(GraphBuilder& builder, Value input, const std::string& name, std::int64_t outputs,
                const ParameterSource& source);

/// "cnn": three convolutions, each with ReLU and max pooling, then two linear layers, as in the ESupNNet
/// paper. "mlp": five linear layers with ReLU between them.
Graph buildArchitecture(const std::string& name, const Shape& sampleShape, std::int64_t classes,
                        const ParameterSource& source);

/// Linear layers "fc1", "fc2", ... with the ATen operator `activation` between them.
Graph buildPerceptron(std::int64_t inputs, const Shape& widths, const std::string& activation,
                      const ParameterSource& source);

enum class Initialisation : std::uint8_t { He, Glorot };
/// Uniform weights and zero biases.
ParameterSource randomParameters(std::uint64_t seed, Initialisation rule = Initialisation::He);

}  // namespace seula
