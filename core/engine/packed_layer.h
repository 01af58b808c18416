#pragma once

#include "core/engine/layer.h"

namespace seula {

/// What is done to a layer's output in the same pass.
struct Epilogue {
  bool addsResidual = false;
  bool relu = false;
};

/// A layer as a oneDNN primitive, with its weights packed once. Every call of the primitive has the
/// same shape, so a sample's result never depends on what else is in its batch. Safe to share among threads.
class PackedLayer {
 public:
  virtual ~PackedLayer() = default;

  struct Output {
    at::Tensor values;
    float peak = 0;  // measured by an unfolded layer alone: the largest magnitude, or NaN
  };
  /// `residual` has the output's shape, or is undefined if the epilogue adds none.
  virtual Output run(const at::Tensor& input, const at::Tensor& residual) const = 0;

  /// A layer of this one's shape, which has no epilogue, with other numbers. It overflows where the graph's
  /// own operations do, and its ReLU keeps NaN.
  virtual std::unique_ptr<PackedLayer> unfolded(const Layer::Coefficients& numbers,
                                                Epilogue epilogue) const = 0;
};

/// Folded, with the epilogue in the primitive, whose ReLU turns NaN into 0. Null off the CPU, and in a build
/// without oneDNN.
std::unique_ptr<PackedLayer> packLayer(const Graph& graph, const Layer& layer, Epilogue epilogue);

}  // namespace seula
