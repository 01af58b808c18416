#include "core/studies/instructions/prediction_report.h"

#include <QFileInfo>
#include <boost/math/statistics/bivariate_statistics.hpp>
#include <numeric>

#include "core/support/messages.h"

namespace seula {
namespace {

constexpr std::size_t shownFeatures = 16;

/// Equal values share the mean of their ranks.
std::vector<double> ranksOf(const std::vector<double>& values) {
  std::vector<double> sorted = values;
  std::ranges::sort(sorted);
  std::vector<double> ranks;
  for (const double value : values) {
    const auto same = std::ranges::equal_range(sorted, value);
    ranks.push_back(static_cast<double>(same.begin() - sorted.begin() + (same.end() - sorted.begin())) / 2);
  }
  return ranks;
}

Table scoresOf(const InstructionsState& state) {
  Table table{"predictors", {"predictor", "mse", "within_ten", "rank_correlation", "sites"}};
  for (const auto& [name, predictions] : std::views::zip(predictorNames, state.predictions)) {
    std::vector<double> guesses;
    std::vector<double> truths;
    double squares = 0;
    double near = 0;
    for (const auto& [guess, measured] : std::views::zip(predictions, state.measured)) {
      if (measured.trials() == 0) continue;
      const double error = guesses.emplace_back(guess) - truths.emplace_back(measured.sdcRate());
      squares += error * error;
      near += std::abs(error) < 0.1 ? 1 : 0;
    }
    if (truths.empty()) break;
    const auto count = static_cast<double>(truths.size());
    table.rows.push_back(
        {name, squares / count, near / count,
         numberField(boost::math::statistics::correlation_coefficient(ranksOf(guesses), ranksOf(truths))),
         std::ssize(truths)});
  }
  return table;
}

/// Each instruction's share of the program's silent corruptions: measured once all are, and until then
/// predicted.
std::vector<double> sharesOf(const InstructionsState& state) {
  const bool isMeasured = state.stage > InstructionsState::Stage::Measure;
  std::vector<double> shares;
  for (const auto& [guess, measured, runs] :
       std::views::zip(state.predictions.front(), state.measured, state.profile.runs))
    shares.push_back((isMeasured && measured.trials() > 0 ? measured.sdcRate() : guess) *
                     static_cast<double>(runs));
  const double sum = std::max(1e-300, std::reduce(shares.begin(), shares.end()));
  for (double& share : shares) share /= sum;
  return shares;
}

Listing listingOf(const InstructionsState& state) {
  Listing listing;
  for (const SourceFile& source : state.sources)
    listing.sources.emplace_back(asText(source.name), asText(source.text).remove('\r').split('\n'));
  const std::vector<double> shares = sharesOf(state);
  for (int number = 0; number < state.profile.size(); ++number) {
    const InstructionFacts& facts = state.profile.instructions[number];
    if (facts.entry == number) listing.lines.push_back({filled("@%1", facts.function)});
    if (!facts.label.empty()) listing.lines.push_back({asText(facts.label).mid(1) + ':'});
    Listing::Line& line =
        listing.lines.emplace_back("  " + asText(facts.text).simplified(), asText(facts.file), facts.line,
                                   number, state.profile.runs[number]);
    line.share = shares[number];
    if (state.profile.isSite(number)) line.predicted = state.predictions.front()[number];
    if (state.measured[number].trials() > 0) line.measured = state.measured[number].sdcRate();
  }
  return listing;
}

Table instructionTable(const InstructionsState& state, double confidence) {
  Table table{"instructions",
              QStringList{"instruction", "function", "file", "line", "text", "runs", "bits", "in_slice",
                          "predicted", "measured", "low", "high", "proneness", "trials"} +
                  runOutcomeNames};
  const auto all = static_cast<double>(state.profile.countedRuns());
  for (int number = 0; number < state.profile.size(); ++number) {
    if (!state.profile.isSite(number)) continue;
    const InstructionFacts& facts = state.profile.instructions[number];
    const OutcomeCounts& measured = state.measured[number];
    const Estimate rate =
        proportion(static_cast<double>(measured.sdc()), static_cast<double>(measured.trials()), confidence);
    const auto ifMeasured = [&](double value) { return measured.trials() > 0 ? Field(value) : Field(); };
    const double predicted = state.predictions.front()[number];
    table.rows.push_back({std::int64_t{number}, asText(facts.function),
                          QFileInfo(asText(facts.file)).fileName(), std::int64_t{facts.line},
                          asText(facts.text).simplified(), state.profile.runs[number],
                          std::int64_t{facts.bits}, yesOrNo(facts.isInSlice), predicted,
                          ifMeasured(rate.value), ifMeasured(rate.low), ifMeasured(rate.high),
                          (measured.trials() > 0 ? rate.value : predicted) *
                              static_cast<double>(state.profile.runs[number]) / all,
                          measured.trials()});
    table.rows.back().append_range(measured.counts);
  }
  return table;
}

Curves agreementOf(const InstructionsState& state) {
  Series marks{.name = Text::tr("Instructions"), .look = Series::Look::Marks};
  for (const auto& [guess, measured, facts] :
       std::views::zip(state.predictions.front(), state.measured, state.profile.instructions)) {
    if (measured.trials() == 0) continue;
    marks.points << QPointF(measured.sdcRate(), guess);
    marks.labels << asText(facts.text).simplified().left(80);
  }
  return {{Text::tr("Measured SDC probability"), Scale::Percent, Range{0, 1}},
          {Text::tr("Predicted"), Scale::Percent, Range{0, 1}},
          {marks, {.name = Text::tr("Equal"), .points = {{0, 0}, {1, 1}}, .look = Series::Look::Guide}}};
}

void addImportance(const InstructionsState& state, Results& results) {
  auto order = std::views::iota(0UZ, featureCount) | std::ranges::to<std::vector>();
  std::ranges::stable_sort(order, std::greater{},
                           [&](std::size_t feature) { return state.importance[feature]; });
  Table table{"importance", {"feature", "importance", "chi_square"}};
  Bars bars{.categories = {Text::tr("Feature")},
            .valueTitle = Text::tr("Share of the error that the trees remove")};
  for (const std::size_t feature : order) {
    const double share = state.importance[feature];
    table.rows.push_back({featureNames()[static_cast<qsizetype>(feature)], share, state.chiSquares[feature]});
    if (bars.rates.size() == shownFeatures || share == 0) continue;
    bars.categories.labels << featureNames()[static_cast<qsizetype>(feature)];
    bars.rates.push_back({.trials = 1, .events = 1, .estimate = {share, share, share}});
  }
  results.tables.push_back(table);
  results.figures.push_back({"importance", Text::tr("The features that the forest leans on most"), bars});
}

}  // namespace

void describePredictions(const InstructionsState& state, double confidence, Results& results) {
  const Table scores = scoresOf(state);
  for (const qsizetype column : {1, 2, 3})
    results.summary.emplace_back(scores.columns[column],
                                 scores.rows.empty() ? Field() : scores.rows.front()[column]);
  results.tables.append_range(std::array{scores, instructionTable(state, confidence)});
  results.figures.push_back(
      {"prediction", Text::tr("The forest's prediction against injections"), agreementOf(state)});
  addImportance(state, results);
  results.listing = listingOf(state);
}

}  // namespace seula
