#pragma once

#include "core/graph/graph.h"

namespace seula {

/// Tells weights, biases and norm parameters apart by how the graph uses them, whatever their names, and
/// sorts the parameters by first use.
void assignRoles(Graph& graph);

/// A convolution, a linear layer or a matrix product.
bool isProduct(const Node& node);

/// True if each element of the output follows from one element of each input.
bool isElementwise(const Node& node);

/// True if `node` adds two tensors, with no factor on either.
bool isPlainSum(const Node& node);

/// True if `node` adds a fixed vector with one number for each channel of `product`.
bool addsBias(const Graph& graph, const Node& node, const Node& product);

}  // namespace seula
