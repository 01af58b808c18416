#include "core/studies/train/train.h"

#include <ATen/ops/tensor.h>

#include <QFileInfo>
#include <numbers>

#include "core/faults/random.h"
#include "core/graph/architectures.h"
#include "core/import/safetensors.h"
#include "core/results/wording.h"
#include "core/store/store.h"
#include "core/studies/shared/json_state.h"
#include "core/studies/shared/workload.h"
#include "core/support/files.h"
#include "core/support/messages.h"

namespace seula {
namespace {

constexpr std::int64_t samplesPerRound = 8192;
constexpr std::int64_t mostClasses = 100'000;
constexpr std::int64_t evaluationBatch = 128;
// Attachments: the trainer's state as safetensors, and what the round that led to it measured.
constexpr const char* trainerName = "trainer";
constexpr const char* measuredName = "measured";

struct Measured {
  double loss = 0;  // summed over samples
  double accuracy = 0;
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Measured, loss, accuracy)

struct TrainState {
  std::int64_t step = 0;  // the first of the current round
  std::int64_t heldOut = 0;
  double epochLoss = 0;
  std::vector<Measured> epochs;  // with the mean loss
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TrainState, step, heldOut, epochLoss, epochs)

Dataset labelledData(const Settings& settings, InputLedger& ledger) {
  const QString path = settings.text("data.path");
  Dataset data(path, settings.text("data.labels"), settings.find<std::int64_t>("data.limit"));
  ledger.note({"data", path, data.hash()});
  if (!data.hasLabels() || data.size() < 2)
    fail(Text::tr("%1: Training needs at least two samples, with labels."), path);
  data.normalise(settings.numbers("data.mean"), settings.numbers("data.std"));
  return data;
}

void checkOutput(const QString& path) {
  if (!path.endsWith(".safetensors")) fail(Text::tr("study.output must end in .safetensors."));
  if (!QFileInfo(QFileInfo(path).path()).isWritable())
    fail(Text::tr("%1: Its folder does not exist or cannot be written to."), path);
  if (QFileInfo(path).size() == 0) return;
  try {
    loadModel(path);
  } catch (const UserError&) {
    fail(Text::tr("%1: This file exists, and Seula did not train it. Choose another study.output."), path);
  }
}

/// Each round is one unit, which takes some steps from the stored state of the trainer; an epoch's last round
/// also measures the accuracy on the held-out samples.
class Train final : public StudyWithState<TrainState> {
 public:
  Train(const Settings& settings, const EngineOptions& options, InputLedger& ledger)
      : settings_(settings), threads_(options.threads), data_(labelledData(settings, ledger)) {
    checkOutput(settings.text("study.output"));
    const std::int64_t classes = std::max<std::int64_t>(2, data_.labels().max().item<std::int64_t>() + 1);
    if (classes > mostClasses)
      fail(Text::tr("The largest label is %1. Labels must count from 0 and stay below %2."), classes - 1,
           mostClasses);
    data_.fitTo(data_.naturalShape(), classes);
    trainedOn_ = {settings.numbers("data.mean"), settings.numbers("data.std"),
                  classNamesOf(settings, classes, {}), data_.holdsBytes()};
    graph_ = buildArchitecture(architecture(), data_.naturalShape(), classes, randomParameters(seed()))
                 .to(availableDevice(options.device));
    trainerState_ = Trainer(graph_, threads_).state();

    const at::Tensor order =
        at::tensor(RandomStream(seed(), RandomStream::Purpose::Split, 0).permutation(data_.size()));
    current.heldOut = std::clamp<std::int64_t>(
        std::llround(settings.number("study.holdout") * static_cast<double>(data_.size())), 1,
        data_.size() - 1);
    heldOut_ = order.slice(0, 0, current.heldOut);
    training_ = order.slice(0, current.heldOut);
  }

  std::int64_t planRound() override { return current.step < totalSteps() ? 1 : 0; }

  std::optional<Records> runUnit(std::int64_t /*unit*/, std::stop_token stop) const override {
    Trainer trainer = restoredTrainer();
    RandomStream shuffle(seed(), RandomStream::Purpose::Epoch, current.step / stepsPerEpoch());
    const std::vector<at::Tensor> batches =
        training_.index_select(0, at::tensor(shuffle.permutation(training_.numel()))).split(batchSize());
    Measured measured;
    for (std::int64_t step = current.step; step < roundEnd(); ++step) {
      if (stop.stop_requested()) return std::nullopt;
      const at::Tensor& chosen = batches[step % stepsPerEpoch()];
      measured.loss +=
          trainer.step(data_.batch(chosen), data_.labels().index_select(0, chosen), learningRate(step)) *
          static_cast<double>(chosen.numel());
    }
    if (!std::isfinite(measured.loss))
      fail(Text::tr("The loss is no longer finite. Lower study.learning_rate, or normalise the data."));
    if (roundEnd() % stepsPerEpoch() == 0) measured.accuracy = accuracyOf(trainer.graph(), stop);
    if (stop.stop_requested()) return std::nullopt;
    return Records{
        .attachments = {{trainerName, 0, writeSafetensors({trainer.state()})},
                        {measuredName, 0, QByteArray::fromStdString(nlohmann::json(measured).dump())}}};
  }

