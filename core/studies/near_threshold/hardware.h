#pragma once

#include "core/array/array_network.h"
#include "core/array/chip.h"
#include "core/campaign/study_kind.h"
#include "core/data/dataset.h"

namespace seula {

/// By the value of Mitigation.
inline const QStringList mitigationNames{"none", "te-drop", "mrff", "boost"};

Mitigation mitigationNamed(const QString& name);
Key voltageKey(const QString& name, Key::Type type, const QVariant& fallback);
Key frequencyKey(const QString& name, Key::Type type, const QVariant& fallback);
/// The keys of [array].
std::vector<Key> arrayKeys();

/// What some samples did on one chip at one operating point.
struct ChipRun {
  std::int64_t samples = 0;
  std::int64_t correct = 0;
  std::int64_t operations = 0;
  std::int64_t detected = 0;
  std::int64_t undetected = 0;
  Energy energy;

  ChipRun& operator+=(const ChipRun& other);
};

/// Where results were late, in cells of neighbouring MACs, row by row.
struct ErrorMap {
  static constexpr std::int64_t mostCells = 32;  // along a side
  /// Of a cell, along a side that has so many.
  static std::int64_t macsPerCell(std::int64_t macs) { return divideUp(macs, mostCells); }

  std::vector<std::int64_t> operations;
  std::vector<std::int64_t> late;

  ErrorMap& operator+=(const ErrorMap& other);
};

/// Samples by their numbers, with the answers that are right.
struct Exam {
  const Dataset& data;
  at::Tensor samples;
  at::Tensor answers;
};

/// Each row's class, or -1 where a logit is not finite.
at::Tensor answersIn(const at::Tensor& logits);

/// The simulated hardware that the settings describe.
class Hardware {
 public:
  Hardware(const Settings& settings, InputLedger& ledger);

  struct Outcome {
    ChipRun run;
    ErrorMap map;
  };
  /// Nothing if stopped. Safe to call from several threads.
  std::optional<Outcome> run(const ArrayNetwork& network, const Exam& exam, const ArrayPoint& point,
                             std::uint64_t chipNumber, std::stop_token stop) const;

  /// The samples that pass through a layer together.
  std::int64_t batchFor(const Graph& graph) const;
  const ArrayDesign& design() const { return design_; }
  const DelayTable& delays() const { return delays_; }

 private:
  ErrorMap mapOf(const SystolicArray& array) const;

  std::uint64_t seed_;
  std::optional<std::int64_t> batch_;
  ArrayDesign design_;
  Technology technology_;
  DelayTable delays_;
};

}  // namespace seula
