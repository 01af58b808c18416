#pragma once

#include <ATen/core/Tensor.h>

#include <array>
#include <span>
#include <vector>

namespace seula {

/// NaN if a value is NaN.
float largestMagnitude(std::span<const float> values);

/// Finds where a batch's values differ, in any bit, from the fault-free ones. A search for a change ends at
/// the first, so it costs next to nothing where all has changed. For the CPU.
class Footprint {
 public:
  /// `values` is [trials, positions, channels] and `faultFree` [samples, positions, channels]. `samples` has
  /// each trial's.
  Footprint(const at::Tensor& values, const at::Tensor& faultFree, const at::Tensor& samples);

  std::int64_t trials() const { return std::ssize(samples_); }
  std::int64_t sampleOf(std::int64_t trial) const { return samples_[trial]; }
  std::span<const float> valuesOf(std::int64_t trial) const { return rowOf(values_, trial); }
  std::span<const float> faultFreeOf(std::int64_t trial) const { return rowOf(faultFree_, sampleOf(trial)); }

  /// For each trial, 1 if anything has changed, and else 0.
  at::Tensor changedTrials() const;
  /// Replaces `positions` with those that have changed, in order.
  void changedPositions(std::int64_t trial, std::vector<std::int64_t>& positions) const;
  /// [trials, how many]: each trial's changed channels, filled up with others. Undefined if one has more than
  /// `most`.
  at::Tensor changedChannels(std::int64_t most) const;

 private:
  std::span<const float> rowOf(const float* numbers, std::int64_t row) const {
    return {numbers + row * positions_ * channels_, static_cast<std::size_t>(positions_ * channels_)};
  }
  /// Visits the changed positions of a trial, for as long as `visit` returns true.
  void visitPositions(std::int64_t trial, const auto& visit) const;

  std::array<at::Tensor, 3> owners_;  // of the three below
  const float* values_;
  const float* faultFree_;
  std::span<const std::int64_t> samples_;
  std::int64_t positions_;
  std::int64_t channels_;
};

}  // namespace seula
