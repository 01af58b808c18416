#pragma once

#include "core/studies/near_threshold/near_threshold_state.h"

namespace seula {

/// The keys of [tuning].
std::vector<Key> tuningKeys();

/// Looks for an autoencoder that is accurate under timing errors and cheap: by Marine Predators, and by as
/// many random tries. Neither sees the held-out samples or the chips of the sweep. All may be called from any
/// thread.
class Tuning {
 public:
  /// The hardware must outlive it.
  Tuning(const Settings& settings, const Hardware& hardware, InputLedger& ledger);

  const TrainingSetup& setup() const { return setup_; }
  TuningState start() const;
  /// What to try next: some designs for each search.
  std::vector<TriedDesign> proposals(const TuningState& state) const;
  /// With its error and energy. Nothing if stopped.
  std::optional<TriedDesign> tried(TriedDesign candidate, std::stop_token stop) const;
  void absorb(TuningState& state, TriedDesign candidate) const;
  static void closeRound(TuningState& state);

  /// At full length, on all samples but the held-out ones.
  std::optional<Graph> train(const AutoencoderDesign& design, std::stop_token stop) const;
  ArrayNetwork onArray(const Graph& graph) const;

  /// For the progress: of the whole search, and rough times, as operations of the array.
  std::int64_t candidateCount() const;
  double usualMacs() const;
  double candidateCost() const;
  double trainingCost() const;

 private:
  Settings settings_;
  const Hardware& hardware_;
  ArrayPoint point_;
  TrainingSetup setup_;
  FeatureScaling scaling_;
  at::Tensor validation_;
  AutoencoderTraining::Course shortCourse_;
  AutoencoderTraining::Course fullCourse_;
};

}  // namespace seula
