#pragma once

#include <deque>
#include <map>
#include <mutex>

#include "core/engine/engine.h"
#include "core/engine/plan.h"

namespace seula {

/// A view of the tensor with its channels last, if that is how they lie in memory.
at::Tensor inMemoryOrder(const at::Tensor& tensor);

/// The largest magnitude, or NaN if a value is NaN.
float peakIn(const at::Tensor& tensor);

/// A copy of these rows, in that order.
at::Tensor rowsOf(const at::Tensor& tensor, const at::Tensor& rows);

/// The fault-free activations of a block of samples. `samples` are positions in the block.
class GoldenBlock {
 public:
  /// Null if stopped.
  static std::shared_ptr<const GoldenBlock> compute(const Plan& plan, const at::Tensor& samples,
                                                    std::stop_token stop);

  /// For trials that start at the input, and need nothing else.
  static std::shared_ptr<GoldenBlock> ofInput(const Plan& plan, const at::Tensor& samples);

  const at::Tensor& operator[](ValueId value) const { return values_[value]; }
  /// A copy: [samples, all channels, ...].
  at::Tensor rows(ValueId value, const at::Tensor& samples) const { return rowsOf(values_[value], samples); }
  /// A copy: [samples, channels.size(1), ...].
  at::Tensor planes(ValueId value, const at::Tensor& samples, const at::Tensor& channels) const;
  /// The largest magnitude, in a layer's input on the CPU.
  float peak(ValueId value) const { return peaks_[value]; }
  std::int64_t bytes() const;

 private:
  Values values_;
  std::vector<float> peaks_;
};

/// Computes each block once for all the threads that want it, and keeps some for later.
class GoldenCache {
 public:
  struct Limits {
    std::size_t recentBlocks = 1;
    // The first blocks stay for good. Campaigns go through the blocks in a cycle, in which dropping the
    // oldest would drop each just before it is needed.
    std::int64_t keptBytes = 0;
  };
  using Pointer = std::shared_ptr<const GoldenBlock>;

  explicit GoldenCache(Limits limits) : limits_(limits) {}

  /// Null if `compute` gives null.
  Pointer get(Block block, c10::function_ref<Pointer()> compute);

 private:
  struct Slot {
    std::mutex computing;
    Pointer golden;
  };

  std::mutex mutex_;  // guards all below
  Limits limits_;
  std::map<Block, std::shared_ptr<Slot>> slots_;
  std::deque<Block> recent_;  // the slots that are not kept for good, oldest first
};

}  // namespace seula
