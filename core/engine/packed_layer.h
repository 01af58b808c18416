#pragma once

#include "core/engine/layer.h"

namespace seula {

/// A layer as a oneDNN primitive, with its weights packed once. Every call of the primitive has the
/// same shape, so a sample's result never depends on what else is in its batch. It overflows where the
/// graph's own operations do. Safe to share among threads.
class PackedLayer {
 public:
  virtual ~PackedLayer() = default;

  struct Output {
    at::Tensor values;
    float peak = 0;  // the largest magnitude, or NaN
  };
  /// Adds `residual`, which has the output's shape, unless it is undefined, and then applies ReLU if asked.
  /// The rows that `skipped` marks, unless it is empty, are left for the caller to write.
  virtual Output run(const at::Tensor& input, const at::Tensor& residual, bool relu,
                     const std::vector<bool>& skipped) const = 0;

  /// The same layer with other numbers.
  virtual std::unique_ptr<PackedLayer> with(const Layer::Coefficients& numbers) const = 0;
};

/// Null off the CPU, and in a build without oneDNN.
std::unique_ptr<PackedLayer> packLayer(const Graph& graph, const Layer& layer);

}  // namespace seula
