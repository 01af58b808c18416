#include "core/studies/replay/replay.h"

#include "core/results/wording.h"
#include "core/studies/replay/fault_list.h"
#include "core/studies/shared/fault_space.h"
#include "core/studies/shared/fault_table.h"
#include "core/studies/shared/json_state.h"
#include "core/studies/shared/study_keys.h"
#include "core/studies/shared/tally_report.h"
#include "core/support/files.h"
#include "core/support/messages.h"

namespace seula {
namespace {

struct ReplayState {
  Batching batching;
  Tally tally;
  bool oneSampleEach = false;
  std::int64_t plannedTrials = 0;
  bool complete = false;
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ReplayState, batching, tally, oneSampleEach, plannedTrials, complete)

/// One round, which runs all faults on a block before it moves to the next.
class Replay final : public StudyWithState<ReplayState> {
 public:
  Replay(const Settings& settings, const EngineOptions& options, InputLedger& ledger)
      : workload_(settings, options, ledger, BlockUse::Once) {
    const QString path = settings.text("faults.list");
    HashingReader reader;
    const QString text = aboutFile(path, [&] { return decodeText(reader.read(path)); });
    ledger.note({"faults", path, reader.hash()});
    list_ =
        aboutFile(path, [&] { return parseFaultList(text, workload_.memory(), workload_.data().size()); });
    const bool oneSampleEach = list_.flips.front().sample != Flip::everySample;
    current = {batchingOfEvents(workload_.graph(), options),
               Tally(workload_, upsetSourceFor(settings, describeTargets(workload_.memory())).layout()),
               oneSampleEach, std::ssize(list_.flips) * (oneSampleEach ? 1 : workload_.data().size())};
    current.tally.onlyFlips = list_.upsets.empty();
  }

  std::int64_t planRound() override {
    if (current.complete) return 0;
    const Batching& batching = current.batching;
    if (current.oneSampleEach) {
      std::ranges::stable_sort(list_.flips, {},
                               [&](const Flip& flip) { return flip.sample / batching.blockSamples; });
      std::map<Location, std::int64_t> seen;
      repeats_.resize(list_.flips.size());
      for (const Flip& flip : list_.flips) repeats_[flip.number] = seen[flip.start]++;
      units_ = unitsBySample(list_.flips, workload_, batching);
      return std::ssize(units_);
    }
    std::ranges::stable_sort(list_.flips, {}, [](const Flip& flip) {
      return flip.start.target;
    });  // flips of one layer share batches
    const std::int64_t flipsPerUnit =
        divideUp(batching.unitTrials, std::min(batching.blockSamples, workload_.data().size()));
    for (const auto part : list_.flips | std::views::chunk(flipsPerUnit)) units_.push_back({.flips = part});
    return std::ssize(units_) * workload_.blockCount(batching);
  }

  std::optional<Records> runUnit(std::int64_t unit, std::stop_token stop) const override {
    FlipUnit chosen = units_[unit % std::ssize(units_)];
    if (!current.oneSampleEach) chosen.block = workload_.block(unit / std::ssize(units_), current.batching);
    return runFlips(workload_, chosen, std::bind_front(&FaultList::upsetsOf, &list_), stop);
  }

  void absorb(const Records& records) override {
    for (const FaultRow& row : records.rows)
      current.tally.add(row, workload_, current.oneSampleEach ? repeats_[row.number] : row.firstSample);
  }

  void closeRound() override { current.complete = true; }
  double progress() const override {
    return static_cast<double>(current.tally.total().trials) / static_cast<double>(current.plannedTrials);
  }
  int threads() const override { return workload_.threads(); }

 private:
  Workload workload_;
  FaultList list_;
  std::vector<std::int64_t> repeats_;  // with a sample column, by number: how often its flip has run before
  std::vector<FlipUnit> units_;        // of the round, or without a sample column those of each block
};

Results describe(const Settings& settings, const std::string& text) {
  const auto state = parseState<ReplayState>(text);
  const double confidence = settings.number("study.confidence");
  const TallyReport report(state.tally, TallyReport::Pooling::AsDrawn, confidence);
  Results results = report.results();
  const Rate overall = report.overall();
  if (overall.trials == 0) {
    results.finding = Text::tr("No trial has finished yet.");
    return results;
  }
  const QString pattern =
      state.complete
          ? Text::tr("%1 listed faults fail %2 of %3 trials (%4 interval over faults: %5).")
          : Text::tr("So far, %1 listed faults fail %2 of %3 trials (%4 interval over faults: %5).");
  results.finding =
      filled(pattern, countText(state.tally.total().faults), percentText(overall.estimate.value),
             countText(overall.trials), confidenceText(confidence), intervalText(overall.estimate));
  return results;
}

}  // namespace

StudyKind replayKind() {
  return {.name = "replay",
          .keys = workloadKeys(
              {{.name = "faults.list", .type = Key::Type::Path, .required = true}, confidenceKey()}),
          .prepare = prepareStudy<Replay>,
          .describe = describe,
          .longTables = {faultTable()},
          .readTrials = readTalliedTrials,
          .addShard = addTalliedShard};
}

}  // namespace seula
