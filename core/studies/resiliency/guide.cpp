#include "core/studies/resiliency/guide.h"

#include <map>

#include "core/studies/shared/workload.h"

namespace seula {
namespace {

constexpr int eventsPerCell = 32;
constexpr int levels = 4;  // each has a third of the deviation of the one before
// Of uniform sampling's trials, every bit keeps this share. A score that is wrong then costs at most two
// thirds more trials, and the interval, which allows for failures that no trial has met, stays narrow.
constexpr double leastDensity = 0.6;
constexpr double shareUnits = 1024;  // whole shares come out the same on every processor

/// The fault-free numbers of a parameter, or of a transient tensor on the first sample.
struct Numbers {
  at::Tensor values;
  double norm = 0;

  float at(std::uint32_t element) const { return values.const_data_ptr<float>()[element]; }
};

/// Scores events by their change, relative to the Euclidean norm of the tensors that they hit.
class Scorer {
 public:
  explicit Scorer(const Workload& workload) : memory_(workload.memory()) {
    const auto keep = [this](ValueId value, const at::Tensor& tensor) {
      const auto target = std::ranges::find(memory_.targets(), value, &StoredTensor::value);
      if (target != memory_.targets().end() && target->isTransient()) note(*target, tensor.cpu());
    };
    if (memory_.targets().back().isTransient())
      workload.engine().trace(workload.data().batch(0, 1), {}, {}, keep, {});
    for (const StoredTensor& target : memory_.targets()) {
      if (target.values().defined()) note(target, target.values());
    }
  }

  /// A guess at the variance of the event's outcome. Small changes fail in proportion to their size.
  double varianceOf(std::span<const Upset> upsets) const {
    FaultSet faults = memory_.lastingFaults(upsets);
    for (const auto& [tensor, upset] : memory_.transients(upsets))
      faults.push_back(tensor->land(upset, numbers_.at(tensor->parameter()).at(upset.element)));
    double change = 0;
    for (const Fault& fault : faults) {
      const Numbers& numbers = numbers_.at(fault.parameter);
      change = std::hypot(change, (double{fault.value} - numbers.at(fault.element)) / numbers.norm);
    }
    const double chance = std::fmin(0.5, change / 10);  // also of a NaN
    return chance * (1 - chance);
  }

 private:
  void note(const StoredTensor& target, const at::Tensor& values) {
    numbers_[target.parameter()] = {values.contiguous(), std::max(1e-30, values.norm().item<double>())};
  }

  const TargetMemory& memory_;
  std::map<std::size_t, Numbers> numbers_;  // by Fault::parameter
};

struct ScoredCell {
  Location cell;
  double size = 0;  // its share of all exposed bits
  double variance = 0;
  int level = 0;
};

std::vector<ScoredCell> scoredCells(const Workload& workload, const UpsetSource& source) {
  const Scorer scorer(workload);
  const MemoryLayout& layout = source.layout();
  std::vector<ScoredCell> cells;
  for (const Location cell : layout.cells()) {
    const std::int64_t values = layout.regions()[cell.target].values;
    RandomStream random(0, RandomStream::Purpose::Guide, cells.size());
    double sum = 0;
    for (int event = 0; event < eventsPerCell; ++event) {
      const auto element = static_cast<std::uint32_t>(random.below(values));
      sum += scorer.varianceOf(source.event({cell.target, element, cell.bit}, random));
    }
    cells.push_back(
        {cell, static_cast<double>(values) / static_cast<double>(layout.exposedBits()), sum / eventsPerCell});
  }
  const double largest = std::ranges::max(cells, {}, &ScoredCell::variance).variance;
  for (ScoredCell& cell : cells) {
    while (cell.level + 1 < levels && cell.variance * std::pow(9, cell.level + 1) < largest) ++cell.level;
  }
  return cells;
}

struct Level {
  double size = 0;
  double variance = 0;  // times the size

  double effort() const { return std::sqrt(size * variance); }
};

}  // namespace

void planStrata(Tally& tally, const Workload& workload, const UpsetSource& source) {
  if (source.model().spread > 0) return;
  const std::vector<ScoredCell> cells = scoredCells(workload, source);
  std::map<int, Level> byLevel;
  for (const ScoredCell& cell : cells) {
    byLevel[cell.level].size += cell.size;
    byLevel[cell.level].variance += cell.size * cell.variance;
  }
  // Neyman's allocation. The levels that it would leave under the least density make one stratum at that
  // density.
  std::vector<Level> own = byLevel | std::views::values | std::ranges::to<std::vector>();
  double restShare = 0;
  const auto shareOf = [&](const Level& level) {
    return (1 - restShare) * level.effort() /
           std::transform_reduce(own.begin(), own.end(), 0.0, std::plus{}, std::mem_fn(&Level::effort));
  };
  if (own.size() == 1) return;
  for (; shareOf(own.back()) < leastDensity * own.back().size; own.pop_back())
    restShare += leastDensity * own.back().size;

  for (const Level& level : own) tally.shares.push_back(std::llround(std::ceil(shareUnits * shareOf(level))));
  if (restShare > 0) tally.shares.push_back(std::llround(std::ceil(shareUnits * restShare)));
  for (TargetTally& target : tally.targets) {
    target.strata.resize(target.byBit.size());
    target.byClass.resize(target.byClass.size() * tally.shares.size());
  }
  for (const ScoredCell& scored : cells) {
    const auto rank = std::distance(byLevel.begin(), byLevel.find(scored.level));
    tally.targets[scored.cell.target].strata[scored.cell.bit] = std::min(rank, std::ssize(own));
  }
}

}  // namespace seula
