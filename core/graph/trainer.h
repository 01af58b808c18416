#pragma once

#include <map>

#include "core/graph/graph.h"

namespace seula {

using NamedTensors = std::map<std::string, at::Tensor>;

enum class Optimiser : std::uint8_t { Adam, AdamW, SgdWithMomentum };

/// From 1 at the first of the steps to 0 after the last, along half a cosine.
double cosineDecay(std::int64_t step, std::int64_t steps);

/// What training makes small.
struct Objective {
  /// Summed over the samples. By default, the cross-entropy of logits and labels.
  std::function<at::Tensor(const at::Tensor& outputs, const at::Tensor& targets)> loss;
  /// A batch is always cut into so many, which can run at once, and whose gradients are added in order.
  std::int64_t parts = 4;
  /// Half of this times the sum of the squared weights is added to the mean loss.
  double weightDecay = 0;
};

/// Trains a graph's parameters. Batch norms use the statistics of each part of a batch, and update their
/// running ones.
class Trainer {
 public:
  /// Works on copies of the parameters. The result is the same for any number of threads.
  Trainer(const Graph& graph, int threads, Optimiser optimiser = Optimiser::AdamW, Objective objective = {});

  /// Takes one step on a batch, and returns its mean loss. With `faulty` in place of the graph's constants,
  /// it takes the gradient there, clips it, and takes no step if it is not finite.
  double step(const at::Tensor& samples, const at::Tensor& targets, double learningRate,
              const Values* faulty = nullptr);

  const Graph& graph() const { return graph_; }
  /// The parameters by their names. The tensors are the trainer's own.
  NamedTensors parameters() const;
  /// The parameters and the optimiser's moments: all that restore() needs.
  NamedTensors state() const;
  void restore(const NamedTensors& state);

 private:
  /// Adds its gradient, and returns its part of the loss.
  double decayWeights();
  void update(double learningRate);

  Graph graph_;
  Graph inTraining_;  // its norms use the batch's statistics
  int threads_;
  Optimiser optimiser_;
  Objective objective_;
  std::vector<ValueId> learnt_;  // the values of parameters_
  std::vector<ValueId> statistics_;
  std::vector<at::Tensor> parameters_;
  std::vector<at::Tensor> gradients_;
  std::vector<at::Tensor> means_;
  std::vector<at::Tensor> squares_;
  at::Tensor steps_;
};

}  // namespace seula
