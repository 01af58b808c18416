#pragma once

#include "core/studies/near_threshold/hardware.h"
#include "core/studies/near_threshold/predators.h"
#include "core/studies/shared/json_state.h"
#include "core/studies/train/autoencoder_training.h"

namespace seula {

/// Where a design comes from. It is also the number of its network.
enum class Origin : std::uint8_t { Default, Random, Predators };
inline const QStringList originNames{"default", "random", "predators"};

/// A design after a short training, on the validation samples and the tuning's chip.
struct TriedDesign {
  Origin origin = Origin::Default;
  AutoencoderDesign design;
  double error = 0;
  double energy = 0;  // joules an inference
  double score = 0;
};

struct TuningState {
  Predators predators;
  std::vector<TriedDesign> candidates;  // the default first
  std::int64_t validationSamples = 0;
  std::int64_t trained = 0;  // of the three networks

  /// Of those with this origin, or else of all. Null if there is none.
  const TriedDesign* best(std::optional<Origin> origin = std::nullopt) const;
};

/// A network without timing errors.
struct Baseline {
  std::vector<std::int64_t> answers;  // the right ones: the labels, or else its own
  std::int64_t correct = 0;
  std::int64_t correctInFloat = 0;
  DelayAgreement agreement;  // on its operands, if the delays are the fitted ones
};

struct PointState {
  enum class Use : std::uint8_t { Frequencies, Voltages, Comparison };

  Use use = Use::Frequencies;
  std::size_t network = 0;
  ArrayPoint point;
  std::vector<ChipRun> chips;  // the last may not have seen all samples
  ErrorMap map;                // of the first chip, for the first mitigation at each frequency
};

struct NearThresholdState {
  enum class Stage : std::uint8_t { Search, Training, Baselines, Sweep, Complete };

  Stage stage = Stage::Search;
  TuningState tuning;
  std::int64_t samples = 0;
  std::int64_t batch = 0;
  bool hasLabels = true;
  std::vector<std::string> weightsLeftOut;
  std::vector<double> delays;
  std::size_t lead = 0;             // the network that is swept
  std::vector<Baseline> baselines;  // by network
  std::vector<PointState> points;
};

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Predators, seed, iterations, step, prey, scores)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TriedDesign, origin, design, error, energy, score)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TuningState, predators, candidates, validationSamples, trained)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(DelayAgreement::Lateness, period, byGates, byTable, sameVerdict)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(DelayAgreement, operations, rSquared, meanError, lateness)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Baseline, answers, correct, correctInFloat, agreement)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ArrayPoint, voltage, frequency, mitigation)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Energy, total, boost, leakage)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ChipRun, samples, correct, operations, detected, undetected, energy)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ErrorMap, operations, late)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(PointState, use, network, point, chips, map)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(NearThresholdState, stage, tuning, samples, batch, hasLabels,
                                   weightsLeftOut, delays, lead, baselines, points)

/// What the settings ask for.
struct NearThresholdBrief {
  /// Throws if a list that is needed is empty.
  explicit NearThresholdBrief(const Settings& settings);

  /// Those of the network `lead`, and in a tuning those that compare the three.
  std::vector<PointState> points(std::size_t lead) const;

  bool tunes = false;
  double voltage = 0;
  std::vector<double> frequencies;  // rising
  std::vector<double> voltages;     // the others, falling
  bool triesAllPairs = false;
  std::vector<Mitigation> mitigations;
  std::int64_t chips = 0;
  ArrayPoint tunedFor;
};

}  // namespace seula
