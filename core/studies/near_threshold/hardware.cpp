#include "core/studies/near_threshold/hardware.h"

#include <ranges>

#include "core/engine/engine.h"
#include "core/studies/near_threshold/delay_file.h"

namespace seula {
namespace {

using Type = Key::Type;

Key arrayKey(const char* name, double fallback, double least, double most) {
  return {.name = QString("array.") + name,
          .type = Type::Number,
          .fallback = fallback,
          .least = least,
          .most = most};
}

Key arrayCount(const char* name, const QVariant& fallback, double most) {
  return {.name = QString("array.") + name,
          .type = Type::Integer,
          .fallback = fallback,
          .least = 1,
          .most = most};
}

Technology technologyOf(const Settings& settings) {
  return {.thresholdVoltage = settings.number("array.threshold_voltage"),
          .thresholdSpread = settings.number("array.threshold_spread"),
          .alpha = settings.number("array.alpha"),
          .slope = settings.number("array.slope"),
          .nominalVoltage = settings.number("array.nominal_voltage"),
          .referenceVoltage = settings.number("array.reference_voltage"),
          .boostVoltage = settings.number("array.boost_voltage"),
          .macEnergy = 1e-12 * settings.number("array.mac_energy"),
          .leakage = settings.number("array.leakage"),
          .detectorEnergy = settings.number("array.detector_energy")};
}

}  // namespace

Mitigation mitigationNamed(const QString& name) {
  return static_cast<Mitigation>(mitigationNames.indexOf(name));
}

Key voltageKey(const QString& name, Type type, const QVariant& fallback) {
  return {.name = name, .type = type, .fallback = fallback, .least = 0.2, .most = 1.2};
}

Key frequencyKey(const QString& name, Type type, const QVariant& fallback) {
  return {.name = name, .type = type, .fallback = fallback, .least = 0.1, .most = 10};
}

std::vector<Key> arrayKeys() {
  return {arrayCount("rows", 256, 512),
          arrayCount("columns", 256, 512),
          arrayCount("batch", {}, 256),
          {.name = "array.delays", .type = Type::Path},
          arrayKey("threshold_voltage", 0.363, 0.1, 0.7),
          arrayKey("threshold_spread", 0.01, 0, 0.05),
          arrayKey("alpha", 1.07, 1, 2),
          arrayKey("slope", 1.3, 1, 2),
          voltageKey("array.nominal_voltage", Type::Number, 0.7),
          voltageKey("array.reference_voltage", Type::Number, 0.45),
          voltageKey("array.boost_voltage", Type::Number, 0.65),
          arrayCount("boost_cycles", 64, 1e6),
          arrayKey("window", 0.5, 0, 0.9),
          arrayKey("mac_energy", 0.25, 1e-6, 1000),
          arrayKey("leakage", 0.02, 0, 10),
          arrayKey("detector_energy", 0.05, 0, 10)};
}

ChipRun& ChipRun::operator+=(const ChipRun& other) {
  for (const auto count :
       {&ChipRun::samples, &ChipRun::correct, &ChipRun::operations, &ChipRun::detected, &ChipRun::undetected})
    this->*count += other.*count;
  for (const auto part : {&Energy::total, &Energy::boost, &Energy::leakage})
    energy.*part += other.energy.*part;
  return *this;
}

ErrorMap& ErrorMap::operator+=(const ErrorMap& other) {
  for (const auto counts : {&ErrorMap::operations, &ErrorMap::late}) {
    (this->*counts).resize((other.*counts).size());
    std::ranges::transform(this->*counts, other.*counts, (this->*counts).begin(), std::plus{});
  }
  return *this;
}

at::Tensor answersIn(const at::Tensor& logits) {
  return logits.argmax(1).where(logits.isfinite().all(1), -1);
}

Hardware::Hardware(const Settings& settings, InputLedger& ledger)
    : seed_(settings.integer("seed")),
      batch_(settings.find<std::int64_t>("array.batch")),
      design_{settings.integer("array.rows"), settings.integer("array.columns"),
              static_cast<float>(settings.number("array.window")),
              static_cast<int>(settings.integer("array.boost_cycles"))},
      technology_(technologyOf(settings)),
      delays_(settings.has("array.delays") ? readDelayTable(settings.text("array.delays"), ledger)
                                           : DelayTable::fitted()) {}

std::int64_t Hardware::batchFor(const Graph& graph) const {
  return batch_.value_or(batchingFor(graph).blockSamples);
}

std::optional<Hardware::Outcome> Hardware::run(const ArrayNetwork& network, const Exam& exam,
                                               const ArrayPoint& point, std::uint64_t chipNumber,
                                               std::stop_token stop) const {
  const Chip chip(technology_, design_, seed_, chipNumber);
  SystolicArray array(design_, delays_, chip.timingAt(point));
  const std::int64_t batch = batchFor(network.graph());
  std::int64_t correct = 0;
  for (const auto& [samples, answers] :
       std::views::zip(exam.samples.split(batch), exam.answers.split(batch))) {
    const at::Tensor logits = network.run(exam.data.batch(samples), array, stop);
    if (!logits.defined()) return std::nullopt;
    correct += answersIn(logits).eq(answers).sum().item<std::int64_t>();
  }
  const ArrayTally& tally = array.tally();
  return Outcome{{exam.samples.numel(), correct, tally.operations, tally.detected, tally.undetected,
                  chip.energyOf(tally, point)},
                 mapOf(array)};
}

ErrorMap Hardware::mapOf(const SystolicArray& array) const {
  const std::int64_t high = ErrorMap::macsPerCell(design_.rows);
  const std::int64_t wide = ErrorMap::macsPerCell(design_.columns);
  const std::int64_t across = divideUp(design_.columns, wide);
  const std::vector<std::int64_t> zeros(divideUp(design_.rows, high) * across);
  ErrorMap map{zeros, zeros};
  for (std::int64_t mac = 0; mac < design_.macs(); ++mac) {
    const std::int64_t cell = mac / design_.columns / high * across + mac % design_.columns / wide;
    map.operations[cell] += array.uses()[mac];
    map.late[cell] += array.lateResults()[mac];
  }
  return map;
}

}  // namespace seula
