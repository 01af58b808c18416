#include "core/studies/worst_case/flip_search.h"

#include <ATen/ops/cross_entropy_loss.h>
#include <ATen/ops/tensor.h>
#include <ATen/ops/zeros_like.h>
#include <torch/csrc/autograd/autograd.h>

namespace seula {
namespace {

constexpr std::int64_t wordsPerTarget = 256;  // those with the steepest gradients
constexpr std::size_t mostCandidates = 24;

struct Proposal {
  Candidate candidate;
  double gain = 0;  // of the loss, to first order
};

Proposal bestFlipIn(const StoredTensor& tensor, std::uint32_t target, Word exposed,
                    const at::Tensor& gradient, const std::vector<Upset>& earlier) {
  const at::Tensor slopes = gradient.nan_to_num(0, 0, 0).flatten();
  const at::Tensor steepest = std::get<1>(slopes.abs().topk(std::min(wordsPerTarget, slopes.numel())));
  Proposal best;
  for (const std::int64_t position : std::span(steepest.const_data_ptr<std::int64_t>(), steepest.numel())) {
    const auto element = static_cast<std::uint32_t>(position);
    const auto hit = std::ranges::find_if(
        earlier, [&](const Upset& upset) { return upset.target == target && upset.element == element; });
    const Word flipped = hit == earlier.end() ? 0 : hit->toggle;
    const Fault now = tensor.land({.element = element, .toggle = flipped});
    for (const int bit : positionsOf(exposed & ~flipped)) {
      const double change = double{tensor.decode(element, now.after ^ Word{1} << bit)} - now.value;
      const double gain = std::isfinite(change) ? change * slopes.const_data_ptr<float>()[element]
                                                : std::numeric_limits<double>::max();
      if (gain > best.gain) best = {{{target, element, bit}, now.after}, gain};
    }
  }
  return best;
}

}  // namespace

std::vector<Upset> upsetsOf(std::vector<Location> flips) {
  std::ranges::sort(flips);
  std::vector<Upset> upsets;
  for (const auto& [target, element, bit] : flips)
    append(upsets, {.target = target, .element = element, .toggle = Word{1} << bit});
  return upsets;
}

// A sample counts as lost once its class has a tenth of the probability of a guess. Without that bound, the
// search would make wrong answers ever more wrong.
FlipSearch::FlipSearch(const Workload& workload, const MemoryLayout& layout,
                       const std::vector<std::int64_t>& samples, const EngineOptions& options)
    : workload_(workload),
      layout_(layout),
      samples_(at::tensor(samples)),
      labels_(workload.data().hasLabels() ? workload.data().labels().index_select(0, samples_)
                                          : at::zeros_like(samples_)),
      mostLoss_(std::log(10 * workload.graph().classCount())),
      engine_(makeEngine(workload.graph(), std::bind_front(&FlipSearch::batch, this), options,
                         BlockUse::Repeatedly)) {
  if (workload.data().hasLabels()) return;
  for (const Block block : blocks())
    labels_.narrow(0, block.first, block.count).copy_(run(workload.graph(), batch(block)).argmax(1));
}

at::Tensor FlipSearch::batch(Block block) const {
  return workload_.data().batch(samples_.narrow(0, block.first, block.count));
}

std::vector<Block> FlipSearch::blocks() const {
  const std::int64_t size = batchingFor(workload_.graph()).blockSamples;
  std::vector<Block> blocks;
  for (std::int64_t first = 0; first < samples_.numel(); first += size)
    blocks.push_back({first, std::min(size, samples_.numel() - first)});
  return blocks;
}

at::Tensor FlipSearch::lossesOf(const at::Tensor& logits, const at::Tensor& labels) const {
  const at::Tensor losses =
      at::cross_entropy_loss(logits, labels, {}, at::Reduction::None).clamp_max(mostLoss_);
  return losses.masked_fill(logits.isfinite().all(1).logical_not(), mostLoss_);
}

std::optional<std::vector<at::Tensor>> FlipSearch::gradients(const std::vector<Upset>& upsets, Aim aim,
                                                             std::stop_token stop) const {
  const Graph& graph = workload_.graph();
  const Values faulty = withFaults(graph, workload_.memory().lastingFaults(upsets));
  Values tracked = faulty;
  std::vector<at::Tensor> leaves;
  std::vector<at::Tensor> sums;
  for (const StoredTensor& target : workload_.memory().targets()) {
    sums.push_back(at::zeros_like(target.values()));
    leaves.push_back(faulty[target.value()].detach().requires_grad_());
    if (!graph.isRunningStatistic(target.value())) tracked[target.value()] = leaves.back();
  }
  for (const Block block : blocks()) {
    // Lost samples are left out beforehand, since a NaN in one would spoil the whole gradient.
    const at::Tensor labels = labels_.narrow(0, block.first, block.count);
    const at::Tensor all = run(graph, faulty, batch(block), stop);
    if (!all.defined()) return std::nullopt;
    const at::Tensor open =
        (aim == Aim::Loss ? lossesOf(all, labels).lt(mostLoss_ - 1e-4) : all.isfinite().all(1))
            .nonzero()
            .flatten();
    if (open.numel() == 0) continue;
    const at::Tensor logits = run(graph, tracked, batch(block).index_select(0, open), stop);
    if (!logits.defined()) return std::nullopt;
    const at::Tensor own = labels.index_select(0, open).unsqueeze(1);
    const at::Tensor loss =
        (aim == Aim::Loss ? lossesOf(logits, own.flatten())
                          : logits.scatter(1, own, -HUGE_VAL).amax(1, true).sub(logits.gather(1, own)))
            .sum();
    if (!loss.requires_grad()) break;
    for (const auto& [sum, part] :
         std::views::zip(sums, torch::autograd::grad({loss}, leaves, {}, false, false, true))) {
      if (part.defined()) sum += part;
    }
  }
  return sums;
}

std::optional<std::vector<Candidate>> FlipSearch::propose(const std::vector<Location>& flips,
                                                          std::stop_token stop) const {
  const std::vector<Upset> earlier = upsetsOf(flips);
  std::vector<Proposal> proposals;
  for (const Aim aim : {Aim::Loss, Aim::Margin}) {
    const std::optional<std::vector<at::Tensor>> slopes = gradients(earlier, aim, stop);
    if (!slopes) return std::nullopt;
    for (std::uint32_t target = 0; target < slopes->size(); ++target) {
      const Proposal best = bestFlipIn(workload_.memory().targets()[target], target,
                                       layout_.regions()[target].exposed, (*slopes)[target], earlier);
      if (best.gain > 0) proposals.push_back(best);
    }
    if (!proposals.empty()) break;
  }
  std::ranges::stable_sort(proposals, std::greater{}, &Proposal::gain);
  return proposals | std::views::take(mostCandidates) | std::views::transform(&Proposal::candidate) |
         std::ranges::to<std::vector>();
}

std::optional<double> FlipSearch::lossOf(const std::vector<Location>& flips, std::stop_token stop) const {
  const Injection injection = engine_->prepare(workload_.memory().lastingFaults(upsetsOf(flips)));
  double sum = 0;
  for (const Block block : blocks()) {
    const std::optional<Replayed> replayed =
        engine_->replay(block, {&injection, 1}, everyTrial(1, block), stop);
    if (!replayed) return std::nullopt;
    sum += lossesOf(replayed->faulty, labels_.narrow(0, block.first, block.count)).sum().item<double>();
  }
  return sum / static_cast<double>(samples_.numel());
}

}  // namespace seula
