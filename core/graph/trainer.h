#pragma once

#include <map>

#include "core/graph/graph.h"

namespace seula {

using NamedTensors = std::map<std::string, at::Tensor>;

enum class Optimiser : std::uint8_t { AdamW, SgdWithMomentum };

/// Trains a graph's parameters on cross-entropy. Batch norms use the statistics of each quarter of a batch,
/// and update their running ones.
class Trainer {
 public:
  /// Works on copies of the parameters. The result is the same for any number of threads.
  Trainer(const Graph& graph, int threads, Optimiser optimiser = Optimiser::AdamW);

  /// Takes one step on a batch, and returns its mean loss. With `faulty` in place of the graph's constants,
  /// it takes the gradient there, clips it, and takes no step if it is not finite.
  double step(const at::Tensor& samples, const at::Tensor& labels, double learningRate,
              const Values* faulty = nullptr);

  const Graph& graph() const { return graph_; }
  /// The parameters by their names. The tensors are the trainer's own.
  NamedTensors parameters() const;
  /// The parameters and the optimiser's moments: all that restore() needs.
  NamedTensors state() const;
  void restore(const NamedTensors& state);

 private:
  void update(const std::vector<at::Tensor>& gradients, double learningRate);

  Graph graph_;
  Graph inTraining_;  // its norms use the batch's statistics
  int threads_;
  Optimiser optimiser_;
  std::vector<ValueId> learnt_;  // the values of parameters_
  std::vector<ValueId> statistics_;
  std::vector<at::Tensor> parameters_;
  std::vector<at::Tensor> means_;
  std::vector<at::Tensor> squares_;
  at::Tensor steps_;
};

}  // namespace seula
