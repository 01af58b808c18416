#pragma once

#include "core/array/systolic_array.h"
#include "core/graph/graph.h"

namespace seula {

/// A network whose convolutions and linear layers are products of INT8 matrices. Weights have a scale for
/// each output channel, and a layer's input has one. All else stays in float32.
class ArrayNetwork {
 public:
  /// As SystolicArray::multiply().
  using Multiply = std::function<std::vector<std::int64_t>(const Int8Matrix&, const Int8Matrix&)>;

  /// The inputs' scales are fitted to the batch `calibration`. The graph is on the CPU.
  ArrayNetwork(Graph graph, const at::Tensor& calibration);

  /// The logits; undefined if stopped. Safe to call from several threads.
  at::Tensor run(const at::Tensor& batch, const Multiply& multiply, std::stop_token stop = {}) const;
  at::Tensor run(const at::Tensor& batch, SystolicArray& array, std::stop_token stop = {}) const;
  /// About `count` of the operations that the batch causes in an error-free array with so many rows.
  std::vector<MacOperation> someOperations(const at::Tensor& batch, std::int64_t rows,
                                           std::int64_t count) const;

  const Graph& graph() const { return graph_; }
  bool hasLayers() const { return !layers_.empty(); }
  /// The weights of layers of other kinds, such as recurrent ones.
  std::vector<std::string> weightsLeftOut() const;

 private:
  struct Layer {
    std::size_t node = 0;
    std::size_t weightInput = 1;  // among the node's inputs; the other of the first two varies
    float inputScale = 1;
    at::Tensor codes;   // [groups, inputs, outputs]
    at::Tensor scales;  // [groups * outputs]: of a sum
    Node unfolding;     // a convolution that copies each input of a window into a channel of its own
    at::Tensor taps;    // its weight
  };

  void quantise(Layer& layer, const at::Tensor& weight, float largestInput) const;
  at::Tensor compute(const Layer& layer, const std::vector<at::Tensor>& inputs,
                     const Multiply& multiply) const;

  Graph graph_;
  std::vector<Layer> layers_;
};

/// Without any timing error.
std::vector<std::int64_t> exactProduct(const Int8Matrix& activations, const Int8Matrix& weights);

}  // namespace seula
