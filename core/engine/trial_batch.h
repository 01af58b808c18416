#pragma once

#include "core/engine/golden.h"

namespace seula {

/// Carries the changes of a batch of trials from their faults to the logits. Values that no fault has
/// reached are never computed, a change stays in a few channels for as long as the steps allow, and trials
/// whose change has vanished leave the batch.
class TrialBatch {
 public:
  /// `samples` are positions in the golden block. `rows` go along with the trials, to identify them.
  TrialBatch(const Plan& plan, const GoldenBlock& golden, at::Tensor samples, at::Tensor rows);

  /// Starts each trial from a fault of its own. All are in one parameter, whose entry is not Dense.
  /// `original` is that parameter's fault-free values.
  void injectEach(std::span<const Fault> faults, std::span<const float> original);
  /// Starts all trials from the same faults, whatever they hit.
  void injectShared(const FaultSet& faults);

  /// Writes the logits into the trials' rows, but for trials that end as the fault-free run does.
  /// False if stopped.
  bool finish(const at::Tensor& logits, std::stop_token stop);

 private:
  Change weightChange(const Layer& layer, std::span<const Fault> faults, const at::Tensor& differences) const;
  Change foldedNormChange(const Step& step, ValueId parameter, const Change& faulty);

  std::size_t advance(std::size_t index);
  std::size_t advanceLayer(std::size_t index);
  at::Tensor spread(const Layer& layer);
  std::optional<Change> applyRule(const Node& node, ChannelRule rule) const;
  void runUnfolded(const Step& step);
  void dropVanished();

  bool readsFaultyConstant(const Step& step) const;
  bool isModerate(ValueId value);
  const at::Tensor& delta(ValueId value);
  at::Tensor whole(ValueId value) const;

  const Plan& plan_;
  const GoldenBlock& golden_;
  at::Tensor samples_;
  at::Tensor rows_;
  std::vector<Change> changes_;  // by value
  Values faultyConstants_;       // empty unless the trials share their faults
  std::size_t firstStep_ = 0;
  std::size_t afterLastFault_ = 0;  // the first step from which all constants are fault-free
};

}  // namespace seula
