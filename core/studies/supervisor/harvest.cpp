#include "core/studies/supervisor/harvest.h"

#include "core/results/wording.h"
#include "core/support/messages.h"

namespace seula {
namespace {

constexpr double biasShare = 0.1;
constexpr double firstTrialsPerRow = 4;
constexpr double mostGrowth = 8;  // of a cell's trials in one round
constexpr double mostRoundTrials = 2e6;

/// Takes a share of one amount after another, so that the rounding errors do not add up.
class Apportion {
 public:
  std::int64_t take(double amount) {
    const std::int64_t before = std::llround(sum_);
    return std::llround(sum_ += amount) - before;
  }
  std::int64_t take(std::int64_t amount, double share) { return take(static_cast<double>(amount) * share); }

 private:
  double sum_ = 0;
};

/// How many more trials are likely to bring the rows that are missing.
double trialsFor(std::int64_t wanted, std::int64_t found, std::int64_t trials) {
  const auto missing = static_cast<double>(wanted - found);
  if (trials == 0) return firstTrialsPerRow * missing;
  const double likely = (missing + 2 * std::sqrt(missing)) / (static_cast<double>(found) + 0.5);
  return static_cast<double>(trials) * std::min(likely, mostGrowth - 1);
}

}  // namespace

void openHarvest(SupervisorState& state, const RowSource& source, std::int64_t rows) {
  std::int64_t right = 0;
  for (const ScreenedImage& image : source.images()) {
    ++state.classes[image.label].images;
    state.classes[image.label].rightImages += image.isRight() ? 1 : 0;
    right += image.isRight() ? 1 : 0;
  }
  if (right < source.split().groups()) {
    fail(Text::tr(
             "The network gets only %1 samples right, and a supervisor needs %2 for each fold. Use more data "
             "or fewer folds."),
         countText(right), Split::groupsPerFold);
  }
  const auto present =
      std::ranges::count_if(state.classes, [](const ClassRows& each) { return each.rightImages > 0; });
  const double ofBiases = state.bits[0] == 0 ? 1 : biasShare * (state.bits[1] == 0 ? 0 : 1);
  Apportion quarters;
  Apportion biasErrors;
  Apportion biasSilent;
  for (const auto [label, each] : state.classes | std::views::enumerate) {
    if (each.rightImages == 0) continue;
    const std::int64_t quarter =
        std::min(each.rightImages, quarters.take(rows, 0.25 / static_cast<double>(present)));
    const HarvestCell biases{label, true, biasErrors.take(2 * quarter, ofBiases),
                             biasSilent.take(quarter, ofBiases)};
    state.cells.push_back({label, false, 2 * quarter - biases.wantedErrors, quarter - biases.wantedSilent});
    state.cells.push_back(biases);
  }
}

bool planHarvestRound(SupervisorState& state, const RowSource& source) {
  std::vector<double> wishes;
  auto left = static_cast<double>(state.budget);
  for (const HarvestCell& cell : state.cells) {
    left -= static_cast<double>(cell.trials);
    const double wish = std::max(trialsFor(cell.wantedErrors, std::ssize(cell.errors), cell.trials),
                                 trialsFor(cell.wantedSilent, std::ssize(cell.silent), cell.trials));
    wishes.push_back(source.canSupply(cell) ? std::ceil(wish) : 0);
  }
  const double wished = std::ranges::fold_left(wishes, 0.0, std::plus{});
  if (wished == 0 || left <= 0) return false;
  Apportion granted;
  for (const auto& [cell, wish] : std::views::zip(state.cells, wishes)) {
    cell.roundFirst = cell.trials;
    cell.roundEnd = cell.trials + granted.take(wish * std::min({wished, left, mostRoundTrials}) / wished);
  }
  return true;
}

void countTrial(HarvestCell& cell, std::int64_t number, Outcome outcome) {
  ++cell.trials;
  if (isNonFinite(outcome)) {
    ++cell.nonFinite;
    return;
  }
  cell.allErrors += isFailure(outcome) ? 1 : 0;
  // Trials come in the order of their images, so a later one may have a lower number.
  std::vector<std::int64_t>& kept = isFailure(outcome) ? cell.errors : cell.silent;
  kept.insert(std::ranges::lower_bound(kept, number), number);
  if (std::ssize(kept) > (isFailure(outcome) ? cell.wantedErrors : cell.wantedSilent)) kept.pop_back();
}

void closeHarvest(SupervisorState& state) {
  Apportion halves;
  Apportion ofBiases;
  for (const auto ofClass : state.cells | std::views::chunk(2)) {
    HarvestCell& weights = ofClass[0];
    HarvestCell& biases = ofClass[1];
    const std::int64_t errors = std::ssize(weights.errors) + std::ssize(biases.errors);
    const std::int64_t found = std::ssize(weights.silent) + std::ssize(biases.silent);
    const std::int64_t half = halves.take(errors, 0.5);
    if (half < found) {
      biases.silent.resize(
          ofBiases.take(static_cast<double>(half * std::ssize(biases.silent)) / static_cast<double>(found)));
      weights.silent.resize(half - biases.silent.size());
    }
    state.classes[weights.label].correct = errors - half;
  }
  if (std::ranges::all_of(state.cells, [](const HarvestCell& cell) { return cell.errors.empty(); })) {
    fail(Text::tr("No flip within the budget of %1 trials changed an answer and left its logits finite, so "
                  "there is "
                  "nothing to learn from. Raise study.budget, or let faults hit higher bits."),
         countText(state.budget));
  }
}

double harvestProgress(const SupervisorState& state) {
  double wanted = 0;
  double found = 0;
  double trials = 0;
  for (const HarvestCell& cell : state.cells) {
    wanted += static_cast<double>(cell.wantedErrors);
    found += static_cast<double>(cell.errors.size());
    trials += static_cast<double>(cell.trials);
  }
  return std::max(std::pow(found / wanted, 2),
                  trials / static_cast<double>(state.budget));  // the last come slowest
}

}  // namespace seula
