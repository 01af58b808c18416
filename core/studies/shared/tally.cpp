#include "core/studies/shared/tally.h"

#include "core/studies/shared/fault_space.h"
#include "core/studies/shared/json_state.h"
#include "core/studies/shared/workload.h"

namespace seula {

Counts& Counts::operator+=(const Counts& other) {
  faults += other.faults;
  trials += other.trials;
  failures += other.failures;
  squares += other.squares;
  return *this;
}

void to_json(nlohmann::json& json, const Counts& counts) {
  json = {counts.faults, counts.trials, counts.failures, counts.squares};
}
void from_json(const nlohmann::json& json, Counts& counts) {
  counts = {json.at(0), json.at(1), json.at(2), json.at(3)};
}

Tally::Tally(const Workload& workload, const MemoryLayout& layout)
    : classNames(workload.classNames()),
      samples(workload.data().size()),
      saturated(workload.memory().saturated()) {
  for (const auto& [target, region] : std::views::zip(describeTargets(workload.memory()), layout.regions())) {
    targets.push_back({target, region.exposed, std::vector<Counts>(region.width),
                       std::vector<Counts>(workload.data().hasLabels() ? classNames.size() : 0)});
  }
}

TrialFilter Tally::filterFor(const TargetTally* target, std::optional<std::size_t> bit) const {
  return {(target ? -mostBits : 0) | (bit ? mostBits - 1 : 0),
          stratumOf(target ? target - targets.data() : 0, static_cast<int>(bit.value_or(0)))};
}

void Tally::add(const FaultRow& row, const Workload& workload, std::int64_t earlier) {
  TargetTally& target = targets[row.stratum / mostBits];
  Counts& cell = target.byBit[bitOf(row)];
  const std::int64_t added = std::ssize(row.outcomes);
  cell += {.faults = earlier == 0 ? 1 : 0, .trials = added, .squares = added * (added + 2 * earlier)};
  std::int64_t sample = row.firstSample;
  for (const Outcome outcome : row.outcomes) {
    const std::int64_t failed = isFailure(outcome) ? 1 : 0;
    cell.failures += failed;
    ++outcomes.at(static_cast<std::size_t>(outcome));
    if (const std::optional<std::int64_t> label = workload.data().label(sample++))
      target.byClass[target.stratumAt(bitOf(row)) * classNames.size() + *label] += {1, 1, failed, 1};
  }
}

Counts Tally::total() const {
  Counts total;
  for (const TargetTally& target : targets) {
    for (const Counts& cell : target.byBit) total += cell;
  }
  return total;
}

Tally& Tally::operator+=(const Tally& other) {
  for (auto [target, added] : std::views::zip(targets, other.targets)) {
    addEach(target.byBit, added.byBit);
    addEach(target.byClass, added.byClass);
  }
  for (auto [count, added] : std::views::zip(outcomes, other.outcomes)) count += added;
  return *this;
}

std::string addTalliedShard(const std::string& state, const std::string& shard) {
  nlohmann::json sum = nlohmann::json::parse(state);
  sum["tally"] = sum.at("tally").get<Tally>() += nlohmann::json::parse(shard).at("tally").get<Tally>();
  return sum.dump();
}

}  // namespace seula
