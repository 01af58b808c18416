#include "core/studies/ber_sweep/ber_sweep.h"

#include "core/results/wording.h"
#include "core/studies/ber_sweep/sweep_draws.h"
#include "core/studies/ber_sweep/sweep_report.h"
#include "core/studies/shared/detectors.h"
#include "core/studies/shared/protection_keys.h"
#include "core/studies/shared/study_keys.h"
#include "core/studies/shared/upset_rate.h"
#include "core/studies/supervisor/supervision.h"
#include "core/support/messages.h"

namespace seula {
namespace {

constexpr std::int64_t mostDraws = 200'000;  // the checkpoint holds the counts of each
constexpr std::int64_t leastRoundDraws = 12;
constexpr std::int64_t roundGrowth = 3;  // a round has up to this many times the draws before it
// For the faulty weights of a round, which are kept while it goes through the data. Within these bounds,
// there is room for a draw of every rate.
constexpr double leastRoundBytes = 512 << 20;
constexpr double mostRoundBytes = 4 * leastRoundBytes;

/// What a unit found, beside its rows.
struct UnitFindings {
  std::vector<Answers> answers;                            // by row
  std::vector<std::map<std::string, ScoreCounts>> scores;  // by row
  std::vector<Verdicts> verdicts;                          // by row
};

std::vector<double> ratesOf(const Settings& settings) {
  UpsetRate::of(settings);  // throws now, and not when the results are shown
  std::vector<double> rates = settings.numbers("study.ber");
  if (rates.empty()) fail(Text::tr("study.ber is empty. Give one or more bit error rates from 0 to 1."));
  for (const double rate : rates) {
    if (rate < 0 || rate > 1)
      fail(Text::tr("study.ber holds %1, but a bit error rate must be between 0 and 1."), rate);
  }
  return rates;
}

SweepState initialState(const Settings& settings, const std::vector<double>& rates,
                        const Workload& workload) {
  SweepState state{.batching = batchingFor(workload.graph()),
                   .targets = describeTargets(workload.memory()),
                   .samples = workload.data().size(),
                   .classes = workload.graph().classCount(),
                   .labelled = workload.data().hasLabels(),
                   .saturated = workload.memory().saturated()};
  const UpsetSource source = upsetSourceFor(settings, state.targets);
  std::int64_t planned = 0;
  for (int target = SweepPoint::everywhere; target < std::ssize(state.targets); ++target) {
    const bool everywhere = target == SweepPoint::everywhere;
    const std::int64_t draws = settings.integer(everywhere ? "study.draws" : "study.layer_draws");
    if (draws == 0) continue;
    if (!everywhere && (source.layout().regions()[target].exposed == 0 || state.targets[target].isCheck()))
      continue;
    for (const double rate : rates) state.points.push_back({rate, target, draws});
    planned += draws * std::ssize(rates);
  }
  if (planned > mostDraws) {
    fail(Text::tr("This sweep has %1 draws over all its rates and layers, and the limit is %2."),
         countText(planned), countText(mostDraws));
  }
  return state;
}

/// A round takes some draws through the data, block by block.
class BerSweep final : public StudyWithState<SweepState> {
 public:
  BerSweep(const Settings& settings, const EngineOptions& options, InputLedger& ledger)
      : rates_(ratesOf(settings)),
        workload_(settings, options, ledger, BlockUse::Once),
        supervision_(Supervision::of(settings, workload_, ledger)),
        plan_(initialState(settings, rates_, workload_)),
        draws_(settings, plan_) {
    current = plan_;
    openRound();
  }

  std::int64_t planRound() override {
    faultSets_.clear();
    for (std::int64_t faultSet = current.roundFirst; faultSet < current.roundEnd; ++faultSet) {
      if (isPlanned(faultSet)) faultSets_.push_back(faultSet);
    }
    injections_ = std::vector<SharedInjection>(faultSets_.size());
    batching_ = current.batching;
    return unitsPerBlock() * workload_.blockCount(batching_);
  }

