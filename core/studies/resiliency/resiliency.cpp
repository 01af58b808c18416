#include "core/studies/resiliency/resiliency.h"

#include "core/results/wording.h"
#include "core/stats/stopping.h"
#include "core/studies/resiliency/guide.h"
#include "core/studies/resiliency/sampler.h"
#include "core/studies/shared/fault_space.h"
#include "core/studies/shared/fault_table.h"
#include "core/studies/shared/json_state.h"
#include "core/studies/shared/protection_keys.h"
#include "core/studies/shared/study_keys.h"
#include "core/studies/shared/tally_report.h"
#include "core/support/messages.h"

namespace seula {
namespace {

// A round goes through the data once. It is long enough for the fault-free pass to be a small part of it,
// unless a look at the margin cuts it short. Looks are so few that new memory for blocks would cost more than
// the pass.
constexpr std::int64_t roundTrialsPerSample = 128;
constexpr std::int64_t leastRoundTrials = 1 << 16;
constexpr std::int64_t mostRoundTrials = 1 << 20;

struct ResiliencyState {
  Batching batching;
  Tally tally;
  std::int64_t roundFirst = 0;  // the current round's trials; none when the study is complete
  std::int64_t roundEnd = 0;
  std::int64_t nextLook = 0;  // the trials after which the stopping rule is asked
  std::int64_t expectedTrials = 0;
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ResiliencyState, batching, tally, roundFirst, roundEnd, nextLook,
                                   expectedTrials)

Sampling samplingOf(const Settings& settings) {
  const QString name = settings.text("study.sampling");
  if (name == "guided") return Sampling::Guided;
  return name == "cells" ? Sampling::Cells : Sampling::Uniform;
}

TallyReport reportOf(const Tally& tally, Sampling sampling, double confidence) {
  using enum TallyReport::Pooling;
  return {tally, sampling == Sampling::Cells ? ByCellSize : AsDrawn, confidence};
}

StoppingRule ruleOf(const Settings& settings) {
  return {settings.find<double>("study.margin"), settings.find<std::int64_t>("study.trials"),
          settings.number("study.confidence")};
}

class Resiliency final : public StudyWithState<ResiliencyState> {
 public:
  Resiliency(const Settings& settings, const EngineOptions& options, InputLedger& ledger)
      : rule_(ruleOf(settings)),
        sampling_(samplingOf(settings)),
        workload_(settings, options, ledger, BlockUse::Once),
        source_(upsetSourceFor(settings, describeTargets(workload_.memory()))),
        sampler_(source_, workload_.data().size(), sampling_, settings.integer("seed")) {
    const std::int64_t cells = sampling_ == Sampling::Cells ? sampler_.cellCount() : 1;
    const std::int64_t firstLook = rule_.firstLook(2 * cells);
    if (firstLook < cells) {
      fail(Text::tr("Sampling by cells needs a trial for each of the %1 cells, but study.trials is %2."),
           cells, firstLook);
    }
    current = {batchingOfEvents(workload_.graph(), options),
               Tally(workload_, source_.layout()),
               0,
               0,
               firstLook,
               firstLook};
    current.tally.onlyFlips = source_.model().kind == FaultModel::Kind::Flip;
    current.tally.isNoise = source_.model().kind == FaultModel::Kind::Gaussian;
    if (sampling_ == Sampling::Guided) planStrata(current.tally, workload_, source_);
    openRound();
  }

  std::int64_t planRound() override {
    sampler_.follow(current.tally);  // on resuming, the stored strata
    flips_ = sampler_.drawByBlock(current.roundFirst, current.roundEnd, current.batching.blockSamples);
    units_ = unitsBySample(flips_, workload_, current.batching);
    return std::ssize(units_);
  }

  std::optional<Records> runUnit(std::int64_t unit, std::stop_token stop) const override {
    std::optional<Records> records =
        runFlips(workload_, units_[unit], std::bind_front(&FlipSampler::upsetsOf, &sampler_), stop);
    if (!records) return std::nullopt;
    for (auto [row, flip] : std::views::zip(records->rows, units_[unit].flips))
      row.weight = sampler_.weightOf(flip.start);
    return records;
  }