  void absorb(const Records& records) override {
    trainerState_ = parseSafetensors(records.attachments[0].bytes).tensors;
    const auto measured = parseState<Measured>(records.attachments[1].bytes.toStdString());
    current.epochLoss += measured.loss;
    if (roundEnd() % stepsPerEpoch() != 0) return;
    current.epochs.push_back(
        {std::exchange(current.epochLoss, 0) / static_cast<double>(training_.numel()), measured.accuracy});
  }

  void closeRound() override { current.step = roundEnd(); }

  void finish() override {
    const QString path = settings_.text("study.output");
    aboutFile(path,
              [&] { writeFile(path, trainedModelFile(architecture(), restoredTrainer(), trainedOn_)); });
  }

  void restore(const std::string& state, const Store& store, CampaignId id) override {
    StudyWithState::restore(state, store, id);
    store.visitAttachments(id, trainerName, [this](const Attachment& stored) {
      trainerState_ = parseSafetensors(stored.bytes).tensors;
    });
  }

  double progress() const override {
    return static_cast<double>(current.step) / static_cast<double>(totalSteps());
  }
  int threads() const override { return 1; }  // the trainer has threads of its own

 private:
  std::uint64_t seed() const { return settings_.integer("seed"); }
  std::string architecture() const { return settings_.text("study.architecture").toStdString(); }
  std::int64_t batchSize() const { return settings_.integer("study.batch_size"); }
  std::int64_t stepsPerEpoch() const { return divideUp(training_.numel(), batchSize()); }
  std::int64_t totalSteps() const { return settings_.integer("study.epochs") * stepsPerEpoch(); }
  std::int64_t roundEnd() const {
    return std::min(current.step + divideUp(samplesPerRound, batchSize()),
                    (current.step / stepsPerEpoch() + 1) * stepsPerEpoch());
  }

  /// Falls to zero along half a cosine.
  double learningRate(std::int64_t step) const {
    const double angle = std::numbers::pi * static_cast<double>(step) / static_cast<double>(totalSteps());
    return settings_.number("study.learning_rate") * (1 + std::cos(angle)) / 2;
  }

  Trainer restoredTrainer() const {
    Trainer trainer(graph_, threads_);
    trainer.restore(trainerState_);
    return trainer;
  }

  double accuracyOf(const Graph& graph, std::stop_token stop) const {
    std::int64_t correct = 0;
    for (const at::Tensor& chosen : heldOut_.split(evaluationBatch)) {
      if (stop.stop_requested()) break;
      const at::Tensor answers = run(graph, data_.batch(chosen).to(graph.device())).argmax(1).cpu();
      correct += answers.eq(data_.labels().index_select(0, chosen)).sum().item<std::int64_t>();
    }
    return static_cast<double>(correct) / static_cast<double>(heldOut_.numel());
  }

  Settings settings_;
  int threads_;
  Dataset data_;
  TrainedOn trainedOn_;
  Graph graph_;
  NamedTensors trainerState_;
  at::Tensor training_;  // sample numbers
  at::Tensor heldOut_;
};

Results describe(const Settings& /*settings*/, const std::string& text) {
  const auto state = parseState<TrainState>(text);
  Table table{"epochs", {"epoch", "loss", "accuracy"}};
  Series losses{Text::tr("Training samples")};
  Series accuracies{Text::tr("Held-out samples")};
  for (const Measured& measured : state.epochs) {
    const std::int64_t epoch = std::ssize(table.rows) + 1;
    table.rows.push_back({epoch, measured.loss, measured.accuracy});
    losses.points << QPointF(static_cast<double>(epoch), measured.loss);
    accuracies.points << QPointF(static_cast<double>(epoch), 100 * measured.accuracy);
  }
  const bool any = !state.epochs.empty();
  return {any ? filled(Text::tr("After epoch %1, the network gets %2 of %3 held-out samples right."),
                       state.epochs.size(), percentText(state.epochs.back().accuracy, 4),
                       countText(state.heldOut))
              : Text::tr("No epoch has finished yet."),
          {{"accuracy", any ? Field(state.epochs.back().accuracy) : Field()},
           {"epochs", std::ssize(state.epochs)},
           {"held_out", state.heldOut}},
          {table},
          {{"accuracy", Text::tr("Accuracy by epoch"),
            Curves{{Text::tr("Epoch"), Scale::Whole}, {Text::tr("Accuracy (%)")}, {accuracies}}},
           {"loss", Text::tr("Loss by epoch"),
            Curves{{Text::tr("Epoch"), Scale::Whole}, {Text::tr("Cross-entropy (nats)")}, {losses}}}}};
}

}  // namespace

StudyKind trainKind() {
  using Type = Key::Type;
  std::vector<Key> keys{
      {.name = "study.architecture", .fallback = "cnn", .choices = {"cnn", "mlp"}},
      {.name = "study.epochs", .type = Type::Integer, .fallback = 10, .least = 1, .most = 1e6},
      {.name = "study.output", .type = Type::Path, .required = true},
      {.name = "study.batch_size", .type = Type::Integer, .fallback = 128, .least = 1, .most = 1e6},
      {.name = "study.learning_rate", .type = Type::Number, .fallback = 0.003, .least = 1e-9, .most = 10},
      {.name = "study.holdout", .type = Type::Number, .fallback = 0.1, .least = 0.001, .most = 0.9}};
  keys.append_range(dataKeys());
  return {"train", keys, prepareStudy<Train>, describe};
}

}  // namespace seula
