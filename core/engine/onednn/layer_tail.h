#pragma once

#include <ATen/core/Tensor.h>

#include <span>
#include <vector>

namespace seula {

/// A layer's norm, residual sum and ReLU in one pass over its output, while that is still in the cache.
/// oneDNN's own ReLU would turn NaN into 0, and a norm folded into the weights would overflow elsewhere.
class LayerTail {
 public:
  LayerTail() = default;
  /// `scale` and `shift` are on the CPU, with one number for each channel.
  LayerTail(const at::Tensor& scale, const at::Tensor& shift);

  /// `values` and `residual`, which may be null, have the channels last. Returns the largest of `peak` and
  /// the results' magnitudes, with NaN above all.
  float apply(std::span<float> values, const float* residual, bool relu, float peak) const;

 private:
  std::vector<float> scale_;  // both repeat, so that the loop over them is a long one
  std::vector<float> shift_;
};

/// The same for a layer's response: `output` gets the sum of the three, of which the last two may be null.
float addUp(std::span<float> output, const float* faultFree, const float* response, const float* residual,
            bool relu, float peak);

}  // namespace seula
