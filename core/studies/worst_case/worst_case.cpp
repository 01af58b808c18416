#include "core/studies/worst_case/worst_case.h"

#include "core/studies/shared/stored_faults.h"
#include "core/studies/shared/study_keys.h"
#include "core/studies/worst_case/flip_search.h"
#include "core/support/messages.h"

namespace seula {
namespace {

using Phase = SearchState::Phase;

std::vector<std::int64_t> searchSamplesOf(const Settings& settings, const Workload& workload) {
  const std::int64_t samples = workload.data().size();
  if (samples < 2)
    fail(Text::tr("A worst-case search needs two samples or more: some to search on, and some to measure."));
  const std::int64_t affordable = fewSamplesFor(workload.graph());
  std::vector<std::int64_t> chosen =
      RandomStream(settings.integer("seed"), RandomStream::Purpose::Split, 0).permutation(samples);
  chosen.resize(
      std::min(settings.find<std::int64_t>("study.search_samples").value_or(affordable), samples / 2));
  std::ranges::sort(chosen);
  return chosen;
}

/// 1, 3, 10, 30, ...
std::int64_t nextCount(std::int64_t flips) { return flips % 3 == 0 ? flips / 3 * 10 : 3 * flips; }

class WorstCase final : public StudyWithState<SearchState> {
 public:
  WorstCase(const Settings& settings, const EngineOptions& options, InputLedger& ledger)
      : seed_(settings.integer("seed")),
        mostFlips_(settings.integer("study.max_flips")),
        randomDraws_(settings.integer("study.random_draws")),
        workload_(withParameterTargets(settings), options, ledger, BlockUse::Once),
        searchSamples_(searchSamplesOf(settings, workload_)),
        source_(upsetSourceFor(settings, describeTargets(workload_.memory()))),
        search_(workload_, source_.layout(), searchSamples_, options) {
    const double guessing = 1 / static_cast<double>(workload_.graph().classCount());
    current = {batchingFor(workload_.graph()), describeTargets(workload_.memory()),
               std::ssize(searchSamples_),     workload_.data().size() - std::ssize(searchSamples_),
               workload_.data().hasLabels(),   settings.find<double>("study.ruin").value_or(guessing + 0.01)};
  }

  std::int64_t planRound() override {
    round_ = current;
    flips_ = round_.flips | std::views::transform(&Candidate::location) | std::ranges::to<std::vector>();
    injections_ = std::vector<SharedInjection>(round_.phase == Phase::Random ? randomDraws_ : 1);
    if (round_.phase == Phase::Complete) return 0;
    if (round_.phase == Phase::Propose) return 1;
    if (round_.phase == Phase::Try) return std::ssize(round_.candidates);
    return workload_.blockCount(round_.batching);
  }

  std::optional<Records> runUnit(std::int64_t unit, std::stop_token stop) const override {
    if (round_.phase == Phase::Propose)
      return search_.propose(flips_, stop).transform([](std::vector<Candidate> found) {
        return Records{.unstored = std::move(found)};
      });
    if (round_.phase != Phase::Try) return measure(workload_.block(unit, round_.batching), stop);
    std::vector<Location> flips = flips_;
    flips.push_back(round_.candidates[unit].location);
    return search_.lossOf(flips, stop).transform([unit](double loss) {
      return Records{.unstored = std::pair(unit, loss)};
    });
  }

  void absorb(const Records& records) override {
    ++current.unitsDone;
    if (current.phase == Phase::Propose) {
      current.candidates = std::any_cast<std::vector<Candidate>>(records.unstored);
    } else if (current.phase == Phase::Try) {
      const auto [candidate, loss] = std::any_cast<std::pair<std::int64_t, double>>(records.unstored);
      current.candidates[candidate].loss = loss;
    } else {
      const std::span sums = current.phase == Phase::Random ? std::span(current.random.back().draws)
                                                            : std::span(current.guided).last(1);
      for (const auto& [sum, added] :
           std::views::zip(sums, std::any_cast<const std::vector<Answers>&>(records.unstored)))
        sum += added;
    }
  }

  void closeRound() override {
    current.unitsDone = 0;
    if (current.phase == Phase::Try) {
      current.flips.push_back(std::ranges::max(current.candidates, {}, &Candidate::loss));
      current.candidates.clear();
      current.guided.emplace_back();
      current.phase = Phase::Measure;
    } else if (current.phase == Phase::Measure && std::ssize(current.flips) < mostFlips_ &&
               !isRuined(std::span(current.guided).last(1))) {
      current.phase = Phase::Propose;
    } else if (current.phase == Phase::Propose && !current.candidates.empty()) {
      current.phase = Phase::Try;
    } else {
      current.ranOut = current.ranOut || current.phase == Phase::Propose;
      openRandomRound();
    }
  }