  std::optional<Records> runUnit(std::int64_t unit, std::stop_token stop) const override {
    const Block block = workload_.block(unit / unitsPerBlock(), batching_);
    const std::int64_t first = unit % unitsPerBlock() * drawsPerUnit();
    const std::int64_t count = std::min(drawsPerUnit(), std::ssize(faultSets_) - first);
    Records records;
    UnitFindings measured{.answers = std::vector<Answers>(count)};
    std::vector<Injection> injections;
    for (std::int64_t position = first; position < first + count && !stop.stop_requested(); ++position) {
      const std::int64_t faultSet = faultSets_[position];
      injections.push_back(injections_[position].get(workload_, [&] { return draws_.lasting(faultSet); }));
      measured.answers[position - first].bitsHit = injections_[position].bitsHit() * block.count;
      records.rows.push_back(
          {.number = faultSet, .stratum = plan_.pointOf(faultSet), .firstSample = block.first});
    }

    std::vector<Trial> trials = everyTrial(injections.size(), block);
    std::vector<std::vector<Transient>> transients(plan_.targets.back().isTransient ? trials.size() : 0);
    for (auto [trial, own] : std::views::zip(trials, transients)) {
      if (stop.stop_requested()) break;
      const std::vector<Upset> upsets =
          draws_.transient(records.rows[trial.faultSet].number, block.first + trial.sample);
      measured.answers[trial.faultSet].bitsHit += bitsHitBy(upsets);
      trial.transients = own = workload_.memory().transients(upsets);
    }
    const std::span watched = supervision_ ? supervision_->layers() : std::span<const LayerOutput>();
    ChannelSummaries summaries(watched, std::ssize(trials));
    const std::optional<Replayed> replayed =
        workload_.engine().replay(block, injections, trials, stop, watched.empty() ? nullptr : &summaries);
    if (!replayed || stop.stop_requested()) return std::nullopt;
    const std::vector<Answer> answers = answersOf(*replayed, trials, block);
    measure(answers, records.rows, measured);
    if (supervision_) {
      const auto samples = answers | std::views::transform(&Answer::sample) | std::ranges::to<std::vector>();
      countVerdicts(answers, supervision_->judge(samples, replayed->faulty, summaries), records.rows,
                    measured);
    }
    records.unstored = std::move(measured);
    return records;
  }

  void absorb(const Records& records) override {
    const auto& measured = std::any_cast<const UnitFindings&>(records.unstored);
    for (const auto& [row, answers, scores, verdicts] :
         std::views::zip(records.rows, measured.answers, measured.scores, measured.verdicts)) {
      SweepPoint& point = current.points[row.stratum];
      const std::size_t draw = current.drawOf(row.number);
      point.draws.resize(std::max(point.draws.size(), draw + 1));
      point.draws[draw] += answers;
      for (const auto& [detector, counts] : scores) point.scores[detector] += counts;
      if (!supervision_ || point.target != SweepPoint::everywhere) continue;
      point.verdicts.resize(point.draws.size());
      point.verdicts[draw] += verdicts;
    }
  }

  void closeRound() override { openRound(); }

  double progress() const override {
    std::int64_t planned = 0;
    for (const SweepPoint& point : current.points) planned += point.plannedDraws * current.samples;
    return static_cast<double>(current.total().trials) / static_cast<double>(planned);
  }

  int threads() const override { return workload_.threads(); }

 private:
  bool isPlanned(std::int64_t faultSet) const {
    return plan_.drawOf(faultSet) < plan_.points[plan_.pointOf(faultSet)].plannedDraws;
  }
  // Each trial's transients are held at once, and can take more room than its activations.
  std::int64_t drawsPerUnit() const {
    return plan_.targets.back().isTransient ? 1 : divideUp(batching_.unitTrials, 8 * batching_.blockSamples);
  }
  std::int64_t unitsPerBlock() const { return divideUp(std::ssize(faultSets_), drawsPerUnit()); }

  void measure(std::span<const Answer> answers, std::span<FaultRow> rows, UnitFindings& measured) const {
    measured.scores.resize(rows.size());
    measured.verdicts.resize(rows.size());
    const std::size_t samples = answers.size() / rows.size();
    const std::vector<Detector>& detectors = standardDetectors();
    for (const auto [position, answer] : answers | std::views::enumerate) {
      const std::size_t own = position / samples;
      rows[own].outcomes.push_back(answer.outcome);
      measured.answers[own] += answer.counted(workload_.data());
      if (isNonFinite(answer.outcome) || plan_.points[rows[own].stratum].target != SweepPoint::everywhere)
        continue;
      for (const Detector& detector : detectors)
        measured.scores[own][detector.name].add(detector.suspicion(answer.faulty), isFailure(answer.outcome));
    }
  }

