#include "core/studies/shared/tally_report.h"

#include <algorithm>
#include <bit>
#include <ranges>

#include "core/support/messages.h"

namespace seula {
namespace {

const QStringList rateColumns{"trials", "failures", "rate", "low", "high"};

std::int64_t storedBits(const TargetTally& target) {
  return elementCount(target.shape) *
         std::popcount(target.exposed & lowBits(static_cast<int>(target.byBit.size())));
}

}  // namespace

TallyReport::TallyReport(const Tally& tally, Pooling pooling, double confidence)
    : tally_(tally), pooling_(pooling), confidence_(confidence) {
  for (const TargetTally& target : tally_.targets) {
    if (target.exposed != 0) targets_.push_back(&target);
  }
  for (std::size_t bit = std::numeric_limits<Word>::digits; bit-- > 0;) {
    if (std::ranges::any_of(targets_, [bit](const TargetTally* target) { return target->hasCell(bit); }))
      bits_.push_back(bit);
  }
}

Rate TallyReport::rateOf(const Counts& counts, const TrialFilter& source) const {
  if (counts.trials == 0) return {};
  // Kish's effective number of independent draws: the faults, if each had equally many trials.
  const double perTrial = static_cast<double>(counts.trials) / static_cast<double>(counts.squares);
  const double failed = static_cast<double>(counts.failures) * perTrial;
  const double draws = static_cast<double>(counts.trials) * perTrial;
  const auto [known, isNew] = known_.try_emplace({failed, draws});
  if (isNew) known->second = proportion(failed, draws, confidence_);
  Rate rate{.trials = counts.trials, .events = counts.failures, .estimate = known->second, .source = source};
  rate.estimate.value = static_cast<double>(counts.failures) / static_cast<double>(counts.trials);
  return rate;
}

Rate TallyReport::rateOf(const std::map<std::size_t, Part>& parts, const TrialFilter& source) const {
  Counts sum;
  std::vector<Stratum> strata;
  double bits = 0;
  double triedBits = 0;
  for (const Part& part : parts | std::views::values) {
    sum += part.counts;
    strata.push_back({part.bits, part.counts.trials, part.counts.failures});
    bits += part.bits;
    triedBits += part.counts.trials > 0 ? part.bits : 0;
  }
  if (pooling_ == Pooling::AsDrawn && (parts.size() == 1 || sum.trials == 0)) return rateOf(sum, source);
  Rate rate{true, sum.trials, sum.failures, stratifiedProportion(strata, confidence_), source};
  // A guided stratum without trials is not like the others: it is most likely the harmless one.
  if (pooling_ == Pooling::AsDrawn) rate.estimate.value *= triedBits / bits;
  return rate;
}

Rate TallyReport::pooled(const TargetTally* onlyTarget, std::optional<std::size_t> onlyBit) const {
  std::map<std::size_t, Part> parts;
  for (const TargetTally* target : targets_) {
    for (std::size_t bit = 0; bit < target->byBit.size(); ++bit) {
      if ((onlyTarget && target != onlyTarget) || bit != onlyBit.value_or(bit) || !target->hasCell(bit))
        continue;
      Part& part = parts[pooling_ == Pooling::AsDrawn ? target->stratumAt(bit) : parts.size()];
      part.bits += static_cast<double>(elementCount(target->shape));
      part.counts += target->byBit[bit];
    }
  }
  return rateOf(parts, tally_.filterFor(onlyTarget, onlyBit));
}

Rate TallyReport::classRate(const TargetTally& target, std::size_t label) const {
  TrialFilter source = tally_.filterFor(&target, std::nullopt);
  source.label = label;
  if (target.strata.empty()) return rateOf(target.byClass[label], source);
  std::map<std::size_t, Part> parts;
  for (std::size_t bit = 0; bit < target.byBit.size(); ++bit) {
    if (!target.hasCell(bit)) continue;
    Part& part = parts[target.strata[bit]];
    part = {part.bits + 1, target.byClass[target.strata[bit] * tally_.classNames.size() + label]};
  }
  return rateOf(parts, source);
}

Rate TallyReport::overall() const { return pooled(nullptr, std::nullopt); }

Axis TallyReport::parameterAxis() const {
  Axis axis{tally_.targets.back().isTransient ? Text::tr("Tensor") : Text::tr("Parameter")};
  for (const TargetTally* target : targets_) axis.labels << asText(target->name);
  return axis;
}

Axis TallyReport::bitAxis() const {
  if (tally_.isNoise) return {Text::tr("Bit"), {Text::tr("Whole value")}};
  Axis axis{Text::tr("Bit (0 is the least significant)")};
  for (const std::size_t bit : bits_) axis.labels << asText(bit);
  return axis;
}

Figure TallyReport::bitHeatmap() const {
  Heatmap heatmap{parameterAxis(), bitAxis(), Text::tr("Failure rate")};
  for (const TargetTally* target : targets_) {
    for (const std::size_t bit : bits_) {
      heatmap.cells.push_back(target->hasCell(bit) ? rateOf(target->byBit[bit], tally_.filterFor(target, bit))
                                                   : Rate{.exists = false});
    }
  }
  return {"heatmap", Text::tr("Failure rate by layer and bit"), heatmap};
}

Figure TallyReport::classHeatmap() const {
  Heatmap heatmap{parameterAxis(), {Text::tr("True class")}, Text::tr("Failure rate")};
  for (const std::string& name : tally_.classNames) heatmap.columns.labels << asText(name);
  for (const TargetTally* target : targets_) {
    for (std::size_t label = 0; label < tally_.classNames.size(); ++label)
      heatmap.cells.push_back(classRate(*target, label));
  }
  return {"classes", Text::tr("Failure rate by layer and class"), heatmap};
}

Table TallyReport::classTable() const {
  Table table{"classes", QStringList{"parameter", "class"} + rateColumns};
  for (const TargetTally* target : targets_) {
    for (std::size_t label = 0; label < tally_.classNames.size(); ++label) {
      table.rows.push_back(
          rateRow({asText(target->name), asText(tally_.classNames[label])}, classRate(*target, label)));
    }
  }
  return table;
}

Table TallyReport::cellTable() const {
  Table table{"cells", QStringList{"parameter", "bit"} + rateColumns};
  for (const TargetTally* target : targets_) {
    for (const std::size_t bit : bits_ | std::views::reverse) {
      if (!target->hasCell(bit)) continue;
      const Field position = tally_.isNoise ? Field() : Field(static_cast<std::int64_t>(bit));
      table.rows.push_back(rateRow({asText(target->name), position}, rateOf(target->byBit[bit])));
    }
  }
  return table;
}

Table TallyReport::rankedLayers() const {
  std::vector<std::pair<const TargetTally*, Rate>> layers;
  double failingBits = 0;
  for (const TargetTally* target : targets_) {
    layers.emplace_back(target, pooled(target, std::nullopt));
    failingBits += layers.back().second.estimate.value * static_cast<double>(storedBits(*target));
  }
  std::ranges::stable_sort(layers, std::greater{},
                           [](const auto& layer) { return layer.second.estimate.value; });
  Table table{"layers", QStringList{"rank", "parameter", "bits"} + rateColumns + QStringList{"share"}};
  for (const auto& [target, rate] : layers) {
    Row row = rateRow({std::ssize(table.rows) + 1, asText(target->name), storedBits(*target)}, rate);
    const double own = rate.estimate.value * static_cast<double>(storedBits(*target));
    row.push_back(failingBits > 0 && rate.trials > 0 ? Field(own / failingBits) : Field());
    table.rows.push_back(std::move(row));
  }
  return table;
}

Summary TallyReport::summary() const {
  const auto count = [this](Outcome outcome) {
    return tally_.outcomes.at(static_cast<std::size_t>(outcome));
  };
  const Counts total = tally_.total();
  return {{"trials", total.trials},
          {"failure_rate", overall().estimate},
          {"confidence", confidence_},
          {"faults", total.faults},
          {"failures", total.failures},
          {"masked", count(Outcome::Masked)},
          {"benign", count(Outcome::Benign)},
          {"critical", count(Outcome::Critical)},
          {"non_finite", count(Outcome::NonFinite) + count(Outcome::NonFiniteChanged)},
          {"top1_changed", count(Outcome::Critical) + count(Outcome::NonFiniteChanged)},
          {"samples", tally_.samples},
          {"saturated", tally_.saturated}};
}

Results TallyReport::results() const {
  Bars layers{parameterAxis(), Text::tr("Failure rate")};
  for (const TargetTally* target : targets_) layers.rates.push_back(pooled(target, std::nullopt));
  Bars bits{.categories = bitAxis(), .valueTitle = Text::tr("Failure rate"), .horizontal = false};
  for (const std::size_t bit : bits_) bits.rates.push_back(pooled(nullptr, bit));
  return {.summary = summary(),
          .tables = {cellTable(), rankedLayers()},
          .figures = {bitHeatmap(),
                      {"layers", Text::tr("Failure rate by layer"), layers},
                      {"bits", Text::tr("Failure rate by bit"), bits}}};
}

}  // namespace seula
