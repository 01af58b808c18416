#include "core/engine/fast_engine.h"

#include <ATen/ops/arange.h>
#include <c10/core/InferenceMode.h>

#include <cmath>
#include <map>

#include "core/engine/index_tensor.h"
#include "core/engine/trial_batch.h"
#include "core/graph/threads.h"

namespace seula {
namespace {

// One trial near overflow sends its whole batch down the unfolded path, so the likely ones are kept apart.
constexpr float extremeValue = 1e9F;
constexpr std::size_t mostOwnFaults = 16;  // each costs a pass over a plane

Plan makePlan(const Graph& graph, at::Device device) {
  computeOnThisThread();  // oneDNN fixes a primitive's threads when it creates it
  return Plan(graph.to(device));
}

}  // namespace

/// Trials of one group can share a batch.
struct FastEngine::Group {
  enum class Kind : std::uint8_t {
    OwnFaults,      // `id` is their parameter
    SharedFaults,   // `id` is the fault set
    TransientsOnly  // `id` is the first value that they hit
  };
  Kind kind = Kind::OwnFaults;
  std::size_t id = 0;
  std::size_t faultsEach = 0;
  bool isExtreme = false;

  auto operator<=>(const Group&) const = default;
};

FastEngine::FastEngine(const Graph& graph, at::Device device, SampleSource samples,
                       GoldenCache::Limits limits)
    : onHost_(graph),
      device_(device),
      plan_(makePlan(graph, device)),
      samples_(std::move(samples)),
      cache_(limits) {
  for (std::size_t parameter = 0; parameter < graph.parameters.size(); ++parameter) {
    const at::Tensor& tensor = onHost_.tensorOf(parameter);
    originals_.emplace_back(tensor.const_data_ptr<float>(), tensor.numel());
  }
}

bool FastEngine::startsInOneChannel(const FaultSet& faults) const {
  const std::uint32_t parameter = faults.front().parameter;
  const Entry& entry = plan_.entries[parameter];
  const std::size_t most = entry.kind == Entry::Kind::Weight ? mostOwnFaults : 1;
  if (entry.kind == Entry::Kind::Dense || faults.size() > most) return false;
  const auto channelOf = [&](const Fault& fault) {
    return faults.size() == 1 ? 0 : plan_.steps[entry.step].layer->locate(fault.element).output;
  };
  return std::ranges::all_of(faults, [&](const Fault& fault) {
    // Whether an infinite weight meets the zeros of the padding is up to the convolution's own kernel, and
    // so is the order in which two huge products are summed.
    const float bound = faults.size() == 1 ? std::numeric_limits<float>::max() : extremeValue;
    return fault.parameter == parameter && channelOf(fault) == channelOf(faults.front()) &&
           std::abs(fault.value - originals_[parameter][fault.element]) <= bound;
  });
}

FastEngine::Group FastEngine::groupOf(const Injection& injection, const Trial& trial) const {
  const FaultSet& faults = injection.faults;
  if (!injection.written && faults.empty())
    return {Group::Kind::TransientsOnly, trial.transients.front().tensor->value()};
  if (injection.written || !trial.transients.empty() || !startsInOneChannel(faults))
    return {Group::Kind::SharedFaults, trial.faultSet};
  return {Group::Kind::OwnFaults, faults.front().parameter, faults.size(),
          std::abs(faults.front().value) > extremeValue};
}

std::map<FastEngine::Group, std::vector<std::uint32_t>> FastEngine::grouped(
    std::span<const Injection> faultSets, std::span<const Trial> trials) const {
  std::map<Group, std::vector<std::uint32_t>> rowsOfGroup;
  for (std::uint32_t row = 0; row < trials.size(); ++row) {
    const Injection& injection = faultSets[trials[row].faultSet];
    if (injection.written || !injection.faults.empty() || !trials[row].transients.empty())
      rowsOfGroup[groupOf(injection, trials[row])].push_back(row);
  }
  return rowsOfGroup;
}

std::shared_ptr<const FaultyWeights> FastEngine::sharedWeights(const Group& group,
                                                               std::span<const Injection> faultSets) const {
  if (group.kind != Group::Kind::SharedFaults) return nullptr;
  const Injection& shared = faultSets[group.id];
  return shared.written ? shared.written : std::make_shared<FaultyWeights>(plan_, shared.faults);
}

std::int64_t FastEngine::batchSizeOf(const Group& group, const FaultyWeights* weights) const {
  // Shared faults run on packed layers alone, whose calls cost little: the cache matters more.
  if (weights) return divideUp(plan_.steps[weights->firstStep()].batchTrials, 8);
  if (group.kind == Group::Kind::OwnFaults) return plan_.steps[plan_.entries[group.id].step].batchTrials;
  return std::ranges::find(plan_.steps, group.id, &Step::output)->batchTrials;
}

Injection FastEngine::prepare(FaultSet faults) const {
  if (faults.empty() || startsInOneChannel(faults)) return {std::move(faults)};
  computeOnThisThread();
  const c10::InferenceMode noAutograd;
  return {.written = std::make_shared<FaultyWeights>(plan_, faults)};
}

// Fault-free activations would save such trials less than computing them costs.
bool FastEngine::startsAtInput(const Group& group, std::span<const Injection> faultSets) const {
  if (group.kind != Group::Kind::SharedFaults || !faultSets[group.id].written) return false;
  return faultSets[group.id].written->firstStep() <= plan_.steps.size() / 32;
}

std::pair<GoldenCache::Pointer, at::Tensor> FastEngine::faultFreeRun(Block block, bool needsActivations,
                                                                     std::stop_token stop) {
  const auto samples = [&] { return samples_(block).to(device_); };
  at::Tensor logits;
  if (const std::scoped_lock lock(mutex_); !needsActivations && logits_.contains(block))
    logits = logits_[block];
  if (logits.defined()) return {GoldenBlock::ofInput(plan_, samples()), logits};

  const GoldenCache::Pointer golden =
      cache_.get(block, [&] { return GoldenBlock::compute(plan_, samples(), stop); });
  if (!golden) return {};
  logits = checkedFaultFree((*golden)[plan_.graph.output], block);
  if (const std::scoped_lock lock(mutex_); !needsActivations) logits_[block] = logits;
  return {golden, logits};
}

std::optional<Replayed> FastEngine::trace(const at::Tensor& samples, const FaultSet& faults,
                                          std::span<const Transient> transients, const Watch& watch,
                                          std::stop_token stop) const {
  computeOnThisThread();
  const c10::InferenceMode noAutograd;
  const GoldenCache::Pointer input = GoldenBlock::ofInput(plan_, samples.to(device_));
  const at::Tensor rows = at::arange(samples.size(0), at::device(device_).dtype(at::kLong));
  const std::vector<Trial> trials(samples.size(0), {.transients = transients});
  const FaultyWeights weights(plan_, faults);
  Replayed replayed{{},
                    at::empty({samples.size(0), plan_.graph.classCount()}, device_),
                    std::vector<FaultSet>(trials.size())};
  TrialBatch batch(plan_, *input, rows, rows);
  batch.injectShared(weights);
  batch.injectTransients(trials, replayed.landed);
  batch.startAtInput();
  batch.watch(watch);
  if (!batch.finish(replayed.faulty, stop)) return std::nullopt;
  replayed.faulty = replayed.faulty.cpu();
  return replayed;
}

std::optional<Replayed> FastEngine::replay(Block block, std::span<const Injection> faultSets,
                                           std::span<const Trial> trials, std::stop_token stop,
                                           ChannelSummaries* summaries) {
  computeOnThisThread();
  const c10::InferenceMode noAutograd;
  std::map<Group, std::vector<std::uint32_t>> rowsOfGroup = grouped(faultSets, trials);
  const bool allStartAtInput = !summaries && !rowsOfGroup.empty() &&
                               std::ranges::all_of(rowsOfGroup | std::views::keys, [&](const Group& group) {
                                 return startsAtInput(group, faultSets);
                               });
  const auto [golden, faultFree] = faultFreeRun(block, !allStartAtInput, stop);
  if (!golden) return std::nullopt;
  const at::Tensor samples = tensorFrom(trials, &Trial::sample, at::kCPU);
  const at::Tensor logits = faultFree.index_select(0, samples).to(device_);
  if (summaries) summaries->startFrom([&](ValueId value) { return (*golden)[value]; }, samples);
  std::vector<FaultSet> landed(trials.size());
  const auto sampleOf = [&](std::uint32_t row) { return trials[row].sample; };
  const auto faultsOf = [&](std::uint32_t row) { return &faultSets[trials[row].faultSet].faults; };
  for (auto& [group, groupRows] : rowsOfGroup) {
    std::ranges::stable_sort(groupRows, {}, sampleOf);  // neighbours then read the same activations
    const std::shared_ptr<const FaultyWeights> weights = sharedWeights(group, faultSets);
    for (const auto rows : groupRows | std::views::chunk(batchSizeOf(group, weights.get()))) {
      TrialBatch batch(plan_, *golden, tensorFrom(rows, sampleOf, device_),
                       tensorFrom(rows, std::identity{}, device_));
      if (group.kind == Group::Kind::OwnFaults) {
        batch.injectEach(rows | std::views::transform(faultsOf) | std::ranges::to<std::vector>(),
                         originals_[group.id]);
      } else {
        if (weights) batch.injectShared(*weights);
        batch.injectTransients(trials, landed);
        if (allStartAtInput) batch.startAtInput();
      }
      batch.summariseInto(summaries);
      if (!batch.finish(logits, stop)) return std::nullopt;
    }
  }
  return Replayed{faultFree, logits.cpu(), std::move(landed)};
}

}  // namespace seula