  /// As if neither curve ended early, in passes over the data.
  double progress() const override {
    double counts = 0;
    for (std::int64_t flips = 1; flips <= mostRandomFlips(); flips = nextCount(flips)) ++counts;
    const auto samples = static_cast<double>(workload_.data().size());
    const double perFlip = 1 + static_cast<double>(current.targets.size() * searchSamples_.size()) / samples;
    const double inRound = static_cast<double>(current.unitsDone * current.batching.blockSamples) / samples;
    const double searched = perFlip * static_cast<double>(current.flips.size()) +
                            (current.phase == Phase::Measure ? std::min(inRound, 1.0) : 1);
    const auto draws = static_cast<double>(randomDraws_);
    if (current.phase != Phase::Random)
      return searched / (perFlip * static_cast<double>(mostFlips_ + 1) + draws * counts);
    return (searched + draws * (static_cast<double>(current.random.size() - 1) + std::min(inRound, 1.0))) /
           (searched + draws * counts);
  }

  int threads() const override { return workload_.threads(); }

 private:
  std::int64_t mostRandomFlips() const { return source_.layout().exposedBits() / 2; }

  bool isRuined(std::span<const Answers> draws) const {
    return meanShare(draws, &Answers::accuracy, current.heldOut, 0.5).value <= current.ruin;
  }

  void openRandomRound() {
    const std::int64_t flips = current.random.empty() ? 1 : nextCount(current.random.back().flips);
    const bool done = randomDraws_ == 0 || isRuined(std::span(current.guided).first(1)) ||
                      flips > mostRandomFlips() ||
                      (!current.random.empty() && isRuined(current.random.back().draws));
    current.phase = done ? Phase::Complete : Phase::Random;
    if (!done) current.random.push_back({flips, std::vector<Answers>(randomDraws_)});
  }

  /// Exactly the round's number of distinct bits.
  std::vector<Upset> randomUpsets(std::int64_t draw) const {
    RandomStream random(seed_, RandomStream::Purpose::Draw, round_.random.size() * randomDraws_ + draw);
    std::vector<Location> flips;
    while (const std::int64_t missing = round_.random.back().flips - std::ssize(flips)) {
      std::ranges::generate_n(std::back_inserter(flips), missing, [&] { return source_.anyBit(random); });
      std::ranges::sort(flips);
      flips.erase(std::ranges::unique(flips).begin(), flips.end());
    }
    return upsetsOf(std::move(flips));
  }

  std::optional<Records> measure(Block block, std::stop_token stop) const {
    const bool isRandom = round_.phase == Phase::Random;
    std::vector<Injection> injections;
    for (const auto [draw, shared] : injections_ | std::views::enumerate)
      injections.push_back(
          shared.get(workload_, [&] { return isRandom ? randomUpsets(draw) : upsetsOf(flips_); }));
    const std::vector<Trial> trials = everyTrial(injections.size(), block);
    const std::optional<Replayed> replayed = workload_.engine().replay(block, injections, trials, stop);
    if (!replayed) return std::nullopt;

    std::vector<Answers> sums(injections.size());
    FaultRow row{.number = std::ssize(flips_),
                 .stratum = std::ssize(flips_),
                 .firstSample = block.first,
                 .faults = workload_.memory().lastingFaults(upsetsOf(flips_))};
    for (const auto& [trial, answer] : std::views::zip(trials, answersOf(*replayed, trials, block))) {
      row.outcomes.push_back(answer.outcome);
      if (!std::ranges::binary_search(searchSamples_, answer.sample))
        sums[trial.faultSet] += answer.counted(workload_.data());
    }
    return Records{.rows = isRandom || flips_.empty() ? std::vector<FaultRow>() : std::vector{row},
                   .unstored = sums};
  }

  std::uint64_t seed_;
  std::int64_t mostFlips_;
  std::int64_t randomDraws_;
  Workload workload_;
  std::vector<std::int64_t> searchSamples_;  // rising
  UpsetSource source_;
  FlipSearch search_;
  SearchState round_;  // as it was when the round was planned, for the units to read
  std::vector<Location> flips_;
  std::vector<SharedInjection> injections_;
};

}  // namespace

StudyKind worstCaseKind() {
  using Type = Key::Type;
  std::vector<Key> keys{
      {.name = "study.max_flips", .type = Type::Integer, .fallback = 50, .least = 1, .most = 10'000},
      {.name = "study.ruin", .type = Type::Number, .least = 0, .most = 1},
      {.name = "study.search_samples", .type = Type::Integer, .least = 1},
      {.name = "study.random_draws", .type = Type::Integer, .fallback = 10, .least = 0, .most = 100},
      confidenceKey()};
  keys.append_range(filterKeys());
  return {"worst-case",
          workloadKeys(keys),
          prepareStudy<WorstCase>,
          describeSearch,
          {},
          [](const Settings& /*settings*/, const std::string& state) {
            return std::make_unique<StoredFaults>(parseState<SearchState>(state).targets);
          }};
}

}  // namespace seula
