#include "core/studies/instructions/selection.h"

#include <algorithm>
#include <ranges>

#include "core/faults/random.h"
#include "core/studies/shared/allocation.h"

namespace seula {
namespace {

constexpr std::size_t population = 40;
constexpr int generations = 100;

std::vector<int> candidatesIn(const GuardCosts& costs) {
  const auto isCandidate = [&](int number) {
    return costs.profile().isSite(number) && costs.canBeGuarded(number);
  };
  return std::views::iota(0, costs.profile().size()) | std::views::filter(isCandidate) |
         std::ranges::to<std::vector>();
}

struct BasicBlock {
  std::vector<int> instructions;
  std::int64_t cost = 0;
  double worth = 0;
};

struct Chromosome {
  std::vector<bool> genes;  // by block
  double fitness = 0;
};

/// Drops blocks at random until the rest fit.
Chromosome repaired(const std::vector<bool>& genes, const std::vector<BasicBlock>& blocks,
                    std::int64_t budget, RandomStream& random) {
  Chromosome result{std::vector<bool>(genes.size())};
  for (const std::int64_t block : random.permutation(std::ssize(blocks))) {
    if (!genes[block] || blocks[block].cost > budget) continue;
    budget -= blocks[block].cost;
    result.genes[block] = true;
    result.fitness += blocks[block].worth;
  }
  return result;
}

/// Of two parents that have each won a tournament, by uniform crossover and mutation.
std::vector<bool> offspring(const std::vector<Chromosome>& parents, RandomStream& random) {
  const auto winner = [&]() -> const Chromosome& {
    const Chromosome& one = parents[random.below(std::ssize(parents))];
    const Chromosome& other = parents[random.below(std::ssize(parents))];
    return one.fitness >= other.fitness ? one : other;
  };
  std::vector<bool> genes = winner().genes;
  const Chromosome& father = winner();
  for (std::size_t block = 0; block < genes.size(); ++block) {
    if (random.below(2) == 0) genes[block] = father.genes[block];
    if (random.below(std::ssize(genes)) == 0) genes[block].flip();
  }
  return genes;
}

}  // namespace

Hardening Selection::byKnapsack() const {
  std::vector<int> items = candidatesIn(costs);
  std::erase_if(items, [this](int number) { return worth[number] <= 0 || costs.alone(number) > budget; });
  std::ranges::stable_sort(items, std::greater{}, [this](int number) { return worth[number]; });
  std::vector<std::vector<Option>> options;
  options.reserve(items.size());
  for (const int number : items) options.push_back({{0, worth[number]}, {costs.alone(number), 0}});
  // The table has a row for each instruction.
  const std::int64_t mostPlans = std::clamp<std::int64_t>(2'000'000 / (std::ssize(items) + 1), 200, 5000);
  std::vector<bool> guarded(worth.size());
  for (const auto [number, option] : std::views::zip(items, cheapestHarm(options, budget, mostPlans)))
    guarded[number] = option == 1;
  return costs.planOf(guarded, false);
}

Hardening Selection::atRandom(RandomStream& random) const {
  const std::vector<int> items = candidatesIn(costs);
  std::vector<bool> guarded(worth.size());
  std::int64_t left = budget;
  for (const std::int64_t item : random.permutation(std::ssize(items))) {
    if (costs.alone(items[item]) > left) continue;
    left -= costs.alone(items[item]);
    guarded[items[item]] = true;
  }
  return costs.planOf(guarded, false);
}

Hardening Selection::byGeneticBlocks(RandomStream& random) const {
  std::map<int, BasicBlock> byNumber;
  for (const int number : candidatesIn(costs)) {
    BasicBlock& block = byNumber[costs.profile().instructions[number].block];
    block.instructions.push_back(number);
    block.cost += costs.alone(number);
    block.worth += worth[number];
  }
  const auto blocks = byNumber | std::views::values | std::ranges::to<std::vector>();
  std::vector<Chromosome> all(population);
  for (Chromosome& each : all) each = repaired(std::vector(blocks.size(), true), blocks, budget, random);
  for (int generation = 0; generation < generations; ++generation) {
    std::vector next{std::ranges::max(all, {}, &Chromosome::fitness)};
    while (next.size() < population) next.push_back(repaired(offspring(all, random), blocks, budget, random));
    all = std::move(next);
  }
  const Chromosome best = std::ranges::max(all, {}, &Chromosome::fitness);
  std::vector<bool> guarded(worth.size());
  for (std::size_t block = 0; block < blocks.size(); ++block) {
    for (const int number : blocks[block].instructions) guarded[number] = best.genes[block];
  }
  return costs.planOf(guarded, false);
}

}  // namespace seula
