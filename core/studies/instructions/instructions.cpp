#include "core/studies/instructions/instructions.h"

#include <QElapsedTimer>
#include <mutex>
#include <set>

#include "core/faults/random.h"
#include "core/studies/instructions/instructions_report.h"
#include "core/studies/instructions/program_files.h"
#include "core/studies/instructions/program_inputs.h"
#include "core/studies/instructions/selection.h"
#include "core/studies/shared/study_keys.h"
#include "core/support/messages.h"

namespace seula {
namespace {

using Stage = InstructionsState::Stage;
using Purpose = RandomStream::Purpose;

constexpr std::size_t refinedInstructions = 64;
constexpr std::size_t mostBudgets = 20;

double secondsOn(const QElapsedTimer& clock) { return 1e-9 * static_cast<double>(clock.nsecsElapsed()); }

QElapsedTimer startedClock() {
  QElapsedTimer clock;
  clock.start();
  return clock;
}

struct Injected {
  std::map<int, OutcomeCounts> outcomes;  // by instruction
  double seconds = 0;
  std::size_t variant = 0;
  std::int64_t countedRuns = 0;
  std::int64_t siteRuns = 0;
};

/// A hardened program that several units need: the first builds it.
struct SharedSubject {
  std::once_flag once;
  std::optional<Subject> subject;
};

/// Its stages: faults in each instruction; a few more in the weightiest; each method's choice; faults
/// anywhere in each hardened program; and their running times.
class Instructions final : public StudyWithState<InstructionsState> {
 public:
  Instructions(const Settings& settings, const EngineOptions& options, InputLedger& ledger)
      : settings_(settings),
        threads_(options.threads),
        budgets_(std::from_range, settings.numbers("study.budgets")),
        inputs_(settings, ledger),
        original_(inputs_.studied, inputs_.setup, inputs_.rule),
        costs_(original_.profile()) {
    if (budgets_.size() > mostBudgets)
      fail(Text::tr("study.budgets may hold %1 numbers at most."), mostBudgets);
    original_.checkRepeatable();
    if (!original_.agreesWith(
            Executable(inputs_.whole, 0, inputs_.setup).runFaultFree().value_or(ProgramRun()))) {
      fail(
          Text::tr("The program's output varies from build to build. It may print an address, or read memory "
                   "that it has not set."));
    }
    for (const QString& name : methodNames) {
      const bool needsMeasuring = name == "measured" || name == "genetic";
      const bool isPossible = needsMeasuring ? trials("study.site_trials") > 0
                                             : name != "refined" || trials("study.refine_trials") > 0;
      if (settings.texts("study.methods").contains(name) && isPossible) methods_ << name;
    }
    predict();
    current.preparingSeconds = secondsOn(clock_);
  }

  std::int64_t planRound() override {
    for (;; closeRound()) {
      round_ = current;
      targets_.clear();
      if (current.stage == Stage::Measure) targets_ = sites();
      if (current.stage == Stage::Refine && methods_.contains("refined")) targets_ = weightiest();
      hardened_ = std::vector<SharedSubject>(current.variants.size());
      const std::int64_t aimed = divideUp(siteTrials(), unitTrials());
      const std::array<std::int64_t, 6> byStage{aimed,
                                                aimed,
                                                methods_.size(),
                                                (std::ssize(current.variants) + 1) * unitsPerVariant(),
                                                trials("study.trials") > 0 ? 1 : 0,
                                                0};
      const std::int64_t units = byStage.at(std::to_underlying(current.stage));
      if (units > 0 || current.stage == Stage::Complete) return units;
    }
  }

  std::optional<Records> runUnit(std::int64_t unit, std::stop_token stop) const override {
    if (round_.stage == Stage::Choose) return choose(methods_[unit], stop);
    if (round_.stage == Stage::Time) return time(stop);
    return round_.stage == Stage::Cover ? cover(unit, stop) : measure(unit, stop);
  }

  void absorb(const Records& records) override {
    if (const auto* variants = std::any_cast<std::vector<Variant>>(&records.unstored)) {
      current.variants.append_range(*variants);
    } else if (const auto* times = std::any_cast<std::vector<double>>(&records.unstored)) {
      for (const auto [variant, seconds] : std::views::zip(current.variants, *times))
        variant.runSeconds = seconds;
    } else {
      add(std::any_cast<const Injected&>(records.unstored));
    }
  }

  void closeRound() override { current.stage = static_cast<Stage>(std::to_underlying(current.stage) + 1); }

