#pragma once

#include <functional>
#include <span>

#include "core/engine/options.h"
#include "core/engine/outcome.h"
#include "core/faults/target_memory.h"

namespace seula {

/// Consecutive samples, whose fault-free activations are computed and kept together.
struct Block {
  std::int64_t first = 0;
  std::int64_t count = 0;

  auto operator<=>(const Block&) const = default;
};

/// Gives a block's samples as the network takes them. Called from several threads.
using SampleSource = std::function<at::Tensor(Block)>;

/// One fault set on one sample.
struct Trial {
  std::uint32_t faultSet = 0;
  std::uint32_t sample = 0;               // counted from the start of the block
  std::span<const Transient> transients;  // as TargetMemory::transients() orders them
};

class ChannelSummaries;
class FaultyWeights;

/// The parameters' faults in a trial: as a list, or already written into weights by Engine::prepare().
struct Injection {
  FaultSet faults;
  std::shared_ptr<const FaultyWeights> written;
};

/// Logits on the CPU, contiguous.
struct Replayed {
  at::Tensor faultFree;          // a row for each sample of the block
  at::Tensor faulty;             // a row for each trial
  std::vector<FaultSet> landed;  // for each trial, what its transients did
};

using Watch = std::function<void(ValueId, const at::Tensor&)>;

/// Runs trials. Any number of threads may call an engine at once, and a result depends only on the call's
/// arguments.
class Engine {
 public:
  virtual ~Engine() = default;

  /// Nothing if stopped. Throws Error if a fault-free logit is not finite. Any `summaries` get a row for each
  /// trial, which means nothing if its logits are not finite.
  virtual std::optional<Replayed> replay(Block block, std::span<const Injection> faultSets,
                                         std::span<const Trial> trials, std::stop_token stop,
                                         ChannelSummaries* summaries = nullptr) = 0;

  /// Runs the whole network on a batch under the same faults and transients, without shortcuts or fault-free
  /// logits. `watch` sees what each layer hands on, and whatever else is computed between layers. Nothing if
  /// stopped.
  virtual std::optional<Replayed> trace(const at::Tensor& samples, const FaultSet& faults,
                                        std::span<const Transient> transients, const Watch& watch,
                                        std::stop_token stop) const = 0;

  /// Does once what would otherwise be done for each block that the faults run on. The result holds a copy of
  /// the layers that they hit.
  virtual Injection prepare(FaultSet faults) const { return {std::move(faults)}; }
};

/// Whether calls will come back to a block after others, which makes it worth keeping.
enum class BlockUse : std::uint8_t { Once, Repeatedly };

/// `graph` is on the CPU. An opaque graph gets the reference engine.
std::unique_ptr<Engine> makeEngine(const Graph& graph, SampleSource samples, const EngineOptions& options,
                                   BlockUse use);

/// How work on a graph is cut up. It follows from the graph alone, so that results do not depend on the
/// machine, and campaigns store it.
struct Batching {
  std::int64_t blockSamples = 1;
  std::int64_t unitTrials = 1;  // about a quarter of a second on the fast engine
};
Batching batchingFor(const Graph& graph);
/// The same for trials of single events, with units large enough to fill the device's batches.
Batching batchingOfEvents(const Graph& graph, const EngineOptions& options);

/// How many threads can each hold a block within the memory budget; at least one.
int affordableThreads(const Graph& graph, const EngineOptions& options);

/// Throws Error unless the memory holds the network with so many samples at work, or with `keptBytes` of
/// them.
void requireMemoryFor(const Graph& graph, std::int64_t samples, double keptBytes = 0);

/// The device with this name. Throws Error if this LibTorch or this machine lacks it.
at::Device availableDevice(const std::string& name);

/// A row of Replayed's logits.
std::span<const float> logitsAt(const at::Tensor& logits, std::int64_t row);
std::vector<Outcome> outcomesOf(const Replayed& replayed, std::span<const Trial> trials);

/// The graph's constants with the faults written into copies of the parameters that they hit.
Values withFaults(const Graph& graph, const FaultSet& faults);

/// `values`, or a copy with the transients that hit this value of the graph. Its rows are those of the trials
/// `rows`, and `landed` is Replayed::landed.
at::Tensor withTransients(const at::Tensor& values, ValueId value, std::span<const Trial> trials,
                          std::span<const std::int64_t> rows, std::span<FaultSet> landed);

/// The block's fault-free logits on the CPU. Throws Error if one is not finite.
at::Tensor checkedFaultFree(const at::Tensor& logits, Block block);

}  // namespace seula
