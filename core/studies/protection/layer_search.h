#pragma once

#include "core/studies/protection/mask_agent.h"
#include "core/studies/protection/proving_ground.h"

namespace seula {

/// The work on one layer, with faults in it alone. One thread at a time uses it.
///
/// The agents live here between rounds, and are not stored: given the stored scores, training them again up
/// to their stored episode takes a moment.
class LayerSearch {
 public:
  LayerSearch(const Settings& settings, const ProvingGround& ground, std::uint32_t target);

  // All of these give false if stopped.

  /// Its resiliency, the orders of its bits and, if `best` is wanted, its ladder. Gives the fault-free
  /// accuracy.
  std::optional<double> survey(LayerState& layer, std::stop_token stop);
  /// Trains the fresh agent, or with `transfer` the other one, until it is done or has scored `masks` new
  /// masks.
  bool train(LayerState& layer, const std::optional<MaskAgent::Transfer>& transfer, std::size_t masks,
             std::stop_token stop);
  /// Goes through the masks by their number of bits, up to `masks` new ones.
  bool searchExhaustively(LayerState& layer, std::size_t masks, std::stop_token stop);
  /// What its fresh agent has learnt.
  NamedTensors knowledge(LayerState layer);

 private:
  ProvingGround::Draws drawsWith(Word mask, std::int64_t count, std::int64_t samplesEach) const;
  std::optional<MaskScore> scoreOf(LayerState& layer, Word mask, std::stop_token stop);
  std::optional<double> damageOf(Word mask, std::stop_token stop) const;

  Settings settings_;
  ProtectionBrief brief_;
  const ProvingGround& ground_;
  std::uint32_t target_;
  std::int64_t draws_;  // of a score
  double faultFree_ = 0;
  std::array<std::unique_ptr<MaskAgent>, 2> agents_;  // fresh, and transferred
};

/// How many draws score a mask.
std::int64_t searchDrawsOf(const Settings& settings, const Graph& graph);

}  // namespace seula
