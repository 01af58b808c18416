#include "core/studies/near_threshold/near_threshold.h"

#include <ATen/ops/tensor.h>

#include "core/faults/random.h"
#include "core/import/trained_model.h"
#include "core/store/store.h"
#include "core/studies/near_threshold/near_threshold_report.h"
#include "core/studies/near_threshold/tuning.h"
#include "core/studies/shared/study_keys.h"
#include "core/studies/shared/workload.h"
#include "core/support/messages.h"
#include "core/support/raw_tensor.h"

namespace seula {
namespace {

using Stage = NearThresholdState::Stage;

constexpr const char* networkName = "network";  // attachments, numbered by Origin: model files
constexpr double macsPerUnit = 5e8;
constexpr double macsPerChipRun = 1e9;  // by default
constexpr std::int64_t operationsForAgreement = 20'000;

struct SweepUnit {
  std::size_t point = 0;
  std::int64_t chip = 0;
  std::int64_t firstSample = 0;
  Hardware::Outcome outcome;
};

/// Its stages: in a tuning, the search and the training of what it found; then each network without timing
/// errors; and then every operating point, chip after chip.
class NearThreshold final : public StudyWithState<NearThresholdState> {
 public:
  NearThreshold(const Settings& settings, const EngineOptions& options, InputLedger& ledger)
      : settings_(settings), brief_(settings), hardware_(settings, ledger), threads_(options.threads) {
    if (brief_.tunes) {
      current.tuning = tuning_.emplace(settings, hardware_, ledger).start();
      data_ = &tuning_->setup().data;
      samples_ = tuning_->setup().heldOut;
      macs_ = tuning_->usualMacs();
    } else {
      loadModel(options, ledger);
    }
    const bool wantsAll = !brief_.tunes && settings.has("data.limit");
    const auto affordable = static_cast<std::int64_t>(std::clamp(macsPerChipRun / macs_, 16.0, 1000.0));
    samples_ = samples_.slice(
        0, 0, settings.find<std::int64_t>("study.samples").value_or(wantsAll ? data_->size() : affordable));
    current.samples = samples_.numel();
    current.hasLabels = data_->hasLabels();
    current.delays = hardware_.delays().delays();
  }

  std::int64_t planRound() override {
    if (tuning_ && current.stage == Stage::Search) proposals_ = tuning_->proposals(current.tuning);
    if (current.stage == Stage::Baselines)
      current.batch = hardware_.batchFor(networks_[current.lead].graph());
    round_ = current;
    const std::array<std::int64_t, 5> byStage{
        std::ssize(proposals_), originNames.size(), std::ssize(networks_),
        brief_.chips * std::ssize(current.points) * partsOfSamples(), 0};
    return byStage.at(std::to_underlying(current.stage));
  }

  std::optional<Records> runUnit(std::int64_t unit, std::stop_token stop) const override {
    if (!tuning_ || round_.stage > Stage::Training)
      return round_.stage == Stage::Baselines ? baselineOf(networks_[unit], stop) : sweep(unit, stop);
    if (round_.stage == Stage::Search) {
      return tuning_->tried(proposals_[unit], stop).transform([](const TriedDesign& tried) {
        return Records{.unstored = tried};
      });
    }
    return tuning_->train(round_.tuning.best(static_cast<Origin>(unit))->design, stop)
        .transform([&](const Graph& graph) {
          return Records{
              .attachments = {{networkName, unit, trainedModelFile({}, graph, tuning_->setup().trainedOn)}}};
        });
  }

  void absorb(const Records& records) override {
    if (const auto* unit = std::any_cast<SweepUnit>(&records.unstored)) {
      PointState& point = current.points[unit->point];
      point.chips.resize(unit->chip + 1);
      point.chips.back() += unit->outcome.run;
      const bool isMapped = unit->chip == 0 && point.use == PointState::Use::Frequencies &&
                            point.point.mitigation == brief_.mitigations.front();
      if (isMapped) point.map += unit->outcome.map;
    } else if (const auto* baseline = std::any_cast<Baseline>(&records.unstored)) {
      current.baselines.push_back(*baseline);
    } else if (const auto* candidate = std::any_cast<TriedDesign>(&records.unstored); candidate && tuning_) {
      tuning_->absorb(current.tuning, *candidate);
    } else {
      addNetwork(records.attachments.front());
      ++current.tuning.trained;
    }
  }

