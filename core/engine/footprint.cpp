#include "core/engine/footprint.h"

#include <cstring>

#include "core/engine/index_tensor.h"
#include "core/engine/magnitude.h"

namespace seula {
namespace {

constexpr std::int64_t positionsPerStretch = 16;  // most of a large image is unchanged

bool differ(const float* one, const float* other, std::int64_t count) {
  // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): bits are meant
  return std::memcmp(one, other, count * sizeof(float)) != 0;
}

[[gnu::target_clones("avx512f", "avx2", "default")]] std::int32_t largestBits(const float* values,
                                                                              std::size_t count) {
  std::int32_t peak = 0;
#pragma omp simd reduction(max : peak)
  for (std::size_t index = 0; index < count; ++index) peak = std::max(peak, magnitudeBits(values[index]));
  return peak;
}

/// Marks the channels that differ at one position, and counts all that are marked.
[[gnu::target_clones("avx512f", "avx2", "default")]] std::int32_t markChannels(const float* one,
                                                                               const float* other,
                                                                               std::int32_t* marks,
                                                                               std::int64_t count) {
  std::int32_t marked = 0;
#pragma omp simd reduction(+ : marked)
  for (std::int64_t index = 0; index < count; ++index) {
    marks[index] |= one[index] != other[index] ? 1 : 0;
    marked += marks[index];
  }
  return marked;
}

}  // namespace

float largestMagnitude(std::span<const float> values) {
  return std::bit_cast<float>(largestBits(values.data(), values.size()));
}

Footprint::Footprint(const at::Tensor& values, const at::Tensor& faultFree, const at::Tensor& samples)
    : owners_{values.contiguous(), faultFree.contiguous(), samples.contiguous()},
      values_(owners_[0].const_data_ptr<float>()),
      faultFree_(owners_[1].const_data_ptr<float>()),
      samples_(owners_[2].const_data_ptr<std::int64_t>(), samples.numel()),
      positions_(values.size(1)),
      channels_(values.size(2)) {}

at::Tensor Footprint::changedTrials() const {
  const auto hasChanged = [this](std::int64_t trial) {
    return differ(valuesOf(trial).data(), faultFreeOf(trial).data(), positions_ * channels_) ? 1.0F : 0.0F;
  };
  return tensorFrom<float>(std::views::iota(0, static_cast<int>(trials())), hasChanged, at::kCPU);
}

void Footprint::visitPositions(std::int64_t trial, const auto& visit) const {
  const float* const own = valuesOf(trial).data();
  const float* const faultFree = faultFreeOf(trial).data();
  const auto hasChanged = [&](std::int64_t first, std::int64_t end) {
    return differ(own + first * channels_, faultFree + first * channels_, (end - first) * channels_);
  };
  for (std::int64_t first = 0; first < positions_; first += positionsPerStretch) {
    const std::int64_t end = std::min(positions_, first + positionsPerStretch);
    if (!hasChanged(first, end)) continue;
    for (std::int64_t position = first; position < end; ++position) {
      if (hasChanged(position, position + 1) && !visit(position)) return;
    }
  }
}

void Footprint::changedPositions(std::int64_t trial, std::vector<std::int64_t>& positions) const {
  positions.clear();
  visitPositions(trial, [&](std::int64_t position) { return positions.push_back(position), true; });
}

at::Tensor Footprint::changedChannels(std::int64_t most) const {
  std::vector<std::vector<std::int32_t>> marks;
  std::int64_t widest = 1;
  for (std::int64_t trial = 0; trial < trials() && widest <= most; ++trial) {
    std::int32_t* const own = marks.emplace_back(channels_).data();
    visitPositions(trial, [&](std::int64_t position) {
      const std::int64_t first = position * channels_;
      widest = std::max<std::int64_t>(
          widest, markChannels(&valuesOf(trial)[first], &faultFreeOf(trial)[first], own, channels_));
      return widest <= most;
    });
  }
  if (widest > most) return {};
  std::vector<std::int64_t> chosen;
  for (const std::vector<std::int32_t>& own : marks) {
    std::int64_t spare = widest - std::ranges::count(own, 1);
    for (std::int64_t channel = 0; channel < channels_; ++channel) {
      if (own[channel] == 1 || spare-- > 0) chosen.push_back(channel);
    }
  }
  return tensorFrom(chosen, std::identity{}, at::kCPU).view({trials(), widest});
}

}  // namespace seula
