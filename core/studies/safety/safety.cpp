#include "core/studies/safety/safety.h"

#include "core/faults/stored_tensor.h"
#include "core/studies/safety/danger.h"
#include "core/studies/safety/guarded_memory.h"
#include "core/studies/safety/safety_report.h"
#include "core/studies/safety/source_faults.h"
#include "core/studies/shared/fault_space.h"
#include "core/studies/shared/fault_table.h"
#include "core/studies/shared/study_keys.h"
#include "core/studies/supervisor/supervision.h"
#include "core/support/messages.h"

namespace seula {
namespace {

// Early rounds are short, so that there are figures soon. Later ones share a fault-free pass among many
// faults.
constexpr std::int64_t leastRoundFaults = 100;
constexpr std::int64_t mostRoundFaults = 2000;

/// Faults to run on all samples, and the modes that they count for.
struct PlannedSet {
  FaultSet faults;
  std::vector<std::pair<std::size_t, std::size_t>> modes;  // design and mode; none for the fault-free network
  std::optional<std::int64_t> flip;                        // its number, if it is a single one without a code
};

struct UnitDamage {
  std::size_t firstSet = 0;
  std::vector<Damage> bySet;
  std::int64_t falseAlarms = 0;
};

bool areSame(const FaultSet& one, const FaultSet& other) {
  const auto wordOf = [](const Fault& fault) {
    return std::tuple(fault.parameter, fault.element, fault.after);
  };
  return std::ranges::equal(one, other, {}, wordOf, wordOf);
}

/// A round takes the upsets that start at some bits through the data, block by block.
class Safety final : public StudyWithState<SafetyState> {
 public:
  Safety(const Settings& settings, const EngineOptions& options, InputLedger& ledger)
      : operation_(Operation::of(settings)),
        allowedLoss_(settings.text("study.danger") == "loss" ? settings.find<double>("study.loss")
                                                             : std::nullopt),
        workload_(withoutCode(settings), options, ledger, BlockUse::Once),
        danger_(settings, workload_.classNames()),
        supervision_(Supervision::of(settings, workload_, ledger)),
        memories_(settings, workload_.memory(), ledger) {
    const NamedCampaign source = sourceOf(settings, ledger.database());
    source.checkModel(ledger);
    for (const char* key : {"protection.code", "protection.activations"}) {
      const QString theirs = source.stored().settings.text(key);
      if (settings.text(key) == "none" && !theirs.isEmpty() && theirs != "none")
        ledger.caution(filled(Text::tr("Campaign %1 had %2 = \"%3\", which is not taken over."),
                              source.record().id, key, theirs));
    }
    const UpsetSource& flips = memories_.all.front().flips();
    SourceFaults sample(source, flips, settings.find<std::int64_t>("study.faults"), settings.integer("seed"));
    bits_ = std::move(sample.bits);
    current = {.batching = batchingOfEvents(workload_.graph(), options),
               .tally = Tally(workload_, flips.layout()),
               .bits = flips.layout().exposedBits(),
               .otherBits = parameterBits() - flips.layout().exposedBits(),
               .plannedFaults = std::ssize(bits_),
               .storedFaults = sample.stored,
               .isListed = source.record().kind == "replay",
               .chosen = memories_.chosen,
               .byTarget = std::vector<Harm>(flips.layout().regions().size()),
               .runsByTarget = std::vector<double>(flips.layout().regions().size()),
               .supervisorBits = supervision_ ? 32 * supervision_->parameterCount() : 0};
    for (const GuardedMemory& memory : memories_.all) current.designs.push_back(memory.design());
    openRound();
  }

  std::int64_t planRound() override {
    sets_.clear();
    for (std::int64_t number = current.roundFirst; number < current.roundEnd; ++number)
      sets_.append_range(setsOf(number));
    // Faults of one layer share batches.
    std::ranges::stable_sort(sets_, {}, [](const PlannedSet& set) {
      return set.faults.empty() ? 0 : set.faults.front().parameter;
    });
    if (supervision_ && current.roundFirst == 0) sets_.emplace_back();
    current.pending.resize(sets_.size());
    batching_ = current.batching;
    return unitsPerBlock() * workload_.blockCount(batching_);
  }

