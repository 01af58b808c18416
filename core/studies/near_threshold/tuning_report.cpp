#include "core/studies/near_threshold/tuning_report.h"

#include "core/results/wording.h"
#include "core/support/messages.h"

namespace seula {
namespace {

constexpr std::array origins{Origin::Default, Origin::Random, Origin::Predators};

QString titleOf(Origin origin) {
  return QStringList{Text::tr("Default design"), Text::tr("Random search"),
                     Text::tr("Marine Predators")}[std::to_underlying(origin)];
}

const QStringList candidateColumns{"network",          "widths",       "sparsity",
                                   "sparsity_weight",  "weight_decay", "learning_rate",
                                   "validation_error", "energy",       "score"};

Row rowOf(const TriedDesign& candidate) {
  const AutoencoderDesign& design = candidate.design;
  return {originNames[std::to_underlying(candidate.origin)],
          asText(shapeText(design.widths, " ")),
          design.sparsity,
          design.sparsityWeight,
          design.weightDecay,
          design.learningRate,
          candidate.error,
          1e9 * candidate.energy,
          candidate.score};
}

Curves convergenceOf(const TuningState& tuning) {
  Curves curves{{Text::tr("Designs tried"), Scale::Whole}, {Text::tr("Best score so far")}};
  for (const Origin origin : origins)
    curves.series.push_back({.name = titleOf(origin),
                             .look = origin == Origin::Default ? Series::Look::Guide : Series::Look::Thin});
  for (const TriedDesign& candidate : tuning.candidates) {
    QList<QPointF>& points = curves.series[std::to_underlying(candidate.origin)].points;
    points << QPointF(static_cast<double>(points.size() + 1),
                      points.isEmpty() ? candidate.score : std::min(points.back().y(), candidate.score));
  }
  if (const QList<QPointF>& longest = curves.series[1].points; longest.size() > 1)
    curves.series.front().points << QPointF(longest.back().x(), tuning.candidates.front().score);
  return curves;
}

Table comparisonOf(const NearThresholdState& state, const SweepResults& sweep) {
  Table table{"networks",
              {"network", "mitigation", "frequency", "error_free_accuracy", "accuracy", "low", "high", "nute",
               "energy"}};
  for (const PointResult& result : sweep.compared) {
    table.rows.push_back(
        {originNames[result.network], mitigationNames[std::to_underlying(result.point.mitigation)],
         result.point.frequency,
         static_cast<double>(state.baselines[result.network].correct) / static_cast<double>(state.samples),
         result.accuracy.value, result.accuracy.low, result.accuracy.high, result.nute.value,
         result.energy.total});
  }
  return table;
}

}  // namespace

void describeTuning(const NearThresholdState& state, const SweepResults& sweep, Results& results) {
  const TuningState& tuning = state.tuning;
  Table designs{"designs", candidateColumns};
  Table candidates{"candidates", candidateColumns};
  for (const Origin origin : origins) {
    if (const TriedDesign* best = tuning.best(origin)) designs.rows.push_back(rowOf(*best));
  }
  for (const TriedDesign& candidate : tuning.candidates) candidates.rows.push_back(rowOf(candidate));
  results.tables.append_range(std::array{designs, comparisonOf(state, sweep), candidates});

  // While there is no sweep to show, it comes first.
  const bool isSweeping = state.stage >= NearThresholdState::Stage::Sweep;
  if (!isSweeping) results.figures.clear();
  results.figures.push_back(
      {"convergence",
       filled(Text::tr("Validation error plus weighted energy, at %1 (%2)"), placeText(sweep.brief.tunedFor),
              mitigationTitle(sweep.brief.tunedFor.mitigation)),
       convergenceOf(tuning)});
  const TriedDesign* best = tuning.best();
  results.summary.emplace_back("network",
                               best ? Field(originNames[std::to_underlying(best->origin)]) : Field());
  if (!best) return;
  const QString design = filled(Text::tr("hidden layers of %1 (%2)"), shapeText(best->design.widths, ", "),
                                titleOf(best->origin));
  if (isSweeping) {
    results.finding += ' ' + filled(Text::tr("The network has %1."), design);
  } else {
    results.finding = filled(Text::tr("The best of %1 designs so far has %2, and gets %3 of %4 validation "
                                      "samples wrong under timing errors."),
                             countText(std::ssize(tuning.candidates)), design, percentText(best->error),
                             countText(tuning.validationSamples));
  }
}

}  // namespace seula
