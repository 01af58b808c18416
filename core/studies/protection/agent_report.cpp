#include "core/studies/protection/agent_report.h"

#include <bit>

#include "core/results/wording.h"
#include "core/support/messages.h"

namespace seula {
namespace {

using Optimum = LayerState::Optimum;
using Look = Series::Look;

std::int64_t bitsOf(Word mask) { return std::popcount(mask); }

}  // namespace

const AgentRun* AgentReport::withTransfer(const LayerState& layer) const {
  if (!brief_.wantsTransfer || !brief_.wantsFresh || !layer.fresh.isDone) return nullptr;
  return &layer.chosen();  // the first layer's is the same with and without
}

std::optional<std::pair<double, bool>> AgentReport::heldOut(std::size_t layer) const {
  const auto evaluation = std::ranges::find(state_.evaluations, static_cast<int>(layer), &Evaluation::layer);
  if (evaluation == state_.evaluations.end() || evaluation->draws.empty()) return std::nullopt;
  Answers sum;
  for (const Answers& draw : evaluation->draws) sum += draw;
  const double faultFree = state_.faultFreeAccuracy();
  const double accuracy = sum.accuracyScaledTo(faultFree);
  return std::pair(faultFree - accuracy, accuracy >= brief_.requiredAccuracy(faultFree) - 1e-12);
}

Curves AgentReport::byEpisode(const ValueAxis& axis, double Episode::* measure) const {
  const LayerState& first = state_.layers[state_.firstLayer];
  Curves curves{{Text::tr("Episode"), Scale::Whole},
                axis,
                {{.name = asText(state_.targetOf(first).name), .look = Look::Thin},
                 {.name = Text::tr("Other layers"), .look = Look::Dots}}};
  for (const LayerState& layer : state_.layers) {
    const AgentRun& run = layer.transferred.episodes.empty() ? layer.fresh : layer.transferred;
    for (const auto [number, episode] : run.episodes | std::views::enumerate)
      curves.series[&layer == &first ? 0 : 1].points
          << QPointF(static_cast<double>(number + 1), episode.*measure);
  }
  return curves;
}

Curves AgentReport::byLayer(const ValueAxis& axis, std::vector<Series> series) const {
  Curves curves{{Text::tr("Parameter")}, axis, std::move(series)};
  for (const LayerState& layer : state_.layers) curves.x.labels << asText(state_.targetOf(layer).name);
  return curves;
}

std::vector<Figure> AgentReport::figures() const {
  std::vector<Series> accuracies{{Text::tr("Unprotected")}, {Text::tr("With the agent's mask")}};
  std::vector<Series> seconds{{Text::tr("Without transfer")}, {Text::tr("With transfer")}};
  double episodes = 2;
  for (const auto [number, layer] : state_.layers | std::views::enumerate) {
    const auto x = static_cast<double>(number);
    if (layer.scores.contains(0)) accuracies[0].points << QPointF(x, layer.scores.at(0).accuracy);
    if (layer.chosen().isDone)
      accuracies[1].points << QPointF(x, layer.scores.at(layer.chosen().mask).accuracy);
    if (layer.fresh.isDone) seconds[0].points << QPointF(x, layer.fresh.seconds);
    if (brief_.wantsTransfer && layer.chosen().isDone)
      seconds[1].points << QPointF(x, layer.chosen().seconds);
    episodes = std::max(episodes, static_cast<double>(layer.chosen().episodes.size()));
  }
  const Figure resiliency{"resiliency", Text::tr("Faults in one layer at a time, on the search's images"),
                          byLayer({Text::tr("Accuracy"), Scale::Percent},
                                  {accuracies.begin(), accuracies.begin() + (brief_.wantsAgent ? 2 : 1)})};
  if (!brief_.wantsAgent) return {resiliency};

  Curves accuracy = byEpisode({Text::tr("Accuracy at its end"), Scale::Percent}, &Episode::accuracy);
  if (const double required = brief_.requiredAccuracy(state_.searchAccuracy); state_.searchAccuracy > 0) {
    accuracy.bandMeaning = Text::tr("The band reaches from the required accuracy to the fault-free one.");
    const Range band{required, std::max(required, state_.searchAccuracy)};
    accuracy.series.push_back({.name = Text::tr("Required, up to fault-free"),
                               .points = {{1, required}, {episodes, required}},
                               .band = {band, band},
                               .look = Look::Guide});
  }
  return {{"episodes", Text::tr("The agent's accuracy by episode"), accuracy},
          {"reward", Text::tr("Its reward"), byEpisode({Text::tr("Sum of rewards")}, &Episode::reward)},
          resiliency,
          {"transfer", Text::tr("Training time"), byLayer({Text::tr("Seconds on one core")}, seconds)}};
}

Table AgentReport::agentTable() const {
  Table table{"agent",
              {"parameter", "unprotected", "prior", "mask", "bits", "optimal_mask", "optimal_bits",
               "accuracy", "deviation", "met", "held_out_loss", "held_out_met", "converged"}};
  for (const auto [number, layer] : state_.layers | std::views::enumerate) {
    const AgentRun& run = layer.chosen();
    if (!run.isDone) continue;
    const TargetInfo& target = state_.targetOf(layer);
    const MaskScore& score = layer.scores.at(run.mask);
    const bool hasOptimum = layer.optimum == Optimum::Found;
    const auto checked = heldOut(number);
    table.rows.push_back({asText(target.name), layer.scores.at(0).accuracy,
                          layer.transferred.isDone ? Field(std::int64_t{layer.prior}) : Field(),
                          target.wordText(run.mask), bitsOf(run.mask),
                          hasOptimum ? Field(target.wordText(layer.optimalMask)) : Field(),
                          hasOptimum ? Field(bitsOf(layer.optimalMask)) : Field(), score.accuracy,
                          score.deviation, yesOrNo(score.meets()), checked ? Field(checked->first) : Field(),
                          checked ? yesOrNo(checked->second) : Field(), yesOrNo(run.hasConverged)});
  }
  return table;
}

std::vector<Table> AgentReport::tables() const {
  if (!brief_.wantsAgent) return {};
  Table transfer{"transfer",
                 {"parameter", "episodes_without", "episodes_with", "masks_without", "masks_with"}};
  Table timing{"timing", {"parameter", "seconds_without", "seconds_with"}};
  Table episodes{"episodes", {"parameter", "transfer", "episode", "reward", "accuracy"}};
  for (const LayerState& layer : state_.layers) {
    const QString name = asText(state_.targetOf(layer).name);
    for (const AgentRun* run : {&layer.fresh, &layer.transferred}) {
      for (const auto [number, episode] : run->episodes | std::views::enumerate)
        episodes.rows.push_back(
            {name, yesOrNo(run != &layer.fresh), number + 1, episode.reward, episode.accuracy});
    }
    const AgentRun* with = withTransfer(layer);
    if (!with) continue;
    transfer.rows.push_back({name, std::ssize(layer.fresh.episodes), std::ssize(with->episodes),
                             layer.fresh.masksScored, with->masksScored});
    timing.rows.push_back({name, layer.fresh.seconds, with->seconds});
  }
  return {agentTable(), transfer, timing, episodes};
}

Summary AgentReport::summary() const {
  if (!brief_.wantsAgent) return {};
  std::int64_t unmet = 0;
  double without = 0;
  double with = 0;
  for (const LayerState& layer : state_.layers) {
    unmet += layer.chosen().isDone && !layer.scores.at(layer.chosen().mask).meets() ? 1 : 0;
    if (!withTransfer(layer)) continue;
    without += static_cast<double>(layer.fresh.masksScored);
    with += static_cast<double>(withTransfer(layer)->masksScored);
  }
  return {{"layers_unmet", unmet}, {"transfer_saving", numberField(1 - with / without)}};
}

QStringList AgentReport::caveats() const {
  std::vector<const LayerState*> unmet;
  QStringList missedLater;
  for (const auto [number, layer] : state_.layers | std::views::enumerate) {
    if (!layer.chosen().isDone) continue;
    if (!layer.scores.at(layer.chosen().mask).meets()) {
      unmet.push_back(&layer);
    } else if (!heldOut(number).value_or(std::pair(0, true)).second) {
      missedLater << asText(state_.targetOf(layer).name);
    }
  }
  QStringList caveats;
  if (!unmet.empty()) {
    const auto scoreOf = [](const LayerState* layer) { return layer->scores.at(layer->chosen().mask); };
    const LayerState* worst =
        std::ranges::min(unmet, {}, [&](const LayerState* layer) { return scoreOf(layer).slack; });
    const auto noneCan = std::ranges::count_if(unmet, [](const LayerState* layer) {
      return layer->optimum == Optimum::Found && !layer->scores.at(layer->optimalMask).meets();
    });
    caveats << filled(
        Text::tr(
            "The requirement of %1 accuracy with a deviation of at most %2 is not met in %3 of %4 layers."),
        percentText(brief_.requiredAccuracy(state_.searchAccuracy)), pointsText(brief_.deviation),
        unmet.size(), state_.layers.size());
    if (noneCan > 0)
      caveats << filled(Text::tr("In %1 of them every mask was tried, and none meets it."), noneCan);
    caveats << filled(Text::tr("The best that was reached in the worst, %1, is %2 with the mask %3."),
                      state_.targetOf(*worst).name, percentText(scoreOf(worst).accuracy),
                      state_.targetOf(*worst).wordText(worst->chosen().mask));
  }
  if (!missedLater.isEmpty())
    caveats << filled(
        Text::tr("On the held-out images and draws, the agent's mask misses the required accuracy in: %1."),
        missedLater.join(", "));
  return caveats;
}

}  // namespace seula
