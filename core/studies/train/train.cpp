#include "core/studies/train/train.h"

#include <ATen/ops/tensor.h>

#include <numbers>

#include "core/faults/random.h"
#include "core/import/safetensors.h"
#include "core/results/wording.h"
#include "core/store/store.h"
#include "core/studies/shared/fault_space.h"
#include "core/studies/shared/json_state.h"
#include "core/studies/shared/workload.h"
#include "core/studies/train/training_setup.h"
#include "core/support/files.h"
#include "core/support/messages.h"

namespace seula {
namespace {

// Fewer for a large network, so that no more than a minute or so is lost to a cancel.
constexpr double mostSamplesPerRound = 8192;
constexpr double mostMacsPerRound = 1e12;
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

/// Each round is one unit, which takes some steps from the stored state of the trainer; an epoch's last round
/// also measures the accuracy on the held-out samples.
class Train final : public StudyWithState<TrainState> {
 public:
  Train(const Settings& settings, const EngineOptions& options, InputLedger& ledger)
      : settings_(settings),
        threads_(options.threads),
        setup_(settings, ledger),
        data_(setup_.data),
        graph_(setup_.graph.to(availableDevice(options.device))) {
    trainerState_ = Trainer(graph_, threads_, optimiser()).state();
    if (faultRate() > 0)
      faults_.emplace(
          upsetSourceFor(settings, describeTargets(TargetMemory(setup_.graph, {}, formatOf(settings)))));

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
      const std::optional<Values> faulty = faultyConstants(trainer.graph(), step);
      const double loss = trainer.step(data_.batch(chosen), data_.labels().index_select(0, chosen),
                                       learningRate(step), faulty ? &*faulty : nullptr);
      // So that one spoilt step does not hide the curve, it counts as ten times a guess at most.
      const double most = 10 * std::log(graph_.classCount());
      measured.loss += (faulty && !(loss < most) ? most : loss) * static_cast<double>(chosen.numel());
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
    aboutFile(path, [&] {
      writeFile(path, trainedModelFile(setup_.architecture, restoredTrainer().graph(), setup_.trainedOn));
    });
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
  bool fineTunes() const { return setup_.architecture.empty(); }
  double faultRate() const { return settings_.number("study.fault_ber"); }
  Optimiser optimiser() const {
    const QString name = settings_.text("study.optimiser");
    return name == "sgd" || (name == "auto" && fineTunes()) ? Optimiser::SgdWithMomentum : Optimiser::AdamW;
  }
  std::int64_t batchSize() const {
    return settings_.find<std::int64_t>("study.batch_size").value_or(fineTunes() ? 32 : 128);
  }
  std::int64_t stepsPerEpoch() const { return divideUp(training_.numel(), batchSize()); }
  std::int64_t totalSteps() const { return settings_.integer("study.epochs") * stepsPerEpoch(); }
  std::int64_t roundEnd() const {
    const double samples = std::clamp(mostMacsPerRound / graph_.macsPerSample(), 1.0, mostSamplesPerRound);
    return std::min(current.step + divideUp(static_cast<std::int64_t>(samples), batchSize()),
                    (current.step / stepsPerEpoch() + 1) * stepsPerEpoch());
  }

  /// SGD's is constant; AdamW's falls to zero along half a cosine.
  double learningRate(std::int64_t step) const {
    const std::optional<double> given = settings_.find<double>("study.learning_rate");
    if (optimiser() != Optimiser::AdamW) return given.value_or(0.001);
    const double angle = std::numbers::pi * static_cast<double>(step) / static_cast<double>(totalSteps());
    return given.value_or(0.003) * (1 + std::cos(angle)) / 2;
  }

  /// The weights in their number format, with a new draw of faults for each step.
  std::optional<Values> faultyConstants(const Graph& graph, std::int64_t step) const {
    if (!faults_) return std::nullopt;
    const TargetMemory memory(graph.to(at::kCPU), {}, formatOf(settings_));
    RandomStream random(seed(), RandomStream::Purpose::Draw, step);
    std::vector<Upset> upsets;
    for (std::uint32_t target = 0; target < memory.targets().size(); ++target)
      faults_->draw(target, faultRate(), random, upsets);
    return withFaults(memory.graph().to(graph.device()), memory.lastingFaults(upsets));
  }

  Trainer restoredTrainer() const {
    Trainer trainer(graph_, threads_, optimiser());
    trainer.restore(trainerState_);
    return trainer;
  }

  double accuracyOf(const Graph& graph, std::stop_token stop) const {
    std::int64_t correct = 0;
    for (const at::Tensor& chosen : heldOut_.split(batchSize())) {
      if (stop.stop_requested()) break;
      const at::Tensor answers = run(graph, data_.batch(chosen).to(graph.device())).argmax(1).cpu();
      correct += answers.eq(data_.labels().index_select(0, chosen)).sum().item<std::int64_t>();
    }
    return static_cast<double>(correct) / static_cast<double>(heldOut_.numel());
  }

  Settings settings_;
  int threads_;
  TrainingSetup setup_;
  const Dataset& data_;
  Graph graph_;
  std::optional<UpsetSource> faults_;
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
      {.name = "study.architecture",
       .fallback = "cnn",
       .fallbackUnless = "model.path",
       .fallbackOtherwise = "fine-tune",
       .choices = {"cnn", "mlp", "fine-tune"}},
      {.name = "study.epochs", .type = Type::Integer, .fallback = 10, .least = 1, .most = 1e6},
      {.name = "study.output", .type = Type::Path, .required = true},
      {.name = "study.batch_size", .type = Type::Integer, .least = 1, .most = 1e6},
      {.name = "study.learning_rate", .type = Type::Number, .least = 1e-9, .most = 10},
      {.name = "study.optimiser", .fallback = "auto", .choices = {"auto", "adamw", "sgd"}},
      {.name = "study.last_layer", .fallback = "auto", .choices = {"auto", "replace", "keep"}},
      {.name = "study.fault_ber", .type = Type::Number, .fallback = 0, .least = 0, .most = 1},
      {.name = "faults.format"},
      {.name = "study.holdout", .type = Type::Number, .fallback = 0.1, .least = 0.001, .most = 0.9}};
  keys.append_range(modelKeys(false));
  keys.append_range(dataKeys());
  return {"train", faultModelKeys(keys), prepareStudy<Train>, describe};
}

}  // namespace seula
