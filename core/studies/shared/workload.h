#pragma once

#include "core/engine/engine.h"
#include "core/faults/target_memory.h"
#include "core/studies/shared/data_settings.h"

namespace seula {

/// The keys of [model], [data] and [faults] that a Workload reads, and then `own`.
std::vector<Key> workloadKeys(const std::vector<Key>& own = {});

/// How many samples a step that must be quick can look at: 128, down to 32 for a large network.
std::int64_t fewSamplesFor(const Graph& graph);
/// So many at most, evenly spaced.
at::Tensor calibrationBatch(const Graph& graph, const Dataset& data);

Targets targetsOf(const Settings& settings);
/// The same settings. Throws if their targets include activations or inputs.
const Settings& withParameterTargets(const Settings& settings);
std::optional<NumberFormat> formatOf(const Settings& settings);

/// A model in its number format, with its data and an engine: what every fault study works on.
class Workload {
 public:
  Workload(const Settings& settings, const EngineOptions& options, InputLedger& ledger, BlockUse use);

  const Graph& graph() const { return memory_.graph(); }
  const TargetMemory& memory() const { return memory_; }
  const Dataset& data() const { return inputs_.data; }
  Engine& engine() const { return *engine_; }
  int threads() const { return threads_; }
  /// One for each class; numbers where no names are known.
  const std::vector<std::string>& classNames() const { return inputs_.classNames; }

  std::int64_t blockCount(const Batching& batching) const {
    return divideUp(data().size(), batching.blockSamples);
  }
  Block block(std::int64_t number, const Batching& batching) const;

 private:
  ModelWithData inputs_;
  TargetMemory memory_;
  std::unique_ptr<Engine> engine_;  // reads the data, so a Workload stays where it is
  int threads_ = 1;
};

}  // namespace seula
