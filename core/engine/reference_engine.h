#pragma once

#include "core/engine/engine.h"

namespace seula {

/// Writes the faulty words into a copy of the parameters and runs the whole graph. It is the oracle of the
/// fast engine, and so is as plain as can be.
class ReferenceEngine final : public Engine {
 public:
  ReferenceEngine(Graph graph, SampleSource samples)
      : graph_(std::move(graph)), samples_(std::move(samples)) {}

  std::optional<Replayed> replay(Block block, std::span<const Injection> faultSets,
                                 std::span<const Trial> trials, std::stop_token stop,
                                 ChannelSummaries* summaries) override;
  std::optional<Replayed> trace(const at::Tensor& samples, const FaultSet& faults,
                                std::span<const Transient> transients, const Watch& watch,
                                std::stop_token stop) const override;

 private:
  Graph graph_;
  SampleSource samples_;
};

}  // namespace seula
