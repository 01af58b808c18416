#include <algorithm>
#include <ranges>
#include <set>

#include "core/studies/instructions/selection.h"

namespace seula {
namespace {

constexpr std::size_t mostSeeds = 300;
constexpr std::size_t largestChain = 64;
constexpr int longestChain = 8;

using Group = std::set<int>;

/// Adds what the seed's result reaches in one step, two, ..., or what reaches it.
void addChains(const GuardCosts& costs, int seed, bool forwards, std::set<Group>& groups) {
  Group chain{seed};
  for (int step = 0; step < longestChain && chain.size() < largestChain; ++step) {
    for (const int member : Group(chain)) {
      for (const int next :
           forwards ? costs.usersOf(member) : costs.profile().instructions[member].operands) {
        // A user that runs less often is a cheap place for the check.
        const std::vector<std::int64_t>& runs = costs.profile().runs;
        if (next >= 0 && costs.canBeGuarded(next) && 2 * runs[next] >= runs[seed] &&
            runs[next] <= 2 * runs[seed])
          chain.insert(next);
      }
    }
    groups.insert(chain);
  }
}

/// The sets that may be added in one step: single instructions, chains from the weightiest, blocks and loops.
std::set<Group> groupsFor(const Selection& selection) {
  const GuardCosts& costs = selection.costs;
  std::vector<int> seeds;
  std::map<int, Group> byBlock;
  std::map<int, Group> byLoop;
  for (const auto [number, facts] : costs.profile().instructions | std::views::enumerate) {
    if (costs.profile().runs[number] == 0 || !costs.canBeGuarded(static_cast<int>(number))) continue;
    seeds.push_back(static_cast<int>(number));
    byBlock[facts.block].insert(seeds.back());
    byLoop[facts.loop].insert(seeds.back());
  }
  std::set<Group> groups(std::from_range, byBlock | std::views::values);
  groups.insert_range(byLoop | std::views::values);
  std::ranges::stable_sort(seeds, std::greater{}, [&](int number) { return selection.worth[number]; });
  for (const int seed : seeds | std::views::take(10 * mostSeeds)) groups.insert(Group{seed});
  for (const int seed : seeds | std::views::take(mostSeeds)) {
    for (const bool forwards : {true, false}) addChains(costs, seed, forwards, groups);
  }
  return groups;
}

struct Move {
  std::vector<int> members;
  std::vector<int> affected;  // those whose checks may change: they and their operands
};

struct Gain {
  double worth = 0;
  std::int64_t cost = 0;

  double rate() const { return worth / static_cast<double>(std::max<std::int64_t>(cost, 1)); }
};

Gain gainOf(const Selection& selection, const Move& move, std::vector<bool>& guarded) {
  Gain gain;
  std::vector<int> added;
  for (const int number : move.members) {
    if (!guarded[number]) gain.worth += selection.worth[added.emplace_back(number)];
  }
  if (added.empty()) return gain;
  for (const int number : move.affected) gain.cost -= selection.costs.among(number, guarded);
  for (const int number : added) guarded[number] = true;
  for (const int number : move.affected) gain.cost += selection.costs.among(number, guarded);
  for (const int number : added) guarded[number] = false;
  return gain;
}

/// Adds the move with the most worth for its cost, while one fits.
Hardening completed(const Selection& selection, const std::vector<Move>& moves,
                    const std::vector<int>& start) {
  // What is worth less than this would only add code.
  const double negligible = 1e-5 * std::ranges::fold_left(selection.worth, 0.0, std::plus{});
  const GuardCosts& costs = selection.costs;
  std::vector<bool> guarded(selection.worth.size());
  for (const int number : start) guarded[number] = true;
  for (std::int64_t left = selection.budget - costs.costOf(costs.planOf(guarded, true));;) {
    const Move* best = nullptr;
    Gain bestGain;
    for (const Move& move : moves) {
      const Gain gain = gainOf(selection, move, guarded);
      if (gain.worth > negligible && gain.cost <= left && gain.rate() > bestGain.rate())
        std::tie(best, bestGain) = std::pair(&move, gain);
    }
    if (!best) return costs.planOf(guarded, true);
    for (const int number : best->members) guarded[number] = true;
    left -= bestGain.cost;
  }
}

}  // namespace

Hardening Selection::byChains() const {
  std::vector<Move> moves;
  for (const Group& group : groupsFor(*this)) {
    Group affected = group;
    for (const int member : group) affected.insert_range(costs.profile().instructions[member].operands);
    affected.erase(InstructionFacts::none);
    moves.push_back({{group.begin(), group.end()}, {affected.begin(), affected.end()}});
  }
  // Greed can leave room that nothing fits into, which the knapsack does not.
  return std::ranges::max({completed(*this, moves, {}), completed(*this, moves, byKnapsack().guarded)}, {},
                          [this](const Hardening& plan) {
                            return std::ranges::fold_left(plan.guarded, 0.0, [this](double sum, int number) {
                              return sum + worth[number];
                            });
                          });
}

}  // namespace seula