  void absorb(const Records& records) override {
    for (const FaultRow& row : records.rows) current.tally.add(row, workload_);
  }

  void closeRound() override {
    if (current.roundEnd == current.nextLook) {
      const Estimate estimate = reportOf(current.tally, sampling_, rule_.confidence).overall().estimate;
      current.nextLook = rule_.nextLook(current.roundEnd, estimate);
      current.expectedTrials = std::max(current.nextLook, rule_.expectedTrials(current.roundEnd, estimate));
    }
    openRound();
  }

  double progress() const override {
    // Before the first look, the trials so far are all there is to go by.
    const Rate rate = reportOf(current.tally, sampling_, rule_.confidence).overall();
    const std::int64_t forecast =
        current.roundFirst == 0 ? rule_.expectedTrials(rate.trials, rate.estimate) : 0;
    return static_cast<double>(rate.trials) / static_cast<double>(std::max(current.expectedTrials, forecast));
  }

  int threads() const override { return workload_.threads(); }

 private:
  void openRound() {
    const std::int64_t longest =
        std::clamp(roundTrialsPerSample * workload_.data().size(), leastRoundTrials, mostRoundTrials);
    const std::int64_t left = current.nextLook - current.roundEnd;
    current.roundFirst = current.roundEnd;
    if (left > 0) current.roundEnd += divideUp(left, divideUp(left, longest));
  }

  StoppingRule rule_;
  Sampling sampling_;
  Workload workload_;
  UpsetSource source_;
  FlipSampler sampler_;
  std::vector<Flip> flips_;  // of the current round
  std::vector<FlipUnit> units_;
};

QString findingOf(const Rate& overall, double confidence, bool complete, const QString& event) {
  if (overall.trials == 0) return Text::tr("No trial has finished yet.");
  const QString finding =
      overall.events == 0
          ? filled(
                Text::tr("No %4 caused a failure in %1 trials: the failure rate is below %2 (%3 interval)."),
                countText(overall.trials), percentText(overall.estimate.high), confidenceText(confidence),
                event)
          : filled(Text::tr("A random %5 fails %1 of inferences (%2 interval: %3, from %4 trials)."),
                   percentText(overall.estimate.value), confidenceText(confidence),
                   intervalText(overall.estimate), countText(overall.trials), event);
  return provisionalUnless(complete, finding);
}

Results describe(const Settings& settings, const std::string& text) {
  const auto state = parseState<ResiliencyState>(text);
  const double confidence = settings.number("study.confidence");
  const TallyReport report = reportOf(state.tally, samplingOf(settings), confidence);
  Results results = report.results();
  results.finding = findingOf(report.overall(), confidence, state.roundFirst == state.roundEnd,
                              state.tally.onlyFlips ? Text::tr("flip") : Text::tr("fault"));
  if (!state.tally.targets.front().byClass.empty()) {
    results.figures.insert(results.figures.begin() + 1, report.classHeatmap());
    results.tables.push_back(report.classTable());
  }
  return results;
}

}  // namespace

StudyKind resiliencyKind() {
  using Type = Key::Type;
  const std::vector<Key> keys{
      {.name = "study.sampling", .fallback = "guided", .choices = {"guided", "uniform", "cells"}},
      {.name = "study.trials", .type = Type::Integer, .least = 1, .most = 1e12},
      {.name = "study.margin",
       .type = Type::Number,
       .fallback = 0.001,
       .fallbackUnless = "study.trials",
       .least = 1e-6,
       .most = 0.5},
      confidenceKey()};
  return {.name = "resiliency",
          .keys = workloadKeys(faultModelKeys(protectionKeys(keys))),
          .prepare = prepareStudy<Resiliency>,
          .describe = describe,
          .longTables = {faultTable()},
          .readTrials = readTalliedTrials,
          .addShard = addTalliedShard};
}

}  // namespace seula
