#pragma once

#include "core/engine/engine.h"
#include "core/engine/golden.h"

namespace seula {

/// Sorts trials into batches that start at the same place, and replays each against the cached fault-free
/// activations. docs/engine.md describes the method.
class FastEngine final : public Engine {
 public:
  FastEngine(const Graph& graph, at::Device device, SampleSource samples, GoldenCache::Limits limits);

  std::optional<Replayed> replay(Block block, std::span<const Injection> faultSets,
                                 std::span<const Trial> trials, std::stop_token stop,
                                 ChannelSummaries* summaries) override;
  std::optional<Replayed> trace(const at::Tensor& samples, const FaultSet& faults,
                                std::span<const Transient> transients, const Watch& watch,
                                std::stop_token stop) const override;
  Injection prepare(FaultSet faults) const override;

 private:
  struct Group;
  bool startsInOneChannel(const FaultSet& faults) const;
  Group groupOf(const Injection& injection, const Trial& trial) const;
  /// The rows of the trials that have any fault.
  std::map<Group, std::vector<std::uint32_t>> grouped(std::span<const Injection> faultSets,
                                                      std::span<const Trial> trials) const;
  bool startsAtInput(const Group& group, std::span<const Injection> faultSets) const;
  /// The block's activations, or only its input, and its logits. Nothing if stopped.
  std::pair<GoldenCache::Pointer, at::Tensor> faultFreeRun(Block block, bool needsActivations,
                                                           std::stop_token stop);
  /// Null unless the group's trials share their faults.
  std::shared_ptr<const FaultyWeights> sharedWeights(const Group& group,
                                                     std::span<const Injection> faultSets) const;
  std::int64_t batchSizeOf(const Group& group, const FaultyWeights* weights) const;

  std::vector<std::span<const float>> originals_;  // by parameter, in onHost_
  Graph onHost_;
  at::Device device_;
  Plan plan_;
  SampleSource samples_;
  GoldenCache cache_;
  std::mutex mutex_;                    // guards logits_
  std::map<Block, at::Tensor> logits_;  // fault-free, of the blocks that have run without their activations
};

}  // namespace seula
