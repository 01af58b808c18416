#pragma once

#include "core/engine/layer.h"

namespace seula {

/// What is done to a layer's output in the same pass.
struct Epilogue {
  bool addsResidual = false;
  bool relu = false;  // oneDNN's turns NaN into 0
};

/// A folded layer as a oneDNN primitive, with its weights packed once. Every call of the primitive has the
/// same shape, so a sample's result never depends on what else is in its batch. Safe to share among threads.
class PackedLayer {
 public:
  virtual ~PackedLayer() = default;

  /// `residual` has the output's shape, or is undefined if the epilogue adds none.
  virtual at::Tensor run(const at::Tensor& input, const at::Tensor& residual) const = 0;
};

/// Null off the CPU, and in a build without oneDNN.
std::unique_ptr<PackedLayer> packLayer(const Graph& graph, const Layer& layer, Epilogue epilogue);

}  // namespace seula
