#pragma once

#include <map>

#include "core/graph/graph.h"

namespace seula {

using NamedTensors = std::map<std::string, at::Tensor>;

/// Trains a graph's parameters on cross-entropy with AdamW.
class Trainer {
 public:
  /// Works on copies of the parameters. The result is the same for any number of threads.
  Trainer(const Graph& graph, int threads);

  /// Takes one step on a batch, and returns its mean loss.
  double step(const at::Tensor& samples, const at::Tensor& labels, double learningRate);

  const Graph& graph() const { return graph_; }
  /// The parameters by their names. The tensors are the trainer's own.
  NamedTensors parameters() const;
  /// The parameters and the optimiser's moments: all that restore() needs.
  NamedTensors state() const;
  void restore(const NamedTensors& state);

 private:
  Graph graph_;
  int threads_;
  std::vector<at::Tensor> parameters_;
  std::vector<at::Tensor> means_;
  std::vector<at::Tensor> squares_;
  at::Tensor steps_;
};

}  // namespace seula
