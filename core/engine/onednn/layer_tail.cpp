#include "core/engine/onednn/layer_tail.h"

#include <array>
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

/// Stands for a missing term.
constexpr std::array<float, 4096> zeros{};

float floorOf(bool relu) { return relu ? 0 : -std::numeric_limits<float>::infinity(); }

[[gnu::always_inline]] inline std::int32_t store(float sum, float floor, float& into) {
  into = sum < floor ? floor : sum;  // NOLINT(readability-use-std-min-max): NaN has to stay
  return magnitudeBits(into);
}

[[gnu::target_clones("avx512f", "avx2", "default")]] std::int32_t scaleRun(float* values, const float* scale,
                                                                           const float* shift,
                                                                           const float* residual,
                                                                           std::size_t count, float floor,
                                                                           std::int32_t peak) {
#pragma omp simd reduction(max : peak)
  for (std::size_t index = 0; index < count; ++index)
    peak = std::max(
        peak, store(values[index] * scale[index] + shift[index] + residual[index], floor, values[index]));
  return peak;
}

[[gnu::target_clones("avx512f", "avx2", "default")]] std::int32_t addRun(
    float* output, const float* faultFree, const float* response, const float* residual, std::size_t count,
    float floor, std::int32_t peak) {
#pragma omp simd reduction(max : peak)
  for (std::size_t index = 0; index < count; ++index)
    peak = std::max(peak, store(faultFree[index] + response[index] + residual[index], floor, output[index]));
  return peak;
}

const float* termAt(const float* term, std::size_t first) { return term ? term + first : zeros.data(); }

}  // namespace

LayerTail::LayerTail(const at::Tensor& scale, const at::Tensor& shift)
    : scale_(repeated(scale)), shift_(repeated(shift)) {}

float LayerTail::apply(std::span<float> values, const float* residual, bool relu, float peak) const {
  std::int32_t bits = magnitudeBits(peak);
  for (std::size_t first = 0, count = 0; first < values.size(); first += count) {
    const std::size_t within = first % scale_.size();
    count = std::min({zeros.size(), scale_.size() - within, values.size() - first});
    bits = scaleRun(&values[first], &scale_[within], &shift_[within], termAt(residual, first), count,
                    floorOf(relu), bits);
  }
  return std::bit_cast<float>(bits);
}

float addUp(std::span<float> output, const float* faultFree, const float* response, const float* residual,
            bool relu, float peak) {
  std::int32_t bits = magnitudeBits(peak);
  for (std::size_t first = 0; first < output.size(); first += zeros.size()) {
    bits = addRun(&output[first], faultFree + first, termAt(response, first), termAt(residual, first),
                  std::min(zeros.size(), output.size() - first), floorOf(relu), bits);
  }
  return std::bit_cast<float>(bits);
}

}  // namespace seula
