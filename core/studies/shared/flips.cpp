#include "core/studies/shared/flips.h"

#include <ranges>

#include "core/studies/shared/tally.h"

namespace seula {

std::vector<FlipUnit> unitsBySample(std::span<const Flip> flips, const Workload& workload,
                                    const Batching& batching) {
  const auto blockOf = [&](const Flip& flip) { return flip.sample / batching.blockSamples; };
  const auto sameBlock = [&](const Flip& one, const Flip& other) { return blockOf(one) == blockOf(other); };
  std::vector<FlipUnit> units;
  for (const auto ofBlock : flips | std::views::chunk_by(sameBlock)) {
    const std::int64_t count = std::ssize(ofBlock);
    const std::int64_t evenSize = divideUp(count, divideUp(count, batching.unitTrials));
    for (const auto part : ofBlock | std::views::chunk(evenSize)) {
      units.push_back({workload.block(blockOf(part.front()), batching), part});
    }
  }
  return units;
}

std::optional<Records> runFlips(const Workload& workload, const FlipUnit& unit, std::stop_token stop) {
  Records records;
  std::vector<FaultSet> faultSets;
  std::vector<Trial> trials;
  for (const Flip& flip : unit.flips) {
    const Block tried = flip.sample == Flip::everySample ? unit.block : Block{flip.sample, 1};
    for (std::int64_t sample = tried.first; sample < tried.first + tried.count; ++sample) {
      trials.push_back({static_cast<std::uint32_t>(faultSets.size()),
                        static_cast<std::uint32_t>(sample - unit.block.first)});
    }
    faultSets.push_back({workload.memory().targets()[flip.target].flip(flip.element, flip.bit)});
    records.rows.push_back({.number = flip.number,
                            .stratum = Tally::stratumOf(flip.target, flip.bit),
                            .firstSample = tried.first,
                            .outcomes = std::vector<Outcome>(tried.count)});
  }
  const std::optional<Replayed> replayed = workload.engine().replay(unit.block, faultSets, trials, stop);
  if (!replayed) return std::nullopt;
  const std::vector<Outcome> outcomes = outcomesOf(*replayed, trials);
  auto next = outcomes.begin();
  for (auto [row, faults] : std::views::zip(records.rows, faultSets)) {
    row.faults = std::move(faults);
    next = std::ranges::copy_n(next, std::ssize(row.outcomes), row.outcomes.begin()).in;
  }
  return records;
}

}  // namespace seula
