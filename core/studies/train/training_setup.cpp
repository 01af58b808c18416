#include "core/studies/train/training_setup.h"

#include <QFileInfo>

#include "core/data/class_labels.h"
#include "core/graph/architectures.h"
#include "core/import/graph_file.h"
#include "core/import/trained_model.h"
#include "core/support/messages.h"

namespace seula {
namespace {

constexpr std::int64_t mostClasses = 100'000;

void checkOutput(const Settings& settings, bool fineTunes) {
  const QString path = settings.text("study.output");
  if (!path.endsWith(".safetensors")) fail(Text::tr("study.output must end in .safetensors."));
  if (!QFileInfo(QFileInfo(path).path()).isWritable())
    fail(Text::tr("%1: Its folder does not exist or cannot be written to."), path);
  if (QFileInfo(path).size() == 0) return;
  if (fineTunes && QFileInfo(path) == QFileInfo(settings.text("model.path")))
    fail(Text::tr("%1: This is the model to start from. Choose another study.output."), path);
  try {
    if (trainedModel(parseSafetensors(readFile(path)))) return;
  } catch (const UserError&) {  // NOLINT(bugprone-empty-catch): then it is someone else's too
  }
  fail(Text::tr("%1: This file exists, and Seula did not train it. Choose another study.output."), path);
}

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

TrainingSetup::TrainingSetup(const Settings& settings, InputLedger& ledger) : data(openData(settings)) {
  const bool fineTunes = settings.text("study.architecture") == "fine-tune";
  const std::uint64_t seed = settings.integer("seed");
  if (!data.hasLabels() || data.size() < 2)
    fail(Text::tr("%1: Training needs at least two samples, with labels."), settings.text("data.path"));
  if (fineTunes && !settings.has("model.path")) fail(Text::tr("Fine-tuning needs the key \"model.path\"."));
  checkOutput(settings, fineTunes);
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
  } else {
    architecture = settings.text("study.architecture").toStdString();
    const Shape natural = data.naturalShape(steps);
    if (natural.empty()) fail(Text::tr("A new network needs the size of its images. Give it in data.crop."));
    graph = buildArchitecture(architecture, natural, names.size(), randomParameters(seed));
  }
  names.removeAll(QString());
  trainedOn = {data.fitTo(graph.sampleShape(), steps), names, data.holdsBytes()};
  data.settleLabels(graph.classCount(), names);
  for (const QString& caution : data.cautions()) ledger.caution(caution);
}

}  // namespace seula
