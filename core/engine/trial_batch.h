#pragma once

#include "core/engine/channel_summaries.h"
#include "core/engine/faulty_weights.h"
#include "core/engine/golden.h"

namespace seula {

/// Carries the changes of a batch of trials from their faults to the logits. Values that no fault has
/// reached are never computed, a change stays in a few channels for as long as the steps allow, and trials
/// leave the batch once their change has vanished or their logits are bound to be NaN.
class TrialBatch {
 public:
  /// `samples` are positions in the golden block. `rows` go along with the trials, to identify them.
  TrialBatch(const Plan& plan, const GoldenBlock& golden, at::Tensor samples, at::Tensor rows);

  /// Starts each trial from faults of its own, equally many, which lie in one channel. All are in one
  /// parameter, whose entry is not Dense; only a Weight takes several. `original` is its fault-free values.
  void injectEach(std::span<const FaultSet* const> faultSets, std::span<const float> original);
  /// Starts all trials from the same faults, whatever they hit.
  void injectShared(const FaultyWeights& weights);
  /// Adds the transients of the trials that `rows` names. Not after injectEach().
  void injectTransients(std::span<const Trial> trials, std::span<FaultSet> landed);

  /// Computes every step, and so reads nothing of the golden block but the input. Not after injectEach().
  void startAtInput();
  /// Shows each step's output. No trial then leaves the batch.
  void watch(const Watch& watch) { watch_ = &watch; }
  /// Records the outputs that change, unless it is null.
  void summariseInto(ChannelSummaries* summaries) { summaries_ = summaries; }

  /// Writes the logits into the trials' rows, but for trials that end as the fault-free run does.
  /// False if stopped.
  bool finish(const at::Tensor& logits, std::stop_token stop);

 private:
  void moveByWeights(const Layer& layer, std::span<const Fault> faults, const at::Tensor& differences,
                     Change& planes) const;
  void setPlanes(const Layer& layer, const Change& planes);
  Change foldedNormChange(const Step& step, ValueId parameter, const Change& faulty);

  std::size_t advance(std::size_t index);
  std::size_t advanceLayer(std::size_t index);
  std::size_t respond(std::size_t index);
  std::size_t spread(std::size_t index, const at::Tensor& delta, const at::Tensor& channels);
  std::size_t handOn(std::size_t index, Change output);
  std::optional<Change> applyRule(const Node& node, ChannelRule rule) const;
  void runUnfolded(const Step& step);
  std::size_t runPacked(std::size_t index, const PackedLayer& layer);
  void landTransients(ValueId value);
  void summarise(ValueId value);
  void dropVanished(const Step& next);
  at::Tensor changedTrials(ValueId value) const;
  void dropPoisoned(ValueId value, const at::Tensor& logits);
  void keepOnly(const at::Tensor& positions);

  float peakOf(ValueId value);
  const at::Tensor& delta(ValueId value);
  at::Tensor whole(ValueId value) const;
  at::Tensor residualOf(const Step& step) const {
    return step.residual ? whole(*step.residual) : at::Tensor();
  }
  at::Tensor planesOf(const Layer& layer, ValueId value, const at::Tensor& channels) const;

  const Plan& plan_;
  const GoldenBlock& golden_;
  at::Tensor samples_;
  at::Tensor rows_;
  std::vector<Change> changes_;            // by value
  const FaultyWeights* faulty_ = nullptr;  // if the trials share their faults
  std::span<const Trial> trials_;          // if they have transients
  std::span<FaultSet> landed_;
  const Watch* watch_ = nullptr;
  ChannelSummaries* summaries_ = nullptr;
  std::vector<bool> hasTransients_;  // by value
  bool knowsFaultFree_ = true;       // whether it may read the golden block's activations
  std::size_t firstStep_ = 0;
  std::size_t afterLastFault_ = 0;  // the first step from which no fault or transient is to come
  std::size_t afterLastTransient_ = 0;
};

}  // namespace seula
