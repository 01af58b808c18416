#include "core/studies/train/train.h"

#include <ATen/ops/tensor.h>

#include "core/engine/engine.h"
#include "core/faults/random.h"
#include "core/results/wording.h"
#include "core/studies/shared/fault_space.h"
#include "core/studies/shared/workload.h"
#include "core/studies/train/autoencoder_training.h"
#include "core/studies/train/training_study.h"
#include "core/support/messages.h"

namespace seula {
namespace {

// Fewer for a large network, so that no more than a minute or so is lost to a cancel.
constexpr double mostSamplesPerRound = 8192;
constexpr double mostMacsPerRound = 1e12;

/// A round takes some steps; an epoch's last round also measures the accuracy.
class Train final : public TrainingStudy {
 public:
  Train(const Settings& given, const EngineOptions& options, InputLedger& ledger)
      : TrainingStudy(given, ledger),
        threads_(options.threads),
        graph_(setup.graph.to(availableDevice(options.device))) {
    requireMemoryFor(graph_, std::min(batchSize(), setup.training.numel()));
    tensors = Trainer(graph_, threads_, optimiser()).state();
    if (faultRate() > 0)
      faults_.emplace(
          upsetSourceFor(settings, describeTargets(TargetMemory(setup.graph, {}, formatOf(settings)))));
  }

  std::int64_t planRound() override { return current.step < totalSteps() ? 1 : 0; }

  std::optional<Records> runUnit(std::int64_t /*unit*/, std::stop_token stop) const override {
    Trainer trainer = restoredTrainer();
    RandomStream shuffle(seed(), RandomStream::Purpose::Epoch, current.step / stepsPerEpoch());
    const std::vector<at::Tensor> batches =
        setup.training.index_select(0, at::tensor(shuffle.permutation(setup.training.numel())))
            .split(batchSize());
    Measured measured;
    for (std::int64_t step = current.step; step < roundEnd(); ++step) {
      if (stop.stop_requested()) return std::nullopt;
      const at::Tensor& chosen = batches[step % stepsPerEpoch()];
      const std::optional<Values> faulty = faultyConstants(trainer.graph(), step);
      const double loss = trainer.step(setup.data.batch(chosen), setup.data.labels().index_select(0, chosen),
                                       learningRate(step), faulty ? &*faulty : nullptr);
      // So that one spoilt step does not hide the curve, it counts as ten times a guess at most.
      const double most = 10 * std::log(graph_.classCount());
      measured.loss += (faulty && !(loss < most) ? most : loss) * static_cast<double>(chosen.numel());
    }
    if (roundEnd() % stepsPerEpoch() == 0) measured.accuracy = accuracyOf(trainer.graph(), batchSize(), stop);
    if (stop.stop_requested()) return std::nullopt;
    return recordsOf(trainer.state(), measured);
  }

  void absorb(const Records& records) override {
    const Measured measured = take(records);
    current.epochLoss += measured.loss;
    if (roundEnd() % stepsPerEpoch() != 0) return;
    current.epochs.push_back(
        {std::exchange(current.epochLoss, 0) / static_cast<double>(setup.training.numel()),
         measured.accuracy});
  }

  void closeRound() override { current.step = roundEnd(); }

  double progress() const override {
    return static_cast<double>(current.step) / static_cast<double>(totalSteps());
  }

 private:
  Graph trained() const override { return restoredTrainer().graph(); }
  std::uint64_t seed() const { return settings.integer("seed"); }
  bool fineTunes() const { return setup.architecture.empty(); }
  double faultRate() const { return settings.number("study.fault_ber"); }
  Optimiser optimiser() const {
    const QString name = settings.text("study.optimiser");
    return name == "sgd" || (name == "auto" && fineTunes()) ? Optimiser::SgdWithMomentum : Optimiser::AdamW;
  }
  std::int64_t batchSize() const {
    return settings.find<std::int64_t>("study.batch_size").value_or(fineTunes() ? 32 : 128);
  }
  std::int64_t stepsPerEpoch() const { return divideUp(setup.training.numel(), batchSize()); }
  std::int64_t totalSteps() const { return settings.integer("study.epochs") * stepsPerEpoch(); }
  std::int64_t roundEnd() const {
    const double samples = std::clamp(mostMacsPerRound / graph_.macsPerSample(), 1.0, mostSamplesPerRound);
    return std::min(current.step + divideUp(static_cast<std::int64_t>(samples), batchSize()),
                    (current.step / stepsPerEpoch() + 1) * stepsPerEpoch());
  }

  /// SGD's is constant; AdamW's falls to zero along half a cosine.
  double learningRate(std::int64_t step) const {
    const std::optional<double> given = settings.find<double>("study.learning_rate");
    if (optimiser() != Optimiser::AdamW) return given.value_or(0.001);
    return given.value_or(0.003) * cosineDecay(step, totalSteps());
  }

  /// The weights in their number format, with a new draw of faults for each step.
  std::optional<Values> faultyConstants(const Graph& graph, std::int64_t step) const {
    if (!faults_) return std::nullopt;
    const TargetMemory memory(graph.to(at::kCPU), {}, formatOf(settings));
    RandomStream random(seed(), RandomStream::Purpose::Draw, step);
    std::vector<Upset> upsets;
    for (std::uint32_t target = 0; target < memory.targets().size(); ++target)
      faults_->draw(target, faultRate(), random, upsets);
    return withFaults(memory.graph().to(graph.device()), memory.lastingFaults(upsets));
  }

