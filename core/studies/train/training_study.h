#pragma once

#include "core/graph/trainer.h"
#include "core/studies/shared/json_state.h"
#include "core/studies/train/training_setup.h"

namespace seula {

struct Measured {
  double loss = 0;
  double accuracy = 0;
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Measured, loss, accuracy)

struct TrainState {
  std::int64_t step = 0;  // the first of the current round; an autoencoder counts epochs
  std::int64_t heldOut = 0;
  double epochLoss = 0;                          // summed over samples
  std::vector<Measured> epochs;                  // with the mean loss
  std::vector<std::vector<double>> pretraining;  // an autoencoder's losses, by stage and epoch
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(TrainState, step, heldOut, epochLoss, epochs, pretraining)

/// What all `train` campaigns share. Each round is one unit, which goes on from the stored tensors.
class TrainingStudy : public StudyWithState<TrainState> {
 public:
  TrainingStudy(const Settings& given, InputLedger& ledger);

  void finish() override;
  void restore(const std::string& state, const Store& store, CampaignId id) override;
  int threads() const override { return 1; }

 protected:
  /// Throws if the loss is not finite.
  static Records recordsOf(const NamedTensors& reached, Measured measured);
  /// Takes the tensors in.
  Measured take(const Records& records);
  /// On the held-out samples.
  double accuracyOf(const Graph& graph, std::int64_t batchSize, std::stop_token stop) const;

  Settings settings;
  TrainingSetup setup;
  NamedTensors tensors;  // the parameters and the optimiser's state

 private:
  virtual Graph trained() const = 0;
};

}  // namespace seula
