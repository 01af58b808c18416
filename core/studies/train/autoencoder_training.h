#pragma once

#include <nlohmann/json.hpp>

#include "core/graph/autoencoder.h"
#include "core/studies/train/training_setup.h"

namespace seula {

struct AutoencoderDesign {
  Shape widths{256, 128};
  double sparsity = 0.05;  // the mean that each hidden unit should have
  double sparsityWeight = 0.1;
  double weightDecay = 1e-5;
  double learningRate = 0;  // Adam's, at the start of each stage
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(AutoencoderDesign, widths, sparsity, sparsityWeight, weightDecay,
                                   learningRate)

/// The keys of [autoencoder], and what they say.
std::vector<Key> autoencoderKeys();
AutoencoderDesign designOf(const Settings& settings, const TrainingSetup& setup,
                           const FeatureScaling& scaling);

/// Images get one range, and the features of a table one each.
FeatureScaling scalingOf(const TrainingSetup& setup);
double usualLearningRate(const TrainingSetup& setup, const FeatureScaling& scaling);

/// Trains a stacked sparse autoencoder, an epoch at a time. Its stages are each encoder with a decoder of its
/// own, then the softmax layer, and then the whole classifier.
class AutoencoderTraining {
 public:
  struct Course {
    at::Tensor samples;  // their numbers
    std::uint64_t seed = 0;
    std::int64_t pretrainingEpochs = 3;  // of each stage but the last
    std::int64_t epochs = 0;
    std::optional<std::int64_t> batchSize;
  };

  /// The setup must outlive it.
  AutoencoderTraining(const TrainingSetup& setup, FeatureScaling scaling, AutoencoderDesign design,
                      Course course);

  std::int64_t epochs() const { return pretrainingEpochs() + course_.epochs; }
  std::int64_t pretrainingEpochs() const { return (depth() + 1) * course_.pretrainingEpochs; }
  /// From 0.
  std::int64_t stageOf(std::int64_t epoch) const {
    return std::min(epoch / course_.pretrainingEpochs, depth() + 1);
  }

  /// Takes `state`, which is empty at first, from the epoch before to the end of this one. Returns the mean
  /// loss, or nothing if stopped.
  std::optional<double> runEpoch(std::int64_t epoch, NamedTensors& state, std::stop_token stop) const;
  /// Once the pretraining is done.
  Graph network(const NamedTensors& state) const;
  /// All epochs; nothing if stopped.
  std::optional<Graph> run(std::stop_token stop) const;

 private:
  std::int64_t depth() const { return std::ssize(design_.widths); }
  Trainer trainerFor(std::int64_t stage, const ParameterSource& source) const;

  const TrainingSetup& setup_;
  FeatureScaling scaling_;
  AutoencoderDesign design_;
  Course course_;
};

}  // namespace seula
