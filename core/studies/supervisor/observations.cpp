#include "core/studies/supervisor/observations.h"

#include <ATen/ops/cat.h>
#include <ATen/ops/empty.h>
#include <ATen/ops/tensor.h>

namespace seula {
namespace {

constexpr std::int64_t mostChannels = 4096;  // 16 KiB a row

std::int64_t channelsOf(std::span<const LayerOutput> layers) {
  return std::ranges::fold_left(layers | std::views::transform(&LayerOutput::channels), 0, std::plus{});
}

}  // namespace

std::vector<LayerOutput> watchedLayers(const Graph& graph) {
  std::vector<LayerOutput> all = summarisableLayers(graph);
  std::erase_if(all, [&](const LayerOutput& layer) {
    // Where the model file's own tensor does not have the samples first, no exported supervisor could read
    // it.
    const Node& node = *std::ranges::find(graph.nodes, layer.value, &Node::output);
    return layer.channels() > mostChannels ||
           (node.runsBySample() && node.sampleAxes.back() == SampleAxis::Added);
  });
  for (std::int64_t spacing = 1;; ++spacing) {
    auto chosen = all | std::views::reverse | std::views::stride(spacing) | std::ranges::to<std::vector>();
    std::ranges::reverse(chosen);
    if (channelsOf(chosen) <= mostChannels) return chosen;
  }
}

at::Tensor observationsOf(const at::Tensor& logits, const ChannelSummaries& summaries) {
  return at::cat({logits, summaries.means()}, 1);
}

Observations::Observations(const Workload& workload, Batching batching, std::vector<RowKind> faultFree,
                           std::vector<FaultyRow> faulty, bool withMeans)
    : workload_(workload),
      layers_(watchedLayers(workload.graph())),
      images_(std::ssize(faultFree)),
      faulty_(std::move(faulty)),
      kinds_(std::move(faultFree)) {
  kinds_.append_range(faulty_ | std::views::transform(&FaultyRow::kind));
  std::vector<std::vector<std::int64_t>> byBlock(workload.blockCount(batching));
  for (std::int64_t row = 0; row < std::ssize(kinds_); ++row)
    byBlock[imageOf(row) / batching.blockSamples].push_back(row);
  for (const auto [number, rows] : byBlock | std::views::enumerate) {
    for (const auto some : rows | std::views::chunk(batching.unitTrials))
      pieces_.emplace_back(workload.block(number, batching), std::ranges::to<std::vector>(some));
  }
  seen_ =
      at::empty({std::ssize(kinds_), workload.graph().classCount() + (withMeans ? channelsOf(layers_) : 0)});
  peaks_ = at::empty({std::ssize(kinds_), std::ssize(layers_) + 1});
}

std::optional<std::vector<FaultRow>> Observations::compute(std::int64_t piece, std::stop_token stop) {
  Piece& own = pieces_[piece];
  const std::scoped_lock lock(own.computing);
  if (!own.result) own.result = run(own, stop);
  return own.result;
}

bool Observations::complete(std::stop_token stop) {
  // First those that no other thread is at, so that the threads share the work.
  for (Piece& piece : pieces_) {
    if (const std::unique_lock lock(piece.computing, std::try_to_lock);
        lock && !piece.result && !stop.stop_requested())
      piece.result = run(piece, stop);
  }
  return std::ranges::all_of(pieces_, [&](Piece& piece) {
    const std::scoped_lock lock(piece.computing);
    if (!piece.result && !stop.stop_requested()) piece.result = run(piece, stop);
    return piece.result.has_value();
  });
}

std::optional<std::vector<FaultRow>> Observations::run(const Piece& piece, std::stop_token stop) {
  std::vector<Injection> faultSets;
  std::vector<Trial> trials;
  for (const std::int64_t row : piece.rows) {
    trials.push_back({static_cast<std::uint32_t>(faultSets.size()),
                      static_cast<std::uint32_t>(imageOf(row) - piece.block.first)});
    faultSets.push_back(
        {row < images_ ? FaultSet() : workload_.memory().lastingFaults(faulty_[row - images_].upsets)});
  }
  ChannelSummaries summaries(layers_, std::ssize(trials));
  const std::optional<Replayed> replayed =
      workload_.engine().replay(piece.block, faultSets, trials, stop, &summaries);
  if (!replayed) return std::nullopt;
  const at::Tensor rows = at::tensor(piece.rows);
  const at::Tensor& logits = replayed->faulty;
  seen_.index_copy_(0, rows, observationsOf(logits, summaries).slice(1, 0, seen_.size(1)));
  peaks_.index_copy_(0, rows, at::cat({summaries.peaks(), logits.abs().amax(1, true)}, 1));

  std::vector<FaultRow> stored;
  for (const auto& [row, injection, outcome] :
       std::views::zip(piece.rows, faultSets, outcomesOf(*replayed, trials))) {
    if (row < images_) continue;
    if (!isInDataSet(kinds_[row]) && isFailure(outcome)) kinds_[row] = RowKind::SeveralError;
    if (isNonFinite(outcome)) kinds_[row] = RowKind::NonFinite;
    stored.push_back({.number = row - images_,
                      .stratum = std::to_underlying(kinds_[row]),
                      .firstSample = imageOf(row),
                      .faults = injection.faults,
                      .outcomes = {outcome}});
  }
  return stored;
}

}  // namespace seula
