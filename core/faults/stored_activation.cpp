#include "core/faults/stored_activation.h"

#include <ATen/core/dispatch/Dispatcher.h>
#include <torch/library.h>

#include <algorithm>

namespace seula {
namespace {

at::Tensor store(const at::Tensor& values, std::string_view format, double scale) {
  return NumberFormat(format).round(values, static_cast<float>(scale));
}

std::shared_ptr<const c10::OperatorHandle> storeHandle() {
  static const torch::Library registered = [] {
    torch::Library library(torch::Library::DEF, "seula", std::nullopt, __FILE__, __LINE__);
    library.def("store(Tensor values, str format, float scale) -> Tensor", &store);
    return library;
  }();
  return std::make_shared<c10::OperatorHandle>(
      c10::Dispatcher::singleton().findSchemaOrThrow("seula::store", ""));
}

}  // namespace

ValueId storeActivation(Graph& graph, ValueId value, const NumberFormat& format, float scale) {
  const ValueId stored = graph.values.size();
  const ValueInfo described = graph.values[value];
  graph.values.push_back(described);
  graph.constants.emplace_back();
  for (Node& node : graph.nodes) {
    std::ranges::replace(node.inputs, value, stored);
    for (Argument& argument : node.arguments) std::ranges::replace(argument.values, value, stored);
  }
  if (graph.output == value) graph.output = stored;

  const auto producer = std::ranges::find(graph.nodes, value, &Node::output);
  graph.nodes.insert(
      producer == graph.nodes.end() ? graph.nodes.begin() : producer + 1,
      {.op = std::string(storeOperator),
       .handle = storeHandle(),
       .pointwise = true,
       .arguments = {{.values = {value}}, {.literal = format.name()}, {.literal = double{scale}}},
       .inputs = {value},
       .output = stored});
  return stored;
}

}  // namespace seula
