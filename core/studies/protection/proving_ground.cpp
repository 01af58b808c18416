#include "core/studies/protection/proving_ground.h"

#include <ATen/ops/tensor.h>

#include "core/support/messages.h"

namespace seula {
namespace {

using Purpose = RandomStream::Purpose;

std::int64_t searchSamplesOf(const Settings& settings, const Workload& workload) {
  if (workload.data().size() < 2)
    fail(Text::tr("A search needs two samples at least: one to search on, and one to test on."));
  const auto usual =
      static_cast<std::int64_t>(std::clamp(2e10 / workload.graph().macsPerSample(), 64.0, 1000.0));
  return std::min(settings.find<std::int64_t>("study.search_samples").value_or(usual),
                  workload.data().size() / 2);
}

}  // namespace

ProvingGround::ProvingGround(const Settings& settings, const Workload& workload, const EngineOptions& options)
    : settings_(settings),
      workload_(workload),
      order_(RandomStream(settings.integer("seed"), Purpose::Split, 0).permutation(workload.data().size())),
      searchSamples_(searchSamplesOf(settings, workload)),
      engine_(makeEngine(
          workload.graph(),
          [this](Block block) {
            return workload_.data().batch(at::tensor(at::ArrayRef(order_).slice(block.first, block.count)));
          },
          options, BlockUse::Repeatedly)) {}

RandomStream ProvingGround::streamOf(bool isHeldOut, std::int64_t draw, std::uint32_t target) const {
  return {static_cast<std::uint64_t>(settings_.integer("seed")), isHeldOut ? Purpose::Draw : Purpose::Search,
          static_cast<std::uint64_t>(draw) << 24 | target};
}

std::vector<Upset> ProvingGround::searchUpsets(std::uint32_t target, double ber, std::int64_t draw) const {
  std::vector<Upset> upsets;
  RandomStream random = streamOf(false, draw, target);
  upsetSourceFor(settings_, describeTargets(workload_.memory())).draw(target, ber, random, upsets);
  return upsets;
}

std::vector<Block> ProvingGround::blocksOf(const Draws& draws, std::int64_t draw) const {
  const std::int64_t first = draws.areHeldOut ? searchSamples_ : 0;
  const std::int64_t samples = draws.areHeldOut ? std::ssize(order_) - first : searchSamples_;
  // Equal ones, so that all images weigh alike.
  const std::int64_t all = divideUp(samples, batchingFor(workload_.graph()).blockSamples);
  const std::int64_t taken = std::min(all, divideUp(draws.samplesEach * all, samples));
  std::vector<Block> blocks;
  for (std::int64_t turn = draw * taken; turn < (draw + 1) * taken; ++turn) {
    const std::int64_t start = turn % all * samples / all;
    blocks.push_back({first + start, (turn % all + 1) * samples / all - start});
  }
  return blocks;
}

bool ProvingGround::run(const Draws& draws, const Visitor& visit, std::stop_token stop) const {
  const TargetMemory memory = workload_.memory().guarded(draws.coding, draws.masks);
  const std::vector<TargetInfo> targets = describeTargets(memory);
  const UpsetSource source = upsetSourceFor(settings_, targets);
  std::vector<Upset> upsets;
  for (std::int64_t draw = draws.first; draw < draws.first + draws.count; ++draw) {
    upsets.clear();
    for (std::uint32_t target = 0; target < targets.size() && !stop.stop_requested(); ++target) {
      if (draws.target && draws.target != target && !targets[target].isCheckOf(targets[*draws.target]))
        continue;
      RandomStream random = streamOf(draws.areHeldOut, draw, target);
      source.draw(target, draws.ber, random, upsets);
    }
    if (stop.stop_requested()) return false;
    const Injection injection = engine_->prepare(memory.lastingFaults(upsets));
    for (const Block block : blocksOf(draws, draw)) {
      const std::vector<Trial> trials = everyTrial(1, block);
      const std::optional<Replayed> replayed = engine_->replay(block, {&injection, 1}, trials, stop);
      if (!replayed) return false;
      for (Answer& answer : answersOf(*replayed, trials, block)) {
        answer.sample = order_[answer.sample];
        visit(draw, answer);
      }
    }
  }
  return true;
}

}  // namespace seula