  std::optional<Records> runUnit(std::int64_t unit, std::stop_token stop) const override {
    const Block block = workload_.block(unit / unitsPerBlock(), batching_);
    const auto first = static_cast<std::size_t>(unit % unitsPerBlock() * setsPerUnit());
    const std::span<const PlannedSet> sets =
        sets_ | std::views::drop(first) | std::views::take(setsPerUnit());
    std::vector<Injection> injections;
    for (const PlannedSet& set : sets) injections.push_back({set.faults});
    const std::vector<Trial> trials = everyTrial(sets.size(), block);
    const std::optional<Replayed> replayed = workload_.engine().replay(block, injections, trials, stop);
    if (!replayed) return std::nullopt;
    const std::vector<Answer> answers = answersOf(*replayed, trials, block);

    Records records;
    UnitDamage damage{first, std::vector<Damage>(sets.size())};
    std::vector<Trial> telling;  // for the supervisor
    for (const auto& [trial, answer] : std::views::zip(trials, answers)) {
      if (danger_.includes(answer) || sets[trial.faultSet].modes.empty()) telling.push_back(trial);
    }
    const std::optional<std::vector<bool>> alarms = alarmsOf(block, injections, telling, stop);
    if (!alarms) return std::nullopt;
    for (const auto& [trial, isAlarm] : std::views::zip(telling, *alarms)) {
      if (sets[trial.faultSet].modes.empty()) {
        damage.falseAlarms += isAlarm ? 1 : 0;
        continue;
      }
      const Answers counts = answers[trial.faultSet * block.count + trial.sample].counted(workload_.data());
      const std::int64_t lost = counts.correctWithoutFaults - counts.correct;
      damage.bySet[trial.faultSet] += {1, isAlarm ? 0 : 1, lost, isAlarm ? 0 : lost};
    }
    for (const auto& [set, own] : std::views::zip(sets, answers | std::views::chunk(block.count))) {
      if (set.flip) records.rows.push_back(rowOf(*set.flip, set.faults, own));
    }
    records.unstored = std::move(damage);
    return records;
  }

  void absorb(const Records& records) override {
    for (const FaultRow& row : records.rows) current.tally.add(row, workload_, row.firstSample);
    const auto& damage = std::any_cast<const UnitDamage&>(records.unstored);
    for (auto [sum, added] :
         std::views::zip(current.pending | std::views::drop(damage.firstSet), damage.bySet))
      sum += added;
    current.falseAlarms += damage.falseAlarms;
  }

  void closeRound() override {
    for (const auto& [set, damage] : std::views::zip(sets_, current.pending)) {
      for (const auto& [design, position] : set.modes) {
        FailureMode& mode = current.designs[design].modes[position];
        ++mode.runs;
        add(mode.harm, damage.dangerous, damage.lost);
        // Missing what a fault gets right by chance does not make a harmless one dangerous.
        add(mode.unseen, damage.unseen, std::min(damage.lost, damage.lostUnseen));
      }
      if (!set.flip) continue;
      ++current.runsByTarget[bits_[*set.flip].target];
      add(current.byTarget[bits_[*set.flip].target], damage.dangerous, damage.lost);
    }
    current.pending.clear();
    openRound();
  }

  double progress() const override {
    return static_cast<double>(current.tally.total().trials) /
           static_cast<double>(current.plannedFaults * current.tally.samples);
  }
  int threads() const override { return workload_.threads(); }

 private:
  std::int64_t parameterBits() const {
    const Graph& graph = workload_.graph();
    std::int64_t bits = 0;
    for (std::size_t parameter = 0; parameter < graph.parameters.size(); ++parameter) {
      const auto target =
          std::ranges::find(workload_.memory().targets(), parameter, &StoredTensor::parameter);
      const bool isTarget = target != workload_.memory().targets().end();
      bits += graph.tensorOf(parameter).numel() *
              (isTarget ? target->format() : storedFormat(graph.parameters[parameter])).bits();
    }
    return bits;
  }

  /// Designs in which an upset leaves the same faults share its run.
  std::vector<PlannedSet> setsOf(std::int64_t number) const {
    std::vector<PlannedSet> sets;
    for (const auto [design, memory] : memories_.all | std::views::enumerate) {
      for (const auto [position, mode] : memory.design().modes | std::views::enumerate) {
        const std::optional<FaultSet> faults = memory.faultsOf(mode, bits_[number], number);
        if (!faults) continue;
        const auto same =
            std::ranges::find_if(sets, [&](const PlannedSet& set) { return areSame(set.faults, *faults); });
        (same != sets.end() ? *same : sets.emplace_back(*faults)).modes.emplace_back(design, position);
      }
    }
    sets.front().flip = number;
    return sets;
  }

