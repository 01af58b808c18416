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

std::optional<Records> runFlips(const Workload& workload, const FlipUnit& unit, const UpsetsOfFlip& upsetsOf,
                                std::stop_token stop) {
  const TargetMemory& memory = workload.memory();
  Records records;
  std::vector<Injection> faultSets;
  std::vector<std::vector<Transient>> transients;
  std::vector<Trial> trials;
  for (const Flip& flip : unit.flips) {
    const std::vector<Upset> upsets = upsetsOf(flip);
    transients.push_back(memory.transients(upsets));
    const Block tried = flip.sample == Flip::everySample ? unit.block : Block{flip.sample, 1};
    for (std::int64_t sample = tried.first; sample < tried.first + tried.count; ++sample) {
      trials.push_back({static_cast<std::uint32_t>(faultSets.size()),
                        static_cast<std::uint32_t>(sample - unit.block.first), transients.back()});
    }
    faultSets.push_back({memory.lastingFaults(upsets)});
    FaultRow& row =
        records.rows.emplace_back(FaultRow{.number = flip.number,
                                           .stratum = Tally::stratumOf(flip.start.target, flip.start.bit),
                                           .firstSample = tried.first,
                                           .outcomes = std::vector<Outcome>(tried.count)});
    for (const Upset& upset : upsets) {
      const StoredTensor& target = memory.targets()[upset.target];
      if (!target.isTransient()) row.faults.push_back(target.land(upset));
    }
  }
  const std::optional<Replayed> replayed = workload.engine().replay(unit.block, faultSets, trials, stop);
  if (!replayed) return std::nullopt;
  const std::vector<Outcome> outcomes = outcomesOf(*replayed, trials);
  auto next = outcomes.begin();
  for (FaultRow& row : records.rows) {
    row.faults.append_range(replayed->landed[next - outcomes.begin()]);  // as on its first sample
    next = std::ranges::copy_n(next, std::ssize(row.outcomes), row.outcomes.begin()).in;
  }
  return records;
}

}  // namespace seula