  void countVerdicts(std::span<const Answer> answers, std::span<const Supervision::Verdict> verdicts,
                     std::span<const FaultRow> rows, UnitFindings& measured) const {
    for (const auto [position, answer] : answers | std::views::enumerate) {
      const std::size_t own = position / (answers.size() / rows.size());
      if (plan_.points[rows[own].stratum].target != SweepPoint::everywhere) continue;
      const Supervision::Verdict verdict = verdicts[position];
      const Answers counts = answer.counted(workload_.data());
      const bool reloads = verdict.isAlarm() || isNonFinite(answer.outcome);
      Verdicts& sums = measured.verdicts[own];
      sums.correctAfterReload += reloads ? counts.correctWithoutFaults : counts.correct;
      if (isNonFinite(answer.outcome)) continue;
      if (verdict.isAlarm()) ++(isFailure(answer.outcome) ? sums.caught : sums.falseAlarms);
      // The folds' thresholds differ, so the curve goes by the distance from them.
      measured.scores[own][supervisorDetector().name].add(verdict.score - verdict.threshold,
                                                          isFailure(answer.outcome));
    }
  }

  // Early rounds are short, so that a sweep has whole draws soon. Later ones share a fault-free pass among
  // many.
  void openRound() {
    double networkBytes = 0;
    for (std::size_t parameter = 0; parameter < workload_.graph().parameters.size(); ++parameter)
      networkBytes += static_cast<double>(workload_.graph().tensorOf(parameter).nbytes());
    double room =
        std::clamp(networkBytes * static_cast<double>(rates_.size()), leastRoundBytes, mostRoundBytes);
    const std::int64_t points = std::ssize(current.points);
    const std::int64_t last =
        points * std::ranges::max(plan_.points, {}, &SweepPoint::plannedDraws).plannedDraws;
    const std::int64_t longest =
        std::max(divideUp(leastRoundDraws, points) * points, roundGrowth * current.roundEnd);
    current.roundFirst = current.roundEnd;
    std::int64_t draws = 0;
    for (std::int64_t& end = current.roundEnd; end < last; ++end) {
      if (!isPlanned(end)) continue;
      if (draws == longest || room <= 0) break;
      room -= networkBytes * std::min(1.0, draws_.expectedLastingBits(plan_.points[plan_.pointOf(end)]));
      ++draws;
    }
  }

  std::vector<double> rates_;
  Workload workload_;
  std::unique_ptr<const Supervision> supervision_;  // or null
  const SweepState plan_;                           // without counts, for the units to read
  SweepDraws draws_;
  Batching batching_;
  std::vector<std::int64_t> faultSets_;  // of the current round
  std::vector<SharedInjection> injections_;
};

}  // namespace

StudyKind berSweepKind() {
  using Type = Key::Type;
  const QVariantList halfDecades{1e-8,    3.16e-8, 1e-7,    3.16e-7, 1e-6,    3.16e-6, 1e-5,
                                 3.16e-5, 1e-4,    3.16e-4, 1e-3,    3.16e-3, 1e-2};
  std::vector<Key> keys{
      {.name = "study.ber", .type = Type::Numbers, .fallback = halfDecades},
      {.name = "study.draws", .type = Type::Integer, .fallback = 100, .least = 1, .most = mostDraws},
      {.name = "study.layer_draws", .type = Type::Integer, .fallback = 0, .least = 0, .most = mostDraws},
      lossKey(),
      confidenceKey()};
  keys.append_range(supervisionKeys());
  keys.append_range(UpsetRate::keys());
  return {.name = "ber-sweep",
          .keys = workloadKeys(faultModelKeys(protectionKeys(keys))),
          .prepare = prepareStudy<BerSweep>,
          .describe = describeSweep,
          .longTables = sweepLongTables(),
          .readTrials =
              [](const Settings& settings, const std::string& state) {
                return std::make_unique<SweepDraws>(settings, parseState<SweepState>(state));
              },
          .addShard = addStates<SweepState>};
}

}  // namespace seula