  void closeRound() override {
    if (current.stage == Stage::Search) {
      Tuning::closeRound(current.tuning);
      if (!current.tuning.predators.isDone()) return;
      current.lead = std::to_underlying(current.tuning.best()->origin);
    }
    if (current.stage == Stage::Baselines) current.points = brief_.points(current.lead);
    current.stage = static_cast<Stage>(std::to_underlying(current.stage) + 1);
  }

  void restore(const std::string& state, const Store& store, CampaignId id) override {
    StudyWithState::restore(state, store, id);
    store.visitAttachments(id, networkName, [this](const Attachment& stored) { addNetwork(stored); });
  }

  double progress() const override {
    // The baselines count as one run on a chip.
    const auto runs = static_cast<std::int64_t>(1 + brief_.points(0).size() * brief_.chips);
    double all = macs_ * static_cast<double>(runs * current.samples);
    double done = current.baselines.empty() ? 0 : macs_ * static_cast<double>(current.samples);
    for (const PointState& point : current.points) {
      for (const ChipRun& run : point.chips) done += macs_ * static_cast<double>(run.samples);
    }
    if (!tuning_) return done / all;
    const auto cost = [&](std::int64_t candidates, std::int64_t trained) {
      return static_cast<double>(candidates) * tuning_->candidateCost() +
             static_cast<double>(trained) * tuning_->trainingCost();
    };
    return (done + cost(std::ssize(current.tuning.candidates), current.tuning.trained)) /
           (all + cost(tuning_->candidateCount(), originNames.size()));
  }

  int threads() const override { return threads_; }

 private:
  void loadModel(const EngineOptions& options, InputLedger& ledger) {
    if (!settings_.has("model.path"))
      fail(Text::tr(R"(A near-threshold campaign needs the key "model.path", or study.network = "tuned".)"));
    const Workload& workload = workload_.emplace(settings_, options, ledger, BlockUse::Once);
    data_ = &workload.data();
    threads_ = workload.threads();
    macs_ = std::max(1.0, workload.graph().macsPerSample());
    if (!networks_.emplace_back(workload.graph(), calibrationBatch(workload.graph(), *data_)).hasLayers())
      fail(Text::tr("%1: The network has no convolution or linear layer that the array could run."),
           settings_.text("model.path"));
    // In random order, since a delay depends on the sample before.
    samples_ = at::tensor(
        RandomStream(settings_.integer("seed"), RandomStream::Purpose::Split, 0).permutation(data_->size()));
    current.stage = Stage::Baselines;
    current.weightsLeftOut = networks_.front().weightsLeftOut();
  }

  void addNetwork(const Attachment& stored) {
    const std::optional<Model> model = trainedModel(parseSafetensors(stored.bytes));
    if (!model || !tuning_) fail(Text::tr("The file's description of its network is damaged."));
    networks_.push_back(tuning_->onArray(model->graph));
  }

  std::int64_t samplesPerUnit() const {
    const std::int64_t batch = std::max<std::int64_t>(1, round_.batch);
    return batch * std::max<std::int64_t>(1, std::llround(macsPerUnit / macs_) / batch);
  }
  std::int64_t partsOfSamples() const { return divideUp(round_.samples, samplesPerUnit()); }

  std::optional<Records> baselineOf(const ArrayNetwork& network, std::stop_token stop) const {
    Baseline baseline;
    for (const at::Tensor& samples : samples_.split(round_.batch)) {
      const at::Tensor batch = data_->batch(samples);
      const at::Tensor logits = network.run(batch, exactProduct, stop);
      if (!logits.defined()) return std::nullopt;
      const at::Tensor right =
          data_->hasLabels() ? data_->labels().index_select(0, samples) : logits.argmax(1);
      baseline.correct += answersIn(logits).eq(right).sum().item<std::int64_t>();
      baseline.correctInFloat += answersIn(run(network.graph(), batch)).eq(right).sum().item<std::int64_t>();
      if (baseline.answers.empty() && !settings_.has("array.delays"))
        baseline.agreement =
            agreementOn(network.someOperations(batch, hardware_.design().rows, operationsForAgreement));
      baseline.answers.append_range(numbersIn<std::int64_t>(right));
    }
    return Records{.unstored = std::move(baseline)};
  }

