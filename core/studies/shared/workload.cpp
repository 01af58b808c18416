#include "core/studies/shared/workload.h"

#include <ATen/ops/arange.h>

#include "core/studies/shared/chance.h"
#include "core/studies/shared/protection_keys.h"
#include "core/support/messages.h"

namespace seula {
namespace {

using Type = Key::Type;

TargetMemory memoryOf(const Settings& settings, const Graph& graph, const Dataset& data) {
  const Targets targets = targetsOf(settings);
  const std::optional<NumberFormat> format = formatOf(settings);
  const bool needsMagnitudes =
      (format && format->name() != "fp32") || settings.text("faults.model") == "gaussian";
  TargetMemory memory(
      graph, targets, format,
      targets.hasTransient() && needsMagnitudes ? calibrationBatch(graph, data) : at::Tensor());
  if (settings.text("protection.activations") == "clamp")
    memory.restrictRanges(calibrationBatch(graph, data));
  return memory;
}

}  // namespace

std::int64_t fewSamplesFor(const Graph& graph) {
  return std::clamp<std::int64_t>(batchingFor(graph).unitTrials, 32, 128);
}

at::Tensor calibrationBatch(const Graph& graph, const Dataset& data) {
  return data.batch(at::arange(0, data.size(), divideUp(data.size(), fewSamplesFor(graph)), at::kLong));
}

std::vector<Key> workloadKeys(const std::vector<Key>& own) {
  std::vector<Key> keys = modelKeys(true);
  keys.push_back({.name = "faults.format"});
  keys.push_back({.name = "faults.targets",
                  .type = Type::Texts,
                  .fallback = QVariantList{"weights"},
                  .choices = {"weights", "biases", "norms", "activations", "inputs"}});
  keys.append_range(dataKeys());
  keys.append_range(own);
  return keys;
}

Targets targetsOf(const Settings& settings) {
  if (!settings.has("faults.targets")) return {};
  const QStringList names = settings.texts("faults.targets");
  return {names.contains("weights"), names.contains("biases"), names.contains("norms"),
          names.contains("activations"), names.contains("inputs")};
}

const Settings& withParameterTargets(const Settings& settings) {
  if (targetsOf(settings).hasTransient()) {
    fail(Text::tr("A %1 campaign is about faults in parameters. Take activations and inputs out of "
                  "faults.targets."),
         settings.text("kind"));
  }
  return settings;  // NOLINT(bugprone-return-const-ref-from-parameter): for a constructor's own argument
}

std::optional<NumberFormat> formatOf(const Settings& settings) {
  if (!settings.has("faults.format")) return std::nullopt;
  NumberFormat format(settings.text("faults.format").trimmed().toStdString());
  if (format.isUnsigned())
    fail(Text::tr("Nothing is converted to uint8. Leave faults.format out for a model that stores it."));
  return format;
}

Workload::Workload(const Settings& settings, const EngineOptions& options, InputLedger& ledger, BlockUse use)
    : inputs_(settings, ledger),
      memory_(withCode(memoryOf(settings, inputs_.model.graph, data()), settings, ledger)) {
  engine_ = makeEngine(
      graph(), [this](Block block) { return data().batch(block.first, block.count); }, options, use);
  threads_ = affordableThreads(graph(), options);
  // Fails before anything is stored.
  checkedFaultFree(engine_->trace(data().batch(0, 1), {}, {}, [](ValueId, const at::Tensor&) {}, {})
                       .value_or(Replayed())
                       .faulty,
                   {0, 1});
  ledger.caution(nearChanceCaution(graph(), *engine_, data()));
}

Block Workload::block(std::int64_t number, const Batching& batching) const {
  const std::int64_t first = number * batching.blockSamples;
  return {first, std::min(batching.blockSamples, data().size() - first)};
}

}  // namespace seula
