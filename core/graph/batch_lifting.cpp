#include "core/graph/batch_lifting.h"

#include <ATen/ops/allclose.h>

#include <algorithm>

namespace seula {
namespace {

bool givesOnBatch(const Node& node, const Values& values, const at::Tensor& expected) try {
  return nearlyEqual(evaluate(node, [&](ValueId value) { return values[value]; }), expected);
} catch (const c10::Error&) {
  return false;
}

}  // namespace

bool nearlyEqual(const at::Tensor& one, const at::Tensor& other) {
  if (one.sizes() != other.sizes()) return false;
  if (!one.is_floating_point() || one.numel() == 0) return one.equal(other);
  return at::allclose(one, other, 0, 1e-3 * other.nan_to_num(0, 0, 0).abs().max().item<double>(), true);
}

at::Tensor liftToBatches(Graph& graph, const at::Tensor& samples) {
  std::vector<SampleAxis> axes(graph.values.size(), SampleAxis::None);
  for (ValueId value = 0; value < axes.size(); ++value) {
    auto& [shape, dependsOnInput] = graph.values[value];
    if (!dependsOnInput) continue;
    axes[value] = !shape.empty() && shape.front() == 1 ? SampleAxis::Own : SampleAxis::Added;
    if (axes[value] == SampleAxis::Added) shape = batchShape(1, shape);
  }

  const std::vector<std::vector<std::size_t>> readers = graph.readers();
  Values values = graph.constants;
  values[graph.input] = samples;
  for (std::size_t index = 0; index < graph.nodes.size(); ++index) {
    Node& node = graph.nodes[index];
    const Node plain = node;
    if (graph.values[node.output].dependsOnInput) {
      for (const ValueId value : node.inputs) node.sampleAxes.push_back(axes[value]);
      node.sampleAxes.push_back(axes[node.output]);
    }
    values[node.output] = evaluate(node, [&](ValueId value) { return values[value]; });
    if (node.runsBySample() && !node.opaque && !std::ranges::contains(node.sampleAxes, SampleAxis::Added) &&
        givesOnBatch(plain, values, values[node.output])) {
      node = plain;
    }
    for (const ValueId value : node.inputs) {
      if (readers[value].back() == index) values[value].reset();
    }
  }
  return values[graph.output];
}

}  // namespace seula
