#include "core/studies/shared/data_settings.h"

#include "core/data/class_labels.h"
#include "core/data/data_files.h"
#include "core/support/messages.h"

namespace seula {
namespace {

using Type = Key::Type;

}  // namespace

std::vector<Key> modelKeys(bool required) {
  return {{.name = "model.path", .type = Type::Path, .required = required},
          {.name = "model.input", .type = Type::Numbers, .least = 1, .most = 1e8}};
}

std::vector<Key> dataKeys() {
  return {{.name = "data.path", .type = Type::Path, .required = true},
          {.name = "data.preset", .fallback = "auto", .choices = QStringList{"auto", "none"} + presetNames},
          {.name = "data.labels", .type = Type::Path},
          {.name = "data.label_column"},
          {.name = "data.limit", .type = Type::Integer, .least = 1},
          {.name = "data.resize", .type = Type::Integer, .least = 1, .most = mostPixels},
          {.name = "data.crop", .type = Type::Integer, .least = 1, .most = mostPixels},
          {.name = "data.interpolation", .fallback = "auto", .choices = {"auto", "bilinear", "bicubic"}},
          {.name = "data.mean", .type = Type::Numbers},
          {.name = "data.std", .type = Type::Numbers, .least = 1e-12},
          {.name = "data.classes", .type = Type::TextsOrPath}};
}

Dataset openData(const Settings& settings) {
  return Dataset({settings.text("data.path"), settings.text("data.labels"),
                  settings.text("data.label_column"), settings.find<std::int64_t>("data.limit")});
}

Model openModel(const Settings& settings, const Dataset* data) {
  InputHint hint;
  for (const double size : settings.numbers("model.input")) {
    if (size != std::floor(size))
      fail(Text::tr("model.input must hold whole numbers, such as [3, 224, 224]."));
    hint.demanded.push_back(static_cast<std::int64_t>(size));
  }
  if (data) hint.ofData = data->naturalShape(preprocessingOf(settings, *data, nullptr));
  return loadModel(settings.text("model.path"), hint);
}

Preprocessing preprocessingOf(const Settings& settings, const Dataset& data, const Model* model) {
  const QString preset = settings.find<QString>("data.preset").value_or("auto");
  Preprocessing steps = presetNamed(preset);
  if (preset == "auto" && model && model->trainedOn.heldBytes == data.holdsBytes()) {
    steps = model->trainedOn.preprocessing;
    // Arrays of the right size have been resized already.
    if (!data.areImageFiles() && elementCount(data.storedShape()) == elementCount(model->graph.sampleShape()))
      steps.resize = steps.crop = 0;
  }
  if (settings.has("data.mean")) steps.mean = settings.numbers("data.mean");
  if (settings.has("data.std")) steps.deviation = settings.numbers("data.std");
  steps.resize = settings.find<int>("data.resize").value_or(steps.resize);
  steps.crop = settings.find<int>("data.crop").value_or(steps.crop);
  if (const QString how = settings.text("data.interpolation"); how.startsWith("bi"))
    steps.isBicubic = how == "bicubic";
  return steps;
}

QStringList classNamesOf(const Settings& settings, std::optional<std::int64_t> classes,
                         const QStringList& fallback) {
  if (settings.has("data.classes")) {
    const QString file = settings.text("data.classes");  // empty for a list
    QStringList names = file.isEmpty() ? settings.texts("data.classes") : readClassNames(file);
    if (names.size() != classes.value_or(names.size()))
      fail(Text::tr("data.classes has %1 names, but there are %2 classes."), names.size(),
           classes.value_or(0));
    return names;
  }
  const QString beside = classNamesBeside(settings.text("data.path"));
  const QStringList names = fallback.isEmpty() && !beside.isEmpty() ? readClassNames(beside) : fallback;
  return names.size() == classes.value_or(names.size()) ? names : QStringList();
}

ModelWithData::ModelWithData(const Settings& settings, InputLedger& ledger)
    : data(openData(settings)), model(openModel(settings, &data)) {
  ledger.note({"model", settings.text("model.path"), model.hash});
  ledger.note({"data", settings.text("data.path"), data.hash()});
  const std::int64_t classes = model.graph.classCount();
  QStringList names = classNamesOf(settings, classes, model.trainedOn.classNames);
  data.fitTo(model.graph.sampleShape(), preprocessingOf(settings, data, &model));
  data.settleLabels(classes, names);
  const QStringList& own = data.labelNames();
  if (names.isEmpty() && own.size() == classes && !classNumberIn(own.back())) names = own;
  for (std::int64_t number = 0; number < classes; ++number)
    classNames.push_back(names.value(number, asText(number)).toStdString());
  for (const QString& caution : QStringList{model.caution()} + data.cautions()) ledger.caution(caution);
  ledger.needsReferenceEngine = model.graph.isOpaque();
}

}  // namespace seula
