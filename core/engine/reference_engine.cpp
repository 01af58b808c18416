#include "core/engine/reference_engine.h"

#include <c10/core/InferenceMode.h>

#include <map>

#include "core/engine/channel_summaries.h"
#include "core/engine/index_tensor.h"
#include "core/graph/threads.h"

namespace seula {

std::optional<Replayed> ReferenceEngine::replay(Block block, std::span<const Injection> faultSets,
                                                std::span<const Trial> trials, std::stop_token stop,
                                                ChannelSummaries* summaries) {
  computeOnThisThread();
  const c10::InferenceMode noAutograd;
  const at::Tensor samples = samples_(block).to(graph_.device());
  const at::Tensor faultFree = run(graph_, graph_.constants, samples, stop);
  if (!faultFree.defined()) return std::nullopt;
  Replayed replayed{checkedFaultFree(faultFree, block), at::empty({std::ssize(trials), graph_.classCount()}),
                    std::vector<FaultSet>(trials.size())};

  std::map<std::uint32_t, std::vector<std::int64_t>> rowsOfFaultSet;
  for (std::int64_t row = 0; row < std::ssize(trials); ++row)
    rowsOfFaultSet[trials[row].faultSet].push_back(row);
  for (const auto& [faultSet, rows] : rowsOfFaultSet) {
    const at::Tensor chosen = tensorFrom(rows, [&](auto row) { return trials[row].sample; }, graph_.device());
    const at::Tensor positions = tensorFrom(rows, std::identity{}, at::kCPU);
    const at::Tensor logits =
        run(graph_, withFaults(graph_, faultSets[faultSet].faults), samples.index_select(0, chosen), stop,
            [&](ValueId value, at::Tensor& tensor) {
              tensor = withTransients(tensor, value, trials, rows, replayed.landed);
              if (summaries) summaries->record(value, tensor, positions);
            });
    if (!logits.defined()) return std::nullopt;
    replayed.faulty.index_copy_(0, positions, logits.cpu());
  }
  return replayed;
}

std::optional<Replayed> ReferenceEngine::trace(const at::Tensor& samples, const FaultSet& faults,
                                               std::span<const Transient> transients, const Watch& watch,
                                               std::stop_token stop) const {
  computeOnThisThread();
  const c10::InferenceMode noAutograd;
  const std::vector<Trial> trials(samples.size(0), {.transients = transients});
  const auto rows = std::views::iota(std::int64_t{0}, samples.size(0)) | std::ranges::to<std::vector>();
  std::vector<FaultSet> landed(trials.size());
  const at::Tensor logits = run(graph_, withFaults(graph_, faults), samples.to(graph_.device()), stop,
                                [&](ValueId value, at::Tensor& tensor) {
                                  tensor = withTransients(tensor, value, trials, rows, landed);
                                  watch(value, tensor);
                                });
  if (!logits.defined()) return std::nullopt;
  return Replayed{{}, logits.cpu().contiguous(), std::move(landed)};
}

}  // namespace seula
