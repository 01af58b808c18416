#include "core/engine/fast_engine.h"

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

Plan makePlan(const Graph& graph, at::Device device) {
  computeOnThisThread();  // oneDNN fixes a primitive's threads when it creates it
  return Plan(graph.to(device));
}

}  // namespace

/// Trials of one group can share a batch.
struct FastEngine::Group {
  bool sharesFaults = false;
  std::uint32_t id = 0;  // of the fault set if they share one, else of the parameter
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

FastEngine::Group FastEngine::groupOf(const FaultSet& faults, std::uint32_t position) const {
  if (faults.size() != 1) return {true, position};
  const Fault& fault = faults.front();
  // Whether an infinite weight meets the zeros of the padding is up to the convolution's own kernel.
  const bool finite = std::isfinite(fault.value - originals_[fault.parameter][fault.element]);
  if (!finite || plan_.entries[fault.parameter].kind == Entry::Kind::Dense) return {true, position};
  return {false, fault.parameter, std::abs(fault.value) > extremeValue};
}

std::optional<Replayed> FastEngine::replay(Block block, std::span<const FaultSet> faultSets,
                                           std::span<const Trial> trials, std::stop_token stop) {
  computeOnThisThread();
  const c10::InferenceMode noAutograd;
  const GoldenCache::Pointer golden =
      cache_.get(block, [&] { return GoldenBlock::compute(plan_, samples_(block).to(device_), stop); });
  if (!golden) return std::nullopt;
  const at::Tensor faultFree = checkedFaultFree((*golden)[plan_.graph.output], block);
  const at::Tensor logits = golden->rows(plan_.graph.output, tensorFrom(trials, &Trial::sample, device_));

  std::map<Group, std::vector<std::uint32_t>> rowsOfGroup;
  for (std::uint32_t row = 0; row < trials.size(); ++row) {
    const FaultSet& faults = faultSets[trials[row].faultSet];
    if (!faults.empty()) rowsOfGroup[groupOf(faults, trials[row].faultSet)].push_back(row);
  }
  const auto sampleOf = [&](std::uint32_t row) { return trials[row].sample; };
  std::vector<Fault> ownFaults;
  for (auto& [group, groupRows] : rowsOfGroup) {
    std::ranges::stable_sort(groupRows, {}, sampleOf);  // neighbours then read the same activations
    const FaultSet& first = faultSets[trials[groupRows.front()].faultSet];
    const std::uint32_t parameter = std::ranges::min(first, {}, &Fault::parameter).parameter;
    for (const auto rows : groupRows | std::views::chunk(plan_.entries[parameter].batchTrials)) {
      TrialBatch batch(plan_, *golden, tensorFrom(rows, sampleOf, device_),
                       tensorFrom(rows, std::identity{}, device_));
      if (group.sharesFaults) {
        batch.injectShared(first);
      } else {
        ownFaults.clear();
        for (const std::uint32_t row : rows) ownFaults.push_back(faultSets[trials[row].faultSet].front());
        batch.injectEach(ownFaults, originals_[parameter]);
      }
      if (!batch.finish(logits, stop)) return std::nullopt;
    }
  }
  return Replayed{faultFree, logits.cpu()};
}

}  // namespace seula
