#include "core/studies/ber_sweep/sweep_report.h"

#include "core/campaign/shard.h"
#include "core/results/wording.h"
#include "core/studies/ber_sweep/sweep_roc.h"
#include "core/studies/ber_sweep/sweep_supervised.h"
#include "core/studies/shared/upset_rate.h"
#include "core/support/messages.h"

namespace seula {
namespace {

constexpr std::size_t mostDotsPerRate = 300;

/// A point that has results.
struct Measured {
  const SweepPoint* point = nullptr;
  TrialFilter source;
  Answers sum;
  Estimate accuracy;

  double ber() const { return point->ber; }
};

class SweepReport {
 public:
  SweepReport(const Settings& settings, const SweepState& state)
      : settings_(settings),
        state_(state),
        confidence_(settings.number("study.confidence")),
        loss_(settings.number("study.loss")),
        isNoise_(settings.text("faults.model") == "gaussian"),
        rateTitle_(isNoise_ ? Text::tr("Share of values with noise") : Text::tr("Bit error rate")),
        faultFree_(state.points[0].draws.empty()
                       ? 0
                       : state.points[0].draws[0].share(&Answers::correctWithoutFaults)) {
    for (const auto [position, point] : state.points | std::views::enumerate) {
      if (point.draws.empty()) continue;
      Measured measured{&point, TrialFilter::ofStratum(position)};
      for (const Answers& draw : point.draws) measured.sum += draw;
      measured.accuracy = mean(measured, &Answers::correct);
      (point.target == SweepPoint::everywhere ? network_ : layers_).push_back(measured);
    }
    rising_ = network_;
    std::ranges::stable_sort(rising_, {}, &Measured::ber);
  }

  Results results() const {
    Results results{.finding = finding(),
                    .summary = summary(),
                    .tables = {table("points", network_), rocTable(settings_, state_)},
                    .figures = {accuracyFigure()}};
    results.figures.append_range(rocFigures(settings_, state_));
    results.figures.push_back(outcomeFigure());
    if (state_.points.back().target != SweepPoint::everywhere) {
      results.figures.push_back(layerFigure());
      results.tables.push_back(table("layer_points", layers_));
    }
    if (settings_.has("study.supervisor")) addSupervisorResults(results, settings_, state_);
    return results;
  }

 private:
  Estimate mean(const Measured& measured, std::int64_t Answers::* count) const {
    const auto shareOf = [&](const Answers& draw) {
      return count == &Answers::correct ? accuracyOf(draw) : draw.share(count);
    };
    return meanShare(measured.point->draws, shareOf, state_.samples, confidence_);
  }

  double accuracyOf(const Answers& draw) const {
    return draw.trials == state_.samples ? draw.accuracy() : draw.accuracyScaledTo(faultFree_);
  }

  /// The last of the rising rates before the first whose accuracy, by this end of its estimate, is too low.
  const Measured* lastWithinLoss(double Estimate::* end) const {
    const auto tooLow = std::ranges::find_if(
        rising_, [&](const Measured& each) { return each.accuracy.*end < faultFree_ - loss_ - 1e-12; });
    return tooLow == rising_.begin() ? nullptr : &tooLow[-1];
  }

  QString accuracyTitle() const {
    return state_.labelled ? Text::tr("Accuracy") : Text::tr("Agreement with the fault-free answers");
  }

  QString finding() const {
    if (rising_.empty()) return Text::tr("No trial has finished yet.");
    const Measured* last = lastWithinLoss(&Estimate::value);
    const Measured& shown = last ? *last : rising_.front();
    const QString pattern =
        last ? Text::tr("%1 stays within %2 of its fault-free %3 up to %4, where it is %5 (%6 interval: %7).")
             : Text::tr("%1 falls more than %2 below its fault-free %3 even at %4, to %5 (%6 interval: %7).");
    const QString finding =
        filled(pattern, accuracyTitle(), pointsText(loss_), percentText(faultFree_),
               filled(isNoise_ ? Text::tr("a rate of %1") : Text::tr("a BER of %1"), berText(shown.ber())),
               percentText(shown.accuracy.value), confidenceText(confidence_), intervalText(shown.accuracy));
    return provisionalUnless(state_.roundFirst == state_.roundEnd, finding);
  }

  Summary summary() const {
    const auto berOf = [](const Measured* measured) { return measured ? Field(measured->ber()) : Field(); };
    const bool hasAccuracy = state_.labelled && !network_.empty();
    return {{"trials", state_.total().trials},
            {"fault_free_accuracy", hasAccuracy ? Field(faultFree_) : Field()},
            {"loss", loss_},
            {"max_ber", berOf(lastWithinLoss(&Estimate::value))},
            {"max_ber_assured", berOf(lastWithinLoss(&Estimate::low))},
            {"confidence", confidence_},
            {"samples", state_.samples},
            {"saturated", state_.saturated}};
  }

