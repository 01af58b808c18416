#include "core/studies/train/training_setup.h"

#include <ATen/ops/tensor.h>

#include "core/data/class_labels.h"
#include "core/faults/random.h"
#include "core/graph/architectures.h"
#include "core/import/graph_file.h"
#include "core/support/messages.h"

namespace seula {
namespace {

constexpr std::int64_t mostClasses = 100'000;

/// The names of the classes to train for; empty texts where only their number is known.
QStringList classesToLearn(const Settings& settings, const Dataset& data, const QStringList& known) {
  const QStringList& own = data.labelNames();
  std::int64_t largest = own.isEmpty() ? data.labels().max().item<std::int64_t>() : 0;
  for (const QString& name : own) {
    const std::optional<std::int64_t> number = classNumberIn(name);
    if (!number) {
      const bool areKnown =
          std::ranges::all_of(own, [&](const QString& each) { return known.contains(each); });
      if (settings.has("data.classes")) return classNamesOf(settings, std::nullopt, {});
      return areKnown ? known : own;
    }
    largest = std::max(largest, *number);
  }
  if (largest >= mostClasses)
    fail(Text::tr("The largest label is %1. Labels must count from 0 and stay below %2."), largest,
         mostClasses);
  const std::int64_t classes = std::max<std::int64_t>(2, largest + 1);
  const QStringList names = classNamesOf(settings, classes, known.size() == classes ? known : QStringList());
  return names.isEmpty() ? QStringList(classes) : names;
}

void checkTrainable(const Model& model) {
  if (model.graph.isOpaque())
    fail(Text::tr("A network whose computation depends on its data cannot be fine-tuned."));
  if (std::ranges::any_of(model.graph.parameters,
                          [](const Parameter& each) { return each.quantisation.has_value(); }))
    fail(Text::tr("A quantised network cannot be fine-tuned. Open its float version."));
}

}  // namespace

TrainingSetup::TrainingSetup(const Settings& settings, const QString& kind, InputLedger& ledger)
    : data(openData(settings)) {
  const bool fineTunes = kind == "fine-tune";
  const std::uint64_t seed = settings.integer("seed");
  if (!data.hasLabels() || data.size() < 2)
    fail(Text::tr("%1: Training needs at least two samples, with labels."), settings.text("data.path"));
  if (fineTunes && !settings.has("model.path")) fail(Text::tr("Fine-tuning needs the key \"model.path\"."));
  const std::optional<Model> model = fineTunes ? std::optional(openModel(settings, &data)) : std::nullopt;
  if (model) ledger.note({"model", settings.text("model.path"), model->hash});
  ledger.note({"data", settings.text("data.path"), data.hash()});

  QStringList names = classesToLearn(settings, data, model ? model->trainedOn.classNames : QStringList());
  if (names.size() < 2)
    fail(Text::tr("%1: Training needs at least two classes."), settings.text("data.path"));
  const Preprocessing steps = preprocessingOf(settings, data, model ? &*model : nullptr);
  if (model) {
    checkTrainable(*model);
    const QString lastLayer = settings.text("study.last_layer");
    const bool replaces =
        lastLayer == "replace" || (lastLayer == "auto" && names.size() != model->graph.classCount());
    graph = replaces ? withNewLastLayer(model->graph, names.size(), seed)
                     : buildGraph(describeGraph(model->graph));
    if (names.size() != graph.classCount())
      names = classNamesOf(settings, graph.classCount(), model->trainedOn.classNames);
    sampleShape = graph.sampleShape();
    classes = graph.classCount();
  } else {
    sampleShape = data.naturalShape(steps);
    classes = names.size();
    if (sampleShape.empty())
      fail(Text::tr("A new network needs the size of its images. Give it in data.crop."));
    if (kind != "autoencoder") {
      architecture = kind.toStdString();
      graph = buildArchitecture(architecture, sampleShape, classes, randomParameters(seed));
    }
  }
  names.removeAll(QString());
  trainedOn = {data.fitTo(sampleShape, steps), names, data.holdsBytes()};
  data.settleLabels(classes, names);
  for (const QString& caution : data.cautions()) ledger.caution(caution);

  const at::Tensor order =
      at::tensor(RandomStream(seed, RandomStream::Purpose::Split, 0).permutation(data.size()));
  const std::int64_t kept = std::clamp<std::int64_t>(
      std::llround(settings.number("study.holdout") * static_cast<double>(data.size())), 1, data.size() - 1);
  heldOut = order.slice(0, 0, kept);
  training = order.slice(0, kept);
}

Key holdoutKey() {
  return {.name = "study.holdout", .type = Key::Type::Number, .fallback = 0.1, .least = 0.001, .most = 0.9};
}

}  // namespace seula