  /// In trials. A method's choice counts as a hundred.
  double progress() const override {
    const auto variants = static_cast<std::int64_t>(methods_.size() * budgets_.size());
    const std::int64_t all =
        std::ssize(sites()) * trials("study.site_trials") + (variants + 2) * trials("study.trials") +
        100 * (variants + 1) +
        (methods_.contains("refined") ? std::ssize(weightiest()) * trials("study.refine_trials") : 0);
    std::int64_t done = 100 * (std::ssize(current.variants) - 1);
    for (const Variant& variant : current.variants) done += variant.outcomes.trials();
    for (const auto& [measured, refining] : std::views::zip(current.measured, current.refining))
      done += measured.trials() + refining.trials();
    return static_cast<double>(done) / static_cast<double>(all);
  }

  int threads() const override { return threads_; }

 private:
  const Profile& profile() const { return original_.profile(); }
  std::int64_t trials(const char* key) const { return settings_.integer(key); }
  std::uint64_t seed() const { return settings_.integer("seed"); }
  std::int64_t trialsEach() const {
    return trials(round_.stage == Stage::Measure ? "study.site_trials" : "study.refine_trials");
  }
  std::int64_t siteTrials() const { return std::ssize(targets_) * trialsEach(); }
  /// Each unit runs the program once without faults.
  std::int64_t unitTrials() const {
    return std::clamp<std::int64_t>(2'000'000'000 / profile().countedRuns(), 20, 1000);
  }
  std::int64_t unitsPerVariant() const { return divideUp(trials("study.trials"), unitTrials()); }

  std::vector<int> sites() const {
    return std::views::iota(0, profile().size()) |
           std::views::filter([this](int number) { return profile().isSite(number); }) |
           std::ranges::to<std::vector>();
  }

  std::vector<int> weightiest() const {
    std::vector<int> numbers = sites();
    std::erase_if(numbers, [this](int number) { return !costs_.canBeGuarded(number); });
    std::ranges::stable_sort(numbers, std::greater{}, [this](int number) {
      return current.predictions.front()[number] * static_cast<double>(profile().runs[number]);
    });
    numbers.resize(std::min(numbers.size(), refinedInstructions));
    return numbers;
  }

  void predict() {
    const Forest& forest = inputs_.forest;
    const std::vector<OutcomeCounts> none(profile().size());
    current = {.sources = inputs_.sources,
               .sourceHash = inputs_.sourceHash.toStdString(),
               .profile = profile(),
               .predictions = std::vector(predictorNames.size(), std::vector<double>(profile().size())),
               .importance = forest.importance,
               .chiSquares = forest.chiSquares,
               .isKnownToForest = std::ranges::contains(forest.programs, inputs_.sourceHash.toStdString()),
               .measured = none,
               .refining = none,
               .variants = {{.countedRuns = profile().countedRuns(), .siteRuns = profile().siteRuns()}}};
    const std::vector<FeatureRow> rows = featuresOf(profile());
    for (const int number : sites()) {
      const FeatureRow& row = rows[number];
      const std::array guesses{forest.predict(row), forest.cart.predict(row), forest.byCount.predict(row),
                               forest.mean};
      for (const auto [predictions, guess] : std::views::zip(current.predictions, guesses))
        predictions[number] = guess;
    }
  }

  static std::optional<Records> injected(const Subject& subject, std::size_t variant,
                                         std::vector<OperandFault> faults, std::stop_token stop) {
    const QElapsedTimer clock = startedClock();
    const auto outcomes = subject.inject(std::move(faults), stop);
    if (!outcomes) return std::nullopt;
    return Records{.unstored = Injected{*outcomes, secondsOn(clock), variant, subject.profile().countedRuns(),
                                        subject.profile().siteRuns()}};
  }

  std::optional<Records> measure(std::int64_t unit, std::stop_token stop) const {
    RandomStream random(seed(), round_.stage == Stage::Measure ? Purpose::Harvest : Purpose::Several, unit);
    std::vector<OperandFault> faults;
    for (std::int64_t trial = unit * unitTrials(); trial < std::min(siteTrials(), (unit + 1) * unitTrials());
         ++trial)
      faults.push_back(original_.faultIn(targets_[trial / trialsEach()], random));
    return injected(original_, 0, std::move(faults), stop);
  }

  /// The original, which all are compared with, gets twice the trials.
  std::optional<Records> cover(std::int64_t unit, std::stop_token stop) const {
    const std::size_t variant = std::max<std::int64_t>(0, unit / unitsPerVariant() - 1);
    const Subject& subject = variant == 0 ? original_ : hardenedSubject(variant);
    RandomStream random(seed(), Purpose::Trial, unit);
    std::vector<OperandFault> faults(
        std::min(unitTrials(), trials("study.trials") - unit % unitsPerVariant() * unitTrials()));
    for (OperandFault& fault : faults) fault = subject.anyFault(random);
    return injected(subject, variant, std::move(faults), stop);
  }

  const Subject& hardenedSubject(std::size_t variant) const {
    SharedSubject& shared = hardened_[variant];
    std::call_once(shared.once, [&] {
      const Subject& subject = shared.subject.emplace(
          hardened(inputs_.studied, round_.variants[variant].plan), withRoomForChecks(), inputs_.rule);
      if (!original_.agreesWith(subject.faultFree()))
        fail(
            Text::tr("The hardened program has another output than the original. It may read memory that it "
                     "has not set."));
    });
    return *shared.subject;  // NOLINT(bugprone-unchecked-optional-access): it is set, or the call has thrown
  }

  ProgramSetup withRoomForChecks() const {
    ProgramSetup setup = inputs_.setup;
    setup.seconds *= 10;
    return setup;
  }

  void add(const Injected& unit) {
    Variant& variant = current.variants[unit.variant];
    variant.countedRuns = unit.countedRuns;
    variant.siteRuns = unit.siteRuns;
    const bool measures = current.stage == Stage::Measure;
    for (const auto& [instruction, counts] : unit.outcomes)
      (current.stage == Stage::Cover ? variant.outcomes
                                     : (measures ? current.measured : current.refining)[instruction]) +=
          counts;
    if (current.stage != Stage::Cover)
      (measures ? current.measuringSeconds : current.refiningSeconds) += unit.seconds;
  }

  double probabilityFor(const QString& method, int instruction) const {
    if (method == "measured" || method == "genetic") return round_.measured[instruction].sdcRate();
    return method == "refined" ? round_.refined(instruction)
                               : round_.predictions[method == "cart" ? 1 : 0][instruction];
  }

  std::optional<Records> choose(const QString& method, std::stop_token stop) const {
    Selection selection{costs_, std::vector<double>(profile().size())};
    for (const int number : sites())
      selection.worth[number] = probabilityFor(method, number) * static_cast<double>(profile().runs[number]);
    std::vector<Variant> variants;
    for (const double budget : budgets_) {
      if (stop.stop_requested()) return std::nullopt;
      const QElapsedTimer clock = startedClock();
      selection.budget = static_cast<std::int64_t>(budget * static_cast<double>(profile().countedRuns()));
      RandomStream random(seed(), Purpose::Search, variants.size());
      const auto planned = [&] {
        if (method == "random") return selection.atRandom(random);
        if (method == "genetic") return selection.byGeneticBlocks(random);
        return method == "chains" || method == "refined" ? selection.byChains() : selection.byKnapsack();
      };
      const Hardening plan = planned();
      variants.push_back({method.toStdString(), budget, plan, costs_.costOf(plan), secondsOn(clock)});
    }
    return Records{.attachments = {{programAttachment, 0, inputs_.studied}}, .unstored = variants};
  }

  /// The fastest of some runs of each, without instrumentation.
  std::optional<Records> time(std::stop_token stop) const {
    std::vector<double> times;
    for (const Variant& variant : round_.variants) {
      const Executable executable(hardened(inputs_.studied, variant.plan), 0, withRoomForChecks());
      double& least = times.emplace_back(std::numeric_limits<double>::max());
      for (int again = 0; again < (original_.faultFree().seconds < 0.02 ? 15 : 3); ++again) {
        const std::optional<ProgramRun> run = executable.runFaultFree(stop);
        if (!run) return std::nullopt;
        least = std::min(least, run->seconds);
      }
    }
    return Records{.unstored = times};
  }

  QElapsedTimer clock_ = startedClock();
  Settings settings_;
  int threads_;
  std::set<double> budgets_;
  QStringList methods_;
  ProgramInputs inputs_;
  Subject original_;
  GuardCosts costs_;
  InstructionsState round_;  // as it was when the round was planned, for the units to read
  std::vector<int> targets_;
  mutable std::vector<SharedSubject> hardened_;  // by variant
};

}  // namespace

StudyKind instructionsKind() {
  using Type = Key::Type;
  std::vector<Key> keys = programKeys();
  keys.append_range(std::vector<Key>{
      {.name = "study.budgets",
       .type = Type::Numbers,
       .fallback = QVariantList{0.1, 0.2, 0.3},
       .least = 0,
       .most = 10},
      {.name = "study.methods",
       .type = Type::Texts,
       .fallback = QVariant(methodNames).toList(),
       .choices = methodNames},
      {.name = "study.site_trials", .type = Type::Integer, .fallback = 64, .least = 0, .most = 1e6},
      {.name = "study.refine_trials", .type = Type::Integer, .fallback = 8, .least = 0, .most = 1e6},
      {.name = "study.trials", .type = Type::Integer, .fallback = 10'000, .least = 0, .most = 1e8},
      confidenceKey()});
  return {.name = "instructions",
          .keys = keys,
          .prepare = prepareStudy<Instructions>,
          .describe = describeInstructions,
          .longTables = {featureTable()},
          .products = programFiles(),
          .runsPrograms = true};
}

}  // namespace seula
