#include "core/studies/train/autoencoder_training.h"

#include <ATen/TensorOperators.h>
#include <ATen/ops/tensor.h>

#include "core/faults/random.h"
#include "core/support/messages.h"

namespace seula {
namespace {

constexpr std::int64_t mostLevels = 8;
constexpr std::int64_t imagesForRange = 1024;

}  // namespace

std::vector<Key> autoencoderKeys() {
  using Type = Key::Type;
  const AutoencoderDesign usual;
  QVariantList widths;
  for (const qlonglong width : usual.widths) widths << width;
  return {{.name = "autoencoder.widths", .type = Type::Numbers, .fallback = widths, .least = 1, .most = 8192},
          {.name = "autoencoder.sparsity",
           .type = Type::Number,
           .fallback = usual.sparsity,
           .least = 0.001,
           .most = 0.999},
          {.name = "autoencoder.sparsity_weight",
           .type = Type::Number,
           .fallback = usual.sparsityWeight,
           .least = 0,
           .most = 1000},
          {.name = "autoencoder.weight_decay",
           .type = Type::Number,
           .fallback = usual.weightDecay,
           .least = 0,
           .most = 1},
          {.name = "autoencoder.epochs",
           .type = Type::Integer,
           .fallback = qlonglong{AutoencoderTraining::Course().pretrainingEpochs},
           .least = 1,
           .most = 1e6}};
}

AutoencoderDesign designOf(const Settings& settings, const TrainingSetup& setup,
                           const FeatureScaling& scaling) {
  const std::vector<double> widths = settings.numbers("autoencoder.widths");
  const auto isWhole = [](double width) { return width == std::floor(width); };
  if (widths.empty() || std::ssize(widths) > mostLevels || !std::ranges::all_of(widths, isWhole))
    fail(Text::tr("autoencoder.widths must hold 1 to %1 whole numbers, such as [256, 128]."), mostLevels);
  return {{widths.begin(), widths.end()},
          settings.number("autoencoder.sparsity"),
          settings.number("autoencoder.sparsity_weight"),
          settings.number("autoencoder.weight_decay"),
          settings.find<double>("study.learning_rate").value_or(usualLearningRate(setup, scaling))};
}

FeatureScaling scalingOf(const TrainingSetup& setup) {
  const bool areImages = setup.sampleShape.size() > 1;
  at::Tensor least;
  at::Tensor most;
  for (const at::Tensor& chosen :
       (areImages ? setup.training.slice(0, 0, imagesForRange) : setup.training).split(256)) {
    const auto [low, high] =
        (areImages ? setup.data.batch(chosen).reshape({-1, 1}) : setup.data.batch(chosen)).aminmax(0);
    least = least.defined() ? least.minimum(low) : low;
    most = most.defined() ? most.maximum(high) : high;
  }
  return {least, (1 / (most - least)).nan_to_num(0, 0)};  // a constant feature says nothing
}

// A step of Adam can move a unit's sum by the rate times the sum of its inputs, and too much saturates it.
double usualLearningRate(const TrainingSetup& setup, const FeatureScaling& scaling) {
  const at::Tensor samples = setup.data.batch(setup.training.slice(0, 0, 128)).flatten(1);
  return std::min(0.01, 2 / ((samples - scaling.least) * scaling.factor).sum(1).mean().item<double>());
}

AutoencoderTraining::AutoencoderTraining(const TrainingSetup& setup, FeatureScaling scaling,
                                         AutoencoderDesign design, Course course)
    : setup_(setup), scaling_(std::move(scaling)), design_(std::move(design)), course_(std::move(course)) {}

Trainer AutoencoderTraining::trainerFor(std::int64_t stage, const ParameterSource& source) const {
  const Shape& widths = design_.widths;
  if (stage < depth()) {
    const std::int64_t inputs = stage == 0 ? elementCount(setup_.sampleShape) : widths[stage - 1];
    return {buildAutoencoder(stage + 1, inputs, widths[stage], source), 1, Optimiser::Adam,
            sparseReconstruction(design_.sparsity, design_.sparsityWeight, design_.weightDecay)};
  }
  return {stage == depth() ? buildSoftmaxLayer(widths.back(), setup_.classes, source)
                           : buildEncoders(setup_.sampleShape, scaling_, widths, setup_.classes, source),
          1,
          Optimiser::Adam,
          {.parts = 1, .weightDecay = design_.weightDecay}};
}

std::optional<double> AutoencoderTraining::runEpoch(std::int64_t epoch, NamedTensors& state,
                                                    std::stop_token stop) const {
  const std::int64_t stage = stageOf(epoch);
  const bool fineTunes = stage > depth();
  const ParameterSource random =
      randomParameters(course_.seed * (mostLevels + 1) + stage, Initialisation::Glorot);
  const ParameterSource source = [&](const std::string& name, const Shape& shape) {
    return state.contains(name) ? state.at(name) : random(name, shape);
  };
  const Shape frozenWidths(design_.widths.begin(), design_.widths.begin() + (fineTunes ? 0 : stage));
  const Graph frozen = buildEncoders(setup_.sampleShape, scaling_, frozenWidths, 0, source);
  Trainer trainer = trainerFor(stage, source);
  const std::int64_t inStage = epoch - stage * course_.pretrainingEpochs;
  if (inStage > 0) trainer.restore(state);

  const std::int64_t samples = course_.samples.numel();
  // A small data set needs small batches to get enough steps.
  const std::int64_t batchSize = course_.batchSize.value_or(std::clamp<std::int64_t>(samples / 100, 8, 128));
  const at::Tensor order =
      at::tensor(RandomStream(course_.seed, RandomStream::Purpose::Epoch, epoch).permutation(samples));
  const std::vector<at::Tensor> batches = course_.samples.index_select(0, order).split(batchSize);
  const std::int64_t steps = std::ssize(batches) * (fineTunes ? course_.epochs : course_.pretrainingEpochs);
  std::int64_t step = std::ssize(batches) * inStage;
  double loss = 0;
  for (const at::Tensor& chosen : batches) {
    if (stop.stop_requested()) return std::nullopt;
    const at::Tensor inputs =
        fineTunes ? setup_.data.batch(chosen) : seula::run(frozen, setup_.data.batch(chosen));
    const at::Tensor targets = stage < depth() ? inputs : setup_.data.labels().index_select(0, chosen);
    loss += trainer.step(inputs, targets, design_.learningRate * cosineDecay(step++, steps)) *
            static_cast<double>(chosen.numel());
  }
  std::erase_if(state, [](const auto& named) { return named.first.contains('/'); });  // the optimiser's
  for (const auto& [name, tensor] : trainer.state()) state[name] = tensor;
  return loss / static_cast<double>(samples);
}

Graph AutoencoderTraining::network(const NamedTensors& state) const {
  return buildEncoders(setup_.sampleShape, scaling_, design_.widths, setup_.classes,
                       [&](const std::string& name, const Shape&) { return state.at(name); });
}

std::optional<Graph> AutoencoderTraining::run(std::stop_token stop) const {
  NamedTensors state;
  for (std::int64_t epoch = 0; epoch < epochs(); ++epoch) {
    if (!runEpoch(epoch, state, stop)) return std::nullopt;
  }
  return network(state);
}

}  // namespace seula
