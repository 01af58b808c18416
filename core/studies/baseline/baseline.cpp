#include "core/studies/baseline/baseline.h"

#include "core/results/wording.h"
#include "core/store/store.h"
#include "core/studies/shared/json_state.h"
#include "core/studies/shared/workload.h"
#include "core/support/messages.h"
#include "core/support/raw_tensor.h"

namespace seula {
namespace {

// Attachments, each numbered by its block's first sample: rows of float32, the label (-1 without) and then
// the logits.
constexpr const char* logitsName = "logits";

struct BaselineState {
  Batching batching;
  std::int64_t samples = 0;
  std::int64_t done = 0;
  std::int64_t saturated = 0;
  std::vector<std::string> classNames;
  std::vector<std::int64_t> seen;  // by true class
  std::vector<std::int64_t> correct;
  bool complete = false;

  BaselineState& operator+=(const BaselineState& shard) {
    done += shard.done;
    addEach(seen, shard.seen);
    addEach(correct, shard.correct);
    return *this;
  }
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(BaselineState, batching, samples, done, saturated, classNames, seen,
                                   correct, complete)

void visitSamples(const Attachment& block, std::size_t classes, const auto& visit) {
  const std::span numbers(reinterpret_cast<const float*>(block.bytes.data()),
                          block.bytes.size() / sizeof(float));
  for (std::size_t row = 0; row < numbers.size() / (classes + 1); ++row) {
    const std::span fields = numbers.subspan(row * (classes + 1), classes + 1);
    visit(block.number + static_cast<std::int64_t>(row), static_cast<std::int64_t>(fields.front()),
          fields.subspan(1));
  }
}

class Baseline final : public StudyWithState<BaselineState> {
 public:
  Baseline(const Settings& settings, const EngineOptions& options, InputLedger& ledger)
      : workload_(settings, options, ledger, BlockUse::Once) {
    const std::vector<std::int64_t> zeros(workload_.classNames().size());
    current = {batchingFor(workload_.graph()),
               workload_.data().size(),
               0,
               workload_.memory().saturated(),
               workload_.classNames(),
               zeros,
               zeros};
  }

  std::int64_t planRound() override { return current.complete ? 0 : workload_.blockCount(current.batching); }

  std::optional<Records> runUnit(std::int64_t unit, std::stop_token stop) const override {
    const Block block = workload_.block(unit, current.batching);
    const std::optional<Replayed> replayed = workload_.engine().replay(block, {}, {}, stop);
    if (!replayed) return std::nullopt;
    const at::Tensor rows = replayed->faultFree.new_full({block.count, replayed->faultFree.size(1) + 1}, -1);
    rows.slice(1, 1).copy_(replayed->faultFree);
    if (workload_.data().hasLabels())
      rows.select(1, 0).copy_(workload_.data().labels().narrow(0, block.first, block.count));
    return Records{.attachments = {{logitsName, block.first, bytesOf(rows).toByteArray()}}};
  }

  void absorb(const Records& records) override {
    visitSamples(records.attachments.front(), current.classNames.size(),
                 [this](std::int64_t /*sample*/, std::int64_t label, std::span<const float> logits) {
                   ++current.done;
                   if (label < 0) return;
                   ++current.seen[label];
                   current.correct[label] += std::cmp_equal(top1(logits), label) ? 1 : 0;
                 });
  }

  void closeRound() override { current.complete = true; }
  double progress() const override {
    return static_cast<double>(current.done) / static_cast<double>(current.samples);
  }
  int threads() const override { return workload_.threads(); }

 private:
  Workload workload_;
};

// Accuracy is counted on the whole data set, not sampled from it, and so has no interval.
Rate accuracyOf(std::int64_t correct, std::int64_t seen) {
  const double share = seen > 0 ? static_cast<double>(correct) / static_cast<double>(seen) : 0;
  return {.trials = seen, .events = correct, .estimate = {share, share, share}};
}

Results describe(const Settings& /*settings*/, const std::string& text) {
  const auto state = parseState<BaselineState>(text);
  const Rate overall = accuracyOf(std::reduce(state.correct.begin(), state.correct.end()),
                                  std::reduce(state.seen.begin(), state.seen.end()));
  Results results{.summary = {{"accuracy", overall.trials > 0 ? Field(overall.estimate.value) : Field()},
                              {"correct", overall.events},
                              {"samples", state.done},
                              {"saturated", state.saturated}}};
  if (state.done == 0) {
    results.finding = Text::tr("No sample has run yet.");
    return results;
  }
  if (overall.trials == 0) {
    results.finding =
        filled(Text::tr("%1 samples have run. Without labels there is no accuracy."), countText(state.done));
    return results;
  }
  results.finding = filled(Text::tr("Without faults, the network gets %1 of %2 samples right."),
                           percentText(overall.estimate.value, 4), countText(overall.trials));
  Bars bars{.categories = {Text::tr("True class")}, .valueTitle = Text::tr("Accuracy"), .logarithmic = false};
  for (std::size_t label = 0; label < state.classNames.size(); ++label) {
    bars.categories.labels << asText(state.classNames[label]);
    bars.rates.push_back(accuracyOf(state.correct[label], state.seen[label]));
  }
  results.figures.push_back({"classes", Text::tr("Fault-free accuracy by class"), bars});
  return results;
}

void writeLogits(const StoredCampaign& campaign, const RowSink& sink) {
  const std::size_t classes = parseState<BaselineState>(campaign.state).classNames.size();
  Row header{"sample", "label"};
  for (std::size_t number = 0; number < classes; ++number) header.emplace_back(filled("logit_%1", number));
  sink(header);
  campaign.store.visitAttachments(campaign.id, logitsName, [&](const Attachment& block) {
    visitSamples(block, classes, [&](std::int64_t sample, std::int64_t label, std::span<const float> logits) {
      Row row{sample, label < 0 ? Field() : Field(label)};
      row.append_range(logits);
      sink(row);
    });
  });
}

}  // namespace

StudyKind baselineKind() {
  // The list is allowed, so that a replay's file gives its baseline by a change of kind.
  return {.name = "baseline",
          .keys = workloadKeys({{.name = "faults.list", .type = Key::Type::Path, .ignored = true}}),
          .prepare = prepareStudy<Baseline>,
          .describe = describe,
          .longTables = {{"logits", writeLogits}},
          .addShard = addStates<BaselineState>};
}

}  // namespace seula