  std::optional<std::vector<bool>> alarmsOf(Block block, std::span<const Injection> injections,
                                            std::span<const Trial> trials, std::stop_token stop) const {
    if (!supervision_ || trials.empty()) return std::vector<bool>(trials.size());
    ChannelSummaries summaries(supervision_->layers(), std::ssize(trials));
    const std::optional<Replayed> replayed = workload_.engine().replay(
        block, injections, trials, stop, supervision_->layers().empty() ? nullptr : &summaries);
    if (!replayed) return std::nullopt;
    std::vector<std::int64_t> samples;
    for (const Trial& trial : trials) samples.push_back(block.first + trial.sample);
    return supervision_->judge(samples, replayed->faulty, summaries) |
           std::views::transform(&Supervision::Verdict::isAlarm) | std::ranges::to<std::vector>();
  }

  FaultRow rowOf(std::int64_t number, const FaultSet& faults, std::span<const Answer> answers) const {
    return {.number = number,
            .stratum = Tally::stratumOf(bits_[number].target, bits_[number].bit),
            .firstSample = answers.front().sample,
            .faults = faults,
            .outcomes = answers | std::views::transform(&Answer::outcome) | std::ranges::to<std::vector>()};
  }

  void add(Harm& harm, std::int64_t dangerous, std::int64_t lost) const {
    const auto samples = static_cast<double>(workload_.data().size());
    harm.inferences += static_cast<double>(dangerous) / samples;
    if (allowedLoss_) {
      harm.faults += static_cast<double>(lost) / samples > *allowedLoss_ + 1e-12 ? 1 : 0;
    } else {
      harm.faults += operation_.chanceToMeet(dangerous, workload_.data().size());
    }
  }

  void openRound() {
    current.roundFirst = current.roundEnd;
    current.roundEnd =
        std::min(current.plannedFaults,
                 current.roundEnd + std::clamp(3 * current.roundEnd, leastRoundFaults, mostRoundFaults));
  }

  std::int64_t setsPerUnit() const {
    return divideUp(batching_.unitTrials, std::min(batching_.blockSamples, workload_.data().size()));
  }
  std::int64_t unitsPerBlock() const { return divideUp(std::ssize(sets_), setsPerUnit()); }

  Operation operation_;
  std::optional<double> allowedLoss_;  // if that is what danger means
  Workload workload_;
  Danger danger_;
  std::unique_ptr<const Supervision> supervision_;  // or null
  GuardedMemories memories_;
  std::vector<Location> bits_;  // at which the upsets start
  Batching batching_;
  std::vector<PlannedSet> sets_;  // of the current round
};

}  // namespace

StudyKind safetyKind() {
  using Type = Key::Type;
  std::vector<Key> keys = sourceKeys();
  keys.append_range(UpsetRate::keys());
  keys.append_range(std::vector<Key>{
      {.name = "study.rate_source"},
      {.name = "study.rate_uncertainty", .type = Type::Number, .fallback = 0.0, .least = 0, .most = 1},
      {.name = "study.inferences_per_second",
       .type = Type::Number,
       .fallback = 10.0,
       .least = 1e-9,
       .most = 1e9},
      {.name = "study.data_covers_inputs", .fallback = "no", .choices = {"no", "yes"}},
      {.name = "study.budget_fit", .type = Type::Number, .fallback = 10.0, .least = 1e-9, .most = 1e15},
      {.name = "study.faults", .type = Type::Integer, .least = 1, .most = mostSafetyFaults},
      confidenceKey()});
  keys.append_range(Danger::keys());
  keys.append_range(GuardedMemories::keys());
  keys.append_range(supervisionKeys());
  return {.name = "safety",
          .keys = keys,
          .prepare = prepareStudy<Safety>,
          .describe = describeSafety,
          .longTables = {faultTable()},
          .readTrials = readTalliedTrials,
          .inherit = inheritFromSource};
}

}  // namespace seula
