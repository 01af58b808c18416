#pragma once

#include <array>
#include <map>

#include "core/studies/shared/fault_space.h"
#include "core/studies/shared/json_state.h"

namespace seula {

/// What a row of a supervisor's data is. The first three make up the paper's data set. Databases hold these
/// numbers.
enum class RowKind : std::uint8_t {
  Correct,         // a fault-free run that is right
  Silent,          // one flip, and the same answer
  Error,           // one flip, and another answer
  OtherFaultFree,  // the rest of the images, those that the network gets wrong among them
  SeveralSilent,
  SeveralError,
  NonFinite  // of several upsets; it is not used
};

inline bool isError(RowKind kind) { return kind == RowKind::Error || kind == RowKind::SeveralError; }
inline bool isFaultFree(RowKind kind) { return kind == RowKind::Correct || kind == RowKind::OtherFaultFree; }
inline bool isInDataSet(RowKind kind) { return kind <= RowKind::Error; }

/// A number of rows of each kind that is used.
struct RowCounts {
  std::array<std::int64_t, 6> byKind{};

  std::int64_t& operator[](RowKind kind) { return byKind.at(std::to_underlying(kind)); }
  std::int64_t operator[](RowKind kind) const { return byKind.at(std::to_underlying(kind)); }
  std::int64_t faultFree() const { return (*this)[RowKind::Correct] + (*this)[RowKind::OtherFaultFree]; }
  std::int64_t negatives() const { return (*this)[RowKind::Correct] + (*this)[RowKind::Silent]; }
  RowCounts& operator+=(const RowCounts& other) {
    std::ranges::transform(byKind, other.byKind, byKind.begin(), std::plus{});
    return *this;
  }
};
// NOLINTBEGIN(readability-identifier-naming)
inline void to_json(nlohmann::json& json, const RowCounts& counts) { json = counts.byKind; }
inline void from_json(const nlohmann::json& json, RowCounts& counts) { json.get_to(counts.byKind); }
// NOLINTEND(readability-identifier-naming)

/// The parent set's flips in weights, or in the other parameters, on the images of one class. Each trial
/// follows from its number, and the rows are the first of each outcome.
struct HarvestCell {
  std::int64_t label = 0;
  bool ofBiases = false;
  std::int64_t wantedErrors = 0;
  std::int64_t wantedSilent = 0;
  std::int64_t roundFirst = 0;  // the trials of the current round
  std::int64_t roundEnd = 0;
  std::int64_t trials = 0;
  std::int64_t allErrors = 0;
  std::int64_t nonFinite = 0;
  std::vector<std::int64_t> errors;  // rising
  std::vector<std::int64_t> silent;
};

struct ClassRows {
  std::string name;
  std::int64_t images = 0;
  std::int64_t rightImages = 0;
  std::int64_t correct = 0;  // rows
};

/// Loss and accuracy after an epoch.
struct SupervisorEpoch {
  double learningRate = 0;
  double trainingLoss = 0;
  double trainingAccuracy = 0;
  double validationLoss = 0;
  double validationAccuracy = 0;
};

/// A threshold, and the test rows that score above it.
struct Alarms {
  float threshold = 0;
  RowCounts flagged;
};
// NOLINTBEGIN(readability-identifier-naming)
inline void to_json(nlohmann::json& json, const Alarms& alarms) { json = {alarms.threshold, alarms.flagged}; }
inline void from_json(const nlohmann::json& json, Alarms& alarms) { alarms = {json.at(0), json.at(1)}; }
// NOLINTEND(readability-identifier-naming)

/// How a detector did on a fold's test rows. Without errors or without negatives there, it has no curves.
struct DetectorResult {
  double area = 0;
  std::vector<float> roc;       // the recall at each of falseAlarmSteps() among correct and silent rows
  std::vector<float> tradeOff;  // the same among all fault-free inputs
  std::vector<Alarms> budgets;  // for each of SupervisorState::budgets
};

struct FoldResult {
  std::vector<SupervisorEpoch> epochs;
  RowCounts tested;
  std::int64_t calibrationImages = 0;               // fault-free, for validation
  std::map<std::string, DetectorResult> detectors;  // the supervisor and the baselines
  std::vector<Alarms> scores;  // the supervisor's: for each of scoreSteps(), then its own
};

/// Seconds an inference, on one core.
struct Timing {
  std::int64_t batch = 0;
  double network = 0;
  double supervisor = 0;
};

/// A tensor of the network that a supervisor reads.
struct WatchedTensor {
  std::string name;
  std::string node;  // that computes it, as the model file names that
  Shape shape;
  std::int64_t channelAxis = 1;
};

struct SupervisorState {
  enum class Stage : std::uint8_t { Screening, Harvest, Observing, Training, Timing, Complete };

  Stage stage = Stage::Screening;
  std::int64_t unitsDone = 0;  // of the current round
  Batching batching;
  std::vector<TargetInfo> targets;
  std::int64_t samples = 0;
  std::int64_t saturated = 0;
  std::int64_t networkParameters = 0;
  std::array<std::int64_t, 2> bits{};  // that faults can hit: of weights, and of the other parameters
  std::vector<ClassRows> classes;
  std::int64_t budget = 0;  // of trials
  std::vector<HarvestCell> cells;
  RowCounts rows;
  std::int64_t epoch = 0;       // the first of the current round
  std::vector<double> budgets;  // of false alarms
  std::vector<FoldResult> folds;
  std::vector<WatchedTensor> watched;  // the logits first
  Shape widths;                        // of the supervisor's layers
  std::int64_t parameters = 0;
  std::vector<Timing> timings;

  /// By its last validation loss.
  std::int64_t bestFold() const;
};

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(HarvestCell, label, ofBiases, wantedErrors, wantedSilent, roundFirst,
                                   roundEnd, trials, allErrors, nonFinite, errors, silent)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ClassRows, name, images, rightImages, correct)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SupervisorEpoch, learningRate, trainingLoss, trainingAccuracy,
                                   validationLoss, validationAccuracy)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(DetectorResult, area, roc, tradeOff, budgets)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(FoldResult, epochs, tested, calibrationImages, detectors, scores)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(WatchedTensor, name, node, shape, channelAxis)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Timing, batch, network, supervisor)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SupervisorState, stage, unitsDone, batching, targets, samples, saturated,
                                   networkParameters, bits, classes, budget, cells, rows, epoch, budgets,
                                   folds, watched, widths, parameters, timings)

/// The supervisor's name among the detectors, and then the baselines'.
inline const std::array<std::string, 4> detectorNames{"supervisor", "margin", "softmax", "range"};

// Stored curves have a number for each of these, so they are part of the database format.

/// From 0 to 1, and finer at the start.
const std::vector<double>& falseAlarmSteps();
/// Log-odds from -15 to 15, in tenths.
const std::vector<double>& scoreSteps();

bool isPaperVariant(const Settings& settings);
/// The settings' own, or else their variant's.
Threshold thresholdOf(const Settings& settings);

}  // namespace seula
