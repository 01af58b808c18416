#pragma once

#include <array>

#include "core/graph/graph.h"

namespace seula {

/// A 2-D convolution or a linear layer with the bias and batch norm that follow it. A linear layer is a 1x1
/// convolution of a 1x1 image, or of a row of tokens.
struct Layer {
  using Pair = std::array<std::int64_t, 2>;  // height, width

  std::vector<std::size_t> nodes;  // the product, then its bias and norm if they are nodes of their own
  ValueId input = 0;
  ValueId output = 0;
  ValueId weight = 0;
  std::optional<ValueId> bias;
  bool hasNorm = false;      // in the last node
  bool isLinear = false;     // its channels are on the last axis
  bool overTokens = false;   // and there are axes between the samples and that one
  bool inputsFirst = false;  // the stored weight is [inputs, outputs]
  Pair stride{1, 1};
  Pair padding{0, 0};
  Pair dilation{1, 1};
  std::int64_t groups = 1;
  Pair inputSize{1, 1};
  Pair outputSize{1, 1};

  at::Tensor folded;  // the weight times the norm's scale: [outputs, inputs / groups, height, width]
  at::Tensor scale;   // [outputs]: what the norm multiplies by
  at::Tensor byTap;   // folded, as [taps, inputs / groups, outputs]

  /// The layer's numbers, not folded: its output is (weight * input + bias) * scale + shift.
  struct Coefficients {
    at::Tensor weight;  // shaped as `folded`
    at::Tensor bias;
    at::Tensor scale;
    at::Tensor shift;
  };
  /// `constants` are the graph's, with or without faults.
  Coefficients coefficients(const Graph& graph, const Values& constants) const;

  bool isDepthwise() const { return groups == folded.size(0) && folded.size(1) == 1; }

  struct WeightPosition {
    std::int64_t output, input, row, column;
  };
  WeightPosition locate(std::int64_t element) const;

  /// The input or the output of a batch, with its channels on axis 1.
  at::Tensor asImage(const at::Tensor& tensor) const;
  /// The same as [trials, positions, channels]; a view of a tensor that is laid out as the layer's output.
  at::Tensor asRows(const at::Tensor& tensor) const;
  /// What each output position reads of `planes`, padding included, as a view:
  /// [trials, planes, output height, output width, kernel height, kernel width].
  at::Tensor windows(const at::Tensor& planes) const;
};

/// The layer that starts at this node, if there is one. The graph's constants include those that are
/// computed from parameters; `readers` is Graph::readers().
std::optional<Layer> matchLayer(const Graph& graph, const std::vector<std::vector<std::size_t>>& readers,
                                std::size_t node);

}  // namespace seula
