#pragma once

#include "core/graph/graph.h"

namespace seula {

/// A network as code that calls ATen: a TorchScript module, an exported program, or one of Seula's own.
struct Program {
  using Forward = std::function<at::Tensor(const at::Tensor& input, const std::vector<at::Tensor>& tensors)>;

  std::vector<std::string> names;
  std::vector<at::Tensor> tensors;  // as the file stores them
  /// Gets the tensors in that order, with floats as float32. Safe to call from several threads.
  Forward forward;
  bool readsData = false;  // in a way that no operator shows
};

/// Runs the program once on a batch of this shape, and records the operators that it calls through LibTorch's
/// dispatcher. If what it calls depends on the data, the graph is one opaque node that runs the program.
Graph recordGraph(const Program& program, const Shape& batchShape);

}  // namespace seula
