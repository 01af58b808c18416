#include "core/graph/layer_outputs.h"
#include "core/results/wording.h"
#include "core/studies/worst_case/search_state.h"
#include "core/support/messages.h"

namespace seula {
namespace {

struct Point {
  std::int64_t flips = 0;
  std::int64_t draws = 1;
  Estimate accuracy;
};

/// Those that have been measured on all samples. Nothing is drawn at random, so there is no interval.
std::vector<Point> guidedPoints(const SearchState& state) {
  std::vector<Point> points;
  for (const Answers& answers : state.guided) {
    if (answers.trials < state.heldOut) break;
    const double accuracy = answers.share(&Answers::correct);
    points.push_back({std::ssize(points), 1, {accuracy, accuracy, accuracy}});
  }
  return points;
}

std::vector<Point> randomPoints(const SearchState& state, double confidence) {
  std::vector<Point> points;
  for (const auto& [flips, draws] : state.random) {
    if (draws.back().trials < state.heldOut) break;
    points.push_back(
        {flips, std::ssize(draws), meanShare(draws, &Answers::accuracy, state.heldOut, confidence)});
  }
  return points;
}

const Point* firstRuined(const std::vector<Point>& points, double ruin) {
  const auto found =
      std::ranges::find_if(points, [ruin](const Point& point) { return point.accuracy.value <= ruin; });
  return found == points.end() ? nullptr : &*found;
}

QString findingOf(const SearchState& state, const std::vector<Point>& guided,
                  const std::vector<Point>& random) {
  if (!guided.empty() && guided.front().accuracy.value <= state.ruin) {
    return filled(Text::tr("Without any flip, accuracy is %1, and so at or below study.ruin: there is "
                           "nothing to search for."),
                  percentText(guided.front().accuracy.value));
  }
  if (guided.size() < 2 && !state.ranOut) return Text::tr("The search has begun.");
  const QString flips = guided.back().flips == 1
                            ? Text::tr("1 chosen flip")
                            : filled(Text::tr("%1 chosen flips"), countText(guided.back().flips));
  QString finding =
      filled(Text::tr("With %1, %2 goes from %3 to %4 on %5 samples that the search never saw."), flips,
             state.labelled ? Text::tr("accuracy") : Text::tr("agreement with the fault-free answers"),
             percentText(guided.front().accuracy.value), percentText(guided.back().accuracy.value),
             countText(state.heldOut));
  if (state.ranOut) finding += Text::tr(" The gradient shows no further flip as harmful, though one may be.");
  if (!random.empty()) {
    finding +=
        filled(Text::tr(" With %1 random ones it is %2 (interval: %3)."), countText(random.back().flips),
               percentText(random.back().accuracy.value), intervalText(random.back().accuracy));
  }
  return provisionalUnless(state.phase == SearchState::Phase::Complete, finding);
}

Field endOf(const SearchState& state, const std::vector<Point>& guided) {
  if (state.phase < SearchState::Phase::Random) return {};
  if (firstRuined(guided, state.ruin)) return "ruin";
  return state.ranOut ? "no_gradient" : "max_flips";
}

Table flipTable(const SearchState& state, const std::vector<Point>& guided, const MemoryLayout& layout) {
  Table table{"flips", QStringList{"flips", "layer", "index", "bit", "accuracy", "parameter", "word_before",
                                   "word_after"} +
                           addressColumns};
  for (const auto& [flip, point] : std::views::zip(state.flips, guided | std::views::drop(1))) {
    const auto& [position, element, bit] = flip.location;
    const TargetInfo& target = state.targets[position];
    table.rows.push_back({point.flips, asText(layerName(target.name)), target.indexText(element),
                          std::int64_t{bit}, point.accuracy.value, asText(target.name),
                          target.wordText(flip.before), target.wordText(flip.before ^ Word{1} << bit)});
    table.rows.back().append_range(addressFields(layout, flip.location));
  }
  return table;
}

Figure curveFigure(const SearchState& state, const std::vector<Point>& guided,
                   const std::vector<Point>& random, double confidence) {
  Series chosen{.name = Text::tr("Chosen by gradient"), .colour = 4};
  for (const Point& point : guided | std::views::drop(1)) {
    chosen.points << QPointF(static_cast<double>(point.flips), point.accuracy.value);
    chosen.sources.push_back(TrialFilter::ofStratum(point.flips));
  }
  Series drawn{.name = filled(Text::tr("Random: mean, %1 interval"), confidenceText(confidence)),
               .colour = 0};
  for (const Point& point : random) {
    drawn.points << QPointF(static_cast<double>(point.flips), point.accuracy.value);
    drawn.band.push_back({point.accuracy.low, point.accuracy.high});
  }
  Series faultFree{.name = Text::tr("Fault-free"), .look = Series::Look::Guide};
  const auto most = std::max<double>(
      {10, static_cast<double>(guided.size()), random.empty() ? 0 : drawn.points.back().x()});
  if (!guided.empty())
    faultFree.points = {{1, guided.front().accuracy.value}, {most, guided.front().accuracy.value}};
  const QString title =
      state.labelled ? Text::tr("Accuracy") : Text::tr("Agreement with the fault-free answers");
  return {"accuracy", filled(Text::tr("%1 under chosen and random flips"), title),
          Curves{.x = {Text::tr("Flipped bits"), Scale::Logarithmic},
                 .y = {title, Scale::Percent, Range{0, 1}},
                 .series = {chosen, drawn, faultFree},
                 .isComparable = true}};
}

}  // namespace

Results describeSearch(const Settings& settings, const std::string& text) {
  const auto state = parseState<SearchState>(text);
  const double confidence = settings.number("study.confidence");
  const std::vector<Point> guided = guidedPoints(state);
  const std::vector<Point> random = randomPoints(state, confidence);
  Table points{"points", {"search", "flips", "draws", "accuracy", "low", "high"}};
  for (const auto& [name, own] : {std::pair{"guided", &guided}, std::pair{"random", &random}}) {
    for (const auto& [flips, draws, accuracy] : *own)
      points.rows.push_back({name, flips, draws, accuracy.value, accuracy.low, accuracy.high});
  }
  const auto flipsToRuin = [&](const std::vector<Point>& own) {
    const Point* point = firstRuined(own, state.ruin);
    return point ? Field(point->flips) : Field();
  };
  return {
      .finding = findingOf(state, guided, random),
      .summary = {{"flips", flipsToRuin(guided)},
                  {"random_flips", flipsToRuin(random)},
                  {"ended", endOf(state, guided)},
                  {"ruin", state.ruin},
                  {"accuracy", guided.empty() ? Field() : Field(guided.back().accuracy.value)},
                  {"fault_free_accuracy", guided.empty() ? Field() : Field(guided.front().accuracy.value)},
                  {"search_samples", state.searchSamples},
                  {"held_out", state.heldOut}},
      .tables = {flipTable(state, guided, upsetSourceFor(settings, state.targets).layout()), points},
      .figures = {curveFigure(state, guided, random, confidence)}};
}

}  // namespace seula