  Table table(const QString& name, const std::vector<Measured>& points) const {
    const bool byLayer = &points == &layers_;
    Table table{name,
                {"ber", "draws", "mean_flips", "accuracy", "low", "high", "non_finite", "deviation", "worst",
                 "best", "top5", "sdc_ratio", "failure_rate", "auroc"}};
    for (const Measured& each : points) {
      const auto shares = each.point->draws |
                          std::views::transform([this](const Answers& draw) { return accuracyOf(draw); }) |
                          std::ranges::to<std::vector>();
      const auto [worst, best] = std::ranges::minmax(shares);
      const double accuracy = each.accuracy.value;
      const Roc roc = rocOf(*each.point);
      table.rows.push_back({each.ber(), std::ssize(shares), each.sum.share(&Answers::bitsHit), accuracy,
                            each.accuracy.low, each.accuracy.high, each.sum.share(&Answers::nonFinite),
                            sampleDeviation(shares), worst, best, each.sum.share(&Answers::topFive),
                            faultFree_ > 0 ? Field(100 * (faultFree_ - accuracy) / faultFree_) : Field(),
                            each.sum.share(&Answers::failures), roc.isDefined() ? Field(roc.area) : Field()});
      if (!byLayer) continue;
      table.rows.back().back() = asText(state_.targets[each.point->target].name);
    }
    if (byLayer) table.columns.back() = "parameter";  // no scores are kept for a layer
    return table;
  }

  /// A rate of 0 has no place on the axis.
  auto drawn() const {
    return rising_ | std::views::filter([](const Measured& each) { return each.ber() > 0; });
  }

  Series curveOf(const QString& name, std::int64_t Answers::* count, bool withBand) const {
    Series series{name};
    for (const Measured& each : drawn()) {
      const Estimate estimate = mean(each, count);
      series.points << QPointF(each.ber(), estimate.value);
      if (withBand) series.band.push_back({estimate.low, estimate.high});
      series.sources.push_back(each.source);
    }
    return series;
  }

  Curves againstRate(const QString& yTitle, std::vector<Series> series) const {
    return {.x = {rateTitle_, Scale::Logarithmic},
            .y = {yTitle, Scale::Percent, Range{0, 1}},
            .series = std::move(series),
            .isComparable = true,
            .note = rising_.empty() || rising_.front().ber() > 0 ? QString()
                                                                 : Text::tr("The rate 0 is not drawn.")};
  }

  Figure accuracyFigure() const {
    Series dots{.name = Text::tr("Single draws"), .look = Series::Look::Dots, .colour = 0};
    Series limit{.name = filled(Text::tr("Fault-free less %1"), pointsText(loss_)),
                 .look = Series::Look::Guide};
    for (const Measured& each : drawn()) {
      for (const Answers& draw : each.point->draws | std::views::take(mostDotsPerRate))
        dots.points << QPointF(each.ber(), accuracyOf(draw));
      limit.points << QPointF(each.ber(), faultFree_ - loss_);
    }
    std::vector<Series> series{
        curveOf(filled(Text::tr("Mean, %1 interval"), confidenceText(confidence_)), &Answers::correct, true)};
    if (state_.classes > 5) series.push_back(curveOf(Text::tr("Top-5"), &Answers::topFive, false));
    series.insert(series.end(), {dots, limit});
    if (const std::optional<UpsetRate> real = UpsetRate::of(settings_); real && !isNoise_) {
      series.push_back({.name = filled(Text::tr("Real BER after %1 h"), amountText(real->windowHours)),
                        .points = {{real->bitErrorRate(), 0}, {real->bitErrorRate(), 1}},
                        .look = Series::Look::Thin,
                        .colour = 4});
    }
    return {"accuracy", filled(Text::tr("%1 under faults"), accuracyTitle()),
            againstRate(accuracyTitle(), series)};
  }

  Figure outcomeFigure() const {
    return {"outcomes", Text::tr("Failures and non-finite outputs"),
            againstRate(Text::tr("Share of inferences"),
                        {curveOf(Text::tr("Failures"), &Answers::failures, true),
                         curveOf(Text::tr("Non-finite"), &Answers::nonFinite, true)})};
  }

  Figure layerFigure() const {
    Heatmap heatmap{{Text::tr("Parameter")}, {rateTitle_}, Text::tr("Failure rate")};
    std::map<int, std::multimap<double, const SweepPoint*>> byTarget;
    for (const SweepPoint& point : state_.points) byTarget[point.target].emplace(point.ber, &point);
    for (const double ber : byTarget.extract(SweepPoint::everywhere).mapped() | std::views::keys |
                                std::ranges::to<std::vector>())
      heatmap.columns.labels << berText(ber);
    for (const auto& [target, points] : byTarget) {
      heatmap.rows.labels << asText(state_.targets[target].name);
      for (const SweepPoint* point : points | std::views::values) {
        const auto measured = std::ranges::lower_bound(layers_, point, {}, &Measured::point);
        heatmap.cells.push_back(point->draws.empty()
                                    ? Rate()
                                    : Rate{true, measured->sum.trials, measured->sum.failures,
                                           mean(*measured, &Answers::failures), measured->source});
      }
    }
    return {"layers", Text::tr("Failure rate with faults in one layer at a time"), heatmap};
  }

  const Settings& settings_;
  const SweepState& state_;
  double confidence_;
  double loss_;
  bool isNoise_;
  QString rateTitle_;
  double faultFree_;
  std::vector<Measured> network_;  // in the order of study.ber
  std::vector<Measured> rising_;   // the same by rate
  std::vector<Measured> layers_;
};

}  // namespace

Results describeSweep(const Settings& settings, const std::string& state) {
  const auto parsed = parseState<SweepState>(state);
  // A shard has pieces of some draws, which make no curve.
  if (Shard::of(settings).count > 1) return {.summary = {{"trials", parsed.total().trials}}};
  return SweepReport(settings, parsed).results();
}

}  // namespace seula
