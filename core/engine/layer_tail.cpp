#include "core/engine/layer_tail.h"

#include <bit>

#include "core/engine/magnitude.h"
#include "core/graph/shape.h"

namespace seula {
namespace {

constexpr std::int64_t leastRun = 512;

std::vector<float> repeated(const at::Tensor& byChannel) {
  const at::Tensor run = byChannel.repeat({divideUp(leastRun, byChannel.numel())});
  return {run.const_data_ptr<float>(), run.const_data_ptr<float>() + run.numel()};
}

[[gnu::target_clones("avx512f", "avx2", "default")]] std::int32_t applyRun(float* values, const float* scale,
                                                                           const float* shift,
                                                                           const float* residual,
                                                                           std::size_t count, float floor,
                                                                           std::int32_t peak) {
#pragma omp simd reduction(max : peak)
  for (std::size_t index = 0; index < count; ++index) {
    const float sum = values[index] * scale[index] + shift[index] + residual[index];
    values[index] = sum < floor ? floor : sum;  // NOLINT(readability-use-std-min-max): NaN has to stay
    peak = std::max(peak, magnitudeBits(values[index]));
  }
  return peak;
}

}  // namespace

LayerTail::LayerTail(const at::Tensor& scale, const at::Tensor& shift)
    : scale_(repeated(scale)), shift_(repeated(shift)) {}

float LayerTail::apply(std::span<float> values, const float* residual, bool relu, float peak) const {
  const float floor = relu ? 0 : -std::numeric_limits<float>::infinity();
  thread_local std::vector<float> zeros;
  zeros.resize(std::max(zeros.size(), scale_.size()));
  std::int32_t bits = magnitudeBits(peak);
  for (std::size_t first = 0; first < values.size(); first += scale_.size()) {
    bits = applyRun(&values[first], scale_.data(), shift_.data(), residual ? residual + first : zeros.data(),
                    std::min(scale_.size(), values.size() - first), floor, bits);
  }
  return std::bit_cast<float>(bits);
}

}  // namespace seula