  Trainer restoredTrainer() const {
    Trainer trainer(graph_, threads_, optimiser());
    trainer.restore(tensors);
    return trainer;
  }

  int threads_;  // of the trainer
  Graph graph_;
  std::optional<UpsetSource> faults_;
};

/// A round is an epoch.
class TrainAutoencoder final : public TrainingStudy {
 public:
  TrainAutoencoder(const Settings& given, InputLedger& ledger)
      : TrainingStudy(given, ledger),
        scaling_(scalingOf(setup)),
        training_(setup, scaling_, designOf(settings, setup, scaling_),
                  {setup.training, static_cast<std::uint64_t>(settings.integer("seed")),
                   settings.integer("autoencoder.epochs"), settings.integer("study.epochs"),
                   settings.find<std::int64_t>("study.batch_size")}) {
    if (settings.number("study.fault_ber") > 0 || settings.text("study.optimiser") != "auto") {
      fail(
          Text::tr("An autoencoder is trained by Adam and without faults. For study.optimiser or "
                   "study.fault_ber, fine-tune it afterwards."));
    }
  }

  std::int64_t planRound() override { return current.step < training_.epochs() ? 1 : 0; }

  std::optional<Records> runUnit(std::int64_t /*unit*/, std::stop_token stop) const override {
    NamedTensors reached = tensors;
    const std::optional<double> loss = training_.runEpoch(current.step, reached, stop);
    const double accuracy = loss && fineTunes() ? accuracyOf(training_.network(reached), 256, stop) : 0;
    if (!loss || stop.stop_requested()) return std::nullopt;
    return recordsOf(reached, {*loss, accuracy});
  }

  void absorb(const Records& records) override {
    const Measured measured = take(records);
    if (fineTunes()) {
      current.epochs.push_back(measured);
    } else {
      current.pretraining.resize(training_.stageOf(current.step) + 1);
      current.pretraining.back().push_back(measured.loss);
    }
  }

  void closeRound() override { ++current.step; }

  double progress() const override {
    return static_cast<double>(current.step) / static_cast<double>(training_.epochs());
  }

 private:
  Graph trained() const override { return training_.network(tensors); }
  bool fineTunes() const { return current.step >= training_.pretrainingEpochs(); }

  FeatureScaling scaling_;
  AutoencoderTraining training_;
};

std::unique_ptr<Study> prepare(const Settings& settings, const EngineOptions& options, InputLedger& ledger) {
  if (settings.text("study.architecture") == "autoencoder")
    return std::make_unique<TrainAutoencoder>(settings, ledger);
  return std::make_unique<Train>(settings, options, ledger);
}

void addPretraining(const Settings& settings, const TrainState& state, Results& results) {
  Table table{"pretraining", {"layer", "epoch", "loss"}};
  Curves curves{{Text::tr("Epoch of the stage"), Scale::Whole}, {Text::tr("Loss"), Scale::Logarithmic}};
  for (const std::vector<double>& losses : state.pretraining) {
    const std::size_t level = curves.series.size() + 1;
    const bool isEncoder = level <= settings.numbers("autoencoder.widths").size();
    Series& series = curves.series.emplace_back(isEncoder ? filled("encoder%1", level) : "classifier");
    for (const double loss : losses) {
      series.points << QPointF(static_cast<double>(series.points.size() + 1), loss);
      table.rows.push_back({series.name, std::int64_t{series.points.size()}, loss});
    }
  }
  if (state.epochs.empty() && !table.rows.empty())
    results.finding =
        filled(Text::tr("The layer %1 is being trained on its own."), curves.series.back().name);
  results.tables.push_back(table);
  results.figures.push_back({.name = "pretraining",
                             .title = Text::tr("Each layer on its own"),
                             .content = curves,
                             .standsBeside = true});
}

Results describe(const Settings& settings, const std::string& text) {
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
  Results results{
      any ? filled(Text::tr("After epoch %1, the network gets %2 of %3 held-out samples right."),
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
  if (settings.text("study.architecture") == "autoencoder") addPretraining(settings, state, results);
  return results;
}

}  // namespace

StudyKind trainKind() {
  using Type = Key::Type;
  std::vector<Key> keys{
      {.name = "study.architecture",
       .fallback = "cnn",
       .fallbackUnless = "model.path",
       .fallbackOtherwise = "fine-tune",
       .choices = {"cnn", "mlp", "autoencoder", "fine-tune"}},
      {.name = "study.epochs", .type = Type::Integer, .fallback = 10, .least = 1, .most = 1e6},
      {.name = "study.output", .type = Type::Path, .required = true},
      {.name = "study.batch_size", .type = Type::Integer, .least = 1, .most = 1e6},
      {.name = "study.learning_rate", .type = Type::Number, .least = 1e-9, .most = 10},
      {.name = "study.optimiser", .fallback = "auto", .choices = {"auto", "adamw", "sgd"}},
      {.name = "study.last_layer", .fallback = "auto", .choices = {"auto", "replace", "keep"}},
      {.name = "study.fault_ber", .type = Type::Number, .fallback = 0, .least = 0, .most = 1},
      {.name = "faults.format"},
      holdoutKey()};
  keys.append_range(autoencoderKeys());
  keys.append_range(modelKeys(false));
  keys.append_range(dataKeys());
  return {"train", faultModelKeys(keys), prepare, describe};
}

}  // namespace seula
