#pragma once

#include "core/graph/graph.h"

namespace seula {

/// Makes a graph that was built on one sample take any batch, whatever it does with its axes. A value whose
/// first axis is not the sample's gets one in front, and a node that would then go wrong runs for each sample
/// apart. `samples` is a batch of two, on which the nodes are tried. Returns the logits for them.
at::Tensor liftToBatches(Graph& graph, const at::Tensor& samples);

/// Within a thousandth of the largest magnitude.
bool nearlyEqual(const at::Tensor& one, const at::Tensor& other);

}  // namespace seula
