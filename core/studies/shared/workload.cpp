#include "core/studies/shared/workload.h"

#include <ATen/ops/arange.h>

#include "core/data/data_files.h"
#include "core/support/messages.h"

namespace seula {
namespace {

using Type = Key::Type;

Model notedModel(const Settings& settings, InputLedger& ledger) {
  Model model = loadModel(settings.text("model.path"));
  ledger.note({"model", settings.text("model.path"), model.hash});
  return model;
}

Dataset notedData(const Settings& settings, const Model& model, InputLedger& ledger) {
  Dataset data(settings.text("data.path"), settings.text("data.labels"),
               settings.find<std::int64_t>("data.limit"));
  ledger.note({"data", settings.text("data.path"), data.hash()});
  const TrainedOn trained = model.trainedOn.heldBytes == data.holdsBytes() ? model.trainedOn : TrainedOn();
  data.normalise(settings.has("data.mean") ? settings.numbers("data.mean") : trained.mean,
                 settings.has("data.std") ? settings.numbers("data.std") : trained.deviation);
  data.fitTo(model.graph.sampleShape(), model.graph.classCount());
  return data;
}

TargetMemory memoryOf(const Settings& settings, const Graph& graph, const Dataset& data) {
  const std::int64_t calibrationSamples = fewSamplesFor(graph);  // evenly spaced
  const Targets targets = targetsOf(settings);
  const std::optional<NumberFormat> format = formatOf(settings);
  const bool needsMagnitudes =
      (format && format->name() != "fp32") || settings.text("faults.model") == "gaussian";
  if (!targets.hasTransient() || !needsMagnitudes) return {graph, targets, format};
  return {graph, targets, format,
          data.batch(at::arange(0, data.size(), divideUp(data.size(), calibrationSamples), at::kLong))};
}

}  // namespace

std::int64_t fewSamplesFor(const Graph& graph) {
  return std::clamp<std::int64_t>(batchingFor(graph).unitTrials, 32, 128);
}

std::vector<Key> dataKeys() {
  return {{.name = "data.path", .type = Type::Path, .required = true},
          {.name = "data.labels", .type = Type::Path},
          {.name = "data.limit", .type = Type::Integer, .least = 1},
          {.name = "data.mean", .type = Type::Numbers},
          {.name = "data.std", .type = Type::Numbers, .least = 1e-12},
          {.name = "data.classes", .type = Type::TextsOrPath}};
}

std::vector<Key> workloadKeys(const std::vector<Key>& own) {
  std::vector<Key> keys{{.name = "model.path", .type = Type::Path, .required = true},
                        {.name = "faults.format"},
                        {.name = "faults.targets",
                         .type = Type::Texts,
                         .fallback = QVariantList{"weights"},
                         .choices = {"weights", "biases", "norms", "activations", "inputs"}}};
  keys.append_range(dataKeys());
  keys.append_range(own);
  return keys;
}

Key confidenceKey() {
  return {.name = "study.confidence", .type = Type::Number, .fallback = 0.95, .least = 0.5, .most = 0.999999};
}

Targets targetsOf(const Settings& settings) {
  if (!settings.has("faults.targets")) return {};
  const QStringList names = settings.texts("faults.targets");
  return {names.contains("weights"), names.contains("biases"), names.contains("norms"),
          names.contains("activations"), names.contains("inputs")};
}

std::optional<NumberFormat> formatOf(const Settings& settings) {
  if (!settings.has("faults.format")) return std::nullopt;
  return NumberFormat(settings.text("faults.format").trimmed().toStdString());
}

QStringList classNamesOf(const Settings& settings, std::int64_t classes, const QStringList& fallback) {
  if (settings.has("data.classes")) {
    const QString file = settings.text("data.classes");  // empty for a list
    QStringList names = file.isEmpty() ? settings.texts("data.classes") : readClassNames(file);
    if (names.size() != classes)
      fail(Text::tr("data.classes has %1 names, but there are %2 classes."), names.size(), classes);
    return names;
  }
  const QString beside = classNamesBeside(settings.text("data.path"));
  const QStringList names = fallback.isEmpty() && !beside.isEmpty() ? readClassNames(beside) : fallback;
  return names.size() == classes ? names : QStringList();
}

Workload::Workload(const Settings& settings, const EngineOptions& options, InputLedger& ledger, BlockUse use)
    : model_(notedModel(settings, ledger)),
      data_(notedData(settings, model_, ledger)),
      memory_(memoryOf(settings, model_.graph, data_)) {
  const std::int64_t classes = graph().classCount();
  checkedFaultFree(run(graph(), data_.batch(0, 1)), {0, 1});  // fails before anything is stored
  const QStringList names = classNamesOf(settings, classes, model_.trainedOn.classNames);
  for (std::int64_t number = 0; number < classes; ++number) {
    classNames_.push_back(names.value(number, asText(number)).toStdString());
  }
  engine_ = makeEngine(
      graph(), [this](Block block) { return data_.batch(block.first, block.count); }, options, use);
  threads_ = affordableThreads(graph(), options);
}

Block Workload::block(std::int64_t number, const Batching& batching) const {
  const std::int64_t first = number * batching.blockSamples;
  return {first, std::min(batching.blockSamples, data_.size() - first)};
}

}  // namespace seula
