#pragma once

#include <span>

#include "core/graph/layer_outputs.h"

namespace seula {

/// The layers whose outputs both engines can summarise, after any pooling that follows. The logits are left
/// out, and so is an output that only a sum reads, which may never be computed by itself.
std::vector<LayerOutput> summarisableLayers(const Graph& graph);

/// For some trials, the mean and the largest magnitude of each channel of some layers' outputs.
class ChannelSummaries {
 public:
  ChannelSummaries(std::span<const LayerOutput> layers, std::int64_t trials);

  /// Null if the value is none of the layers'.
  const LayerOutput* layerOf(ValueId value) const;
  /// Takes the value for the trials `rows`, or for all if that is undefined, and ignores other values. With
  /// `channels`, it holds only those, as a sparse Change does.
  void record(ValueId value, const at::Tensor& values, const at::Tensor& rows = {},
              const at::Tensor& channels = {});
  /// Gives each trial the summaries of its sample, from fault-free outputs.
  void startFrom(c10::function_ref<at::Tensor(ValueId)> faultFree, const at::Tensor& samples);

  /// [trials, the channels of one layer after another], on the CPU.
  at::Tensor means() const { return numbers_.select(1, 0); }
  /// [trials, layers]: over all channels, with NaN above all.
  at::Tensor peaks() const;

 private:
  std::span<const LayerOutput> layers_;
  std::vector<std::int64_t> firstChannels_{0};
  at::Tensor numbers_;  // [trials, mean and peak, channels]
};

}  // namespace seula