  std::optional<Records> sweep(std::int64_t number, std::stop_token stop) const {
    const Shape place = unravel(number, Shape{brief_.chips, std::ssize(round_.points), partsOfSamples()});
    SweepUnit unit{static_cast<std::size_t>(place[1]), place[0], place[2] * samplesPerUnit()};
    const PointState& point = round_.points[unit.point];
    const auto part = [&](const at::Tensor& all) {
      return all.slice(0, unit.firstSample, unit.firstSample + samplesPerUnit());
    };
    const Exam exam{*data_, part(samples_), part(at::tensor(round_.baselines[point.network].answers))};
    const std::optional<Hardware::Outcome> outcome =
        hardware_.run(networks_[point.network], exam, point.point, unit.chip, stop);
    if (!outcome) return std::nullopt;
    unit.outcome = *outcome;
    return Records{.unstored = std::move(unit)};
  }

  Settings settings_;
  NearThresholdBrief brief_;
  Hardware hardware_;
  int threads_;
  std::optional<Workload> workload_;  // one of these two
  std::optional<Tuning> tuning_;
  const Dataset* data_ = nullptr;
  at::Tensor samples_;  // their numbers
  double macs_ = 0;     // of a sample; in a tuning, a guess
  std::vector<ArrayNetwork> networks_;
  NearThresholdState round_;  // as it was when the round was planned, for the units to read
  std::vector<TriedDesign> proposals_;
};

QByteArray tunedNetwork(const StoredCampaign& campaign, const ExportChoice& choice) {
  const auto state = parseState<NearThresholdState>(campaign.state);
  if (!choice.scheme.isEmpty() && !originNames.contains(choice.scheme))
    fail(Text::tr("There is no network \"%1\".%2"), choice.scheme, suggestion(choice.scheme, originNames));
  const auto wanted =
      choice.scheme.isEmpty() ? static_cast<qsizetype>(state.lead) : originNames.indexOf(choice.scheme);
  QByteArray file;
  campaign.store.visitAttachments(campaign.id, networkName, [&](const Attachment& stored) {
    if (stored.number == wanted) file = stored.bytes;
  });
  if (file.isEmpty())
    fail(
        Text::tr("This campaign has trained no such network. One with study.network = \"tuned\" does, after "
                 "its search."));
  return file;
}

}  // namespace

StudyKind nearThresholdKind() {
  using Type = Key::Type;
  std::vector<Key> keys = modelKeys(false);
  keys.append_range(std::vector<Key>{
      {.name = "study.network", .fallback = "model", .choices = {"model", "tuned"}},
      frequencyKey("study.frequencies", Type::Numbers, QVariantList{1, 1.5, 2, 2.5, 3, 3.5, 4, 4.5, 5}),
      voltageKey("study.voltage", Type::Number, 0.45),
      voltageKey("study.voltages", Type::Numbers, QVariantList{0.43, 0.41, 0.39, 0.37, 0.35}),
      {.name = "study.pairs", .fallback = "axes", .choices = {"axes", "every"}},
      {.name = "study.mitigations",
       .type = Type::Texts,
       .fallback = QVariant(mitigationNames).toList(),
       .choices = mitigationNames},
      {.name = "study.chips", .type = Type::Integer, .fallback = 5, .least = 1, .most = 200},
      {.name = "study.samples", .type = Type::Integer, .least = 1},
      lossKey(),
      {.name = "study.accuracy", .type = Type::Number, .least = 0, .most = 1},
      confidenceKey()});
  keys.append_range(arrayKeys());
  keys.append_range(tuningKeys());
  keys.append_range(dataKeys());
  return {.name = "near-threshold",
          .keys = keys,
          .prepare = prepareStudy<NearThreshold>,
          .describe = describeNearThreshold,
          .products = {{"safetensors", tunedNetwork,
                        [](const Settings& settings) { return NearThresholdBrief(settings).tunes; }}}};
}

}  // namespace seula
