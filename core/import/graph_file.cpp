#include "core/import/graph_file.h"

#include <ATen/CPUGeneratorImpl.h>
#include <ATen/core/dispatch/Dispatcher.h>
#include <ATen/ops/empty.h>
#include <ATen/ops/full.h>

#include "core/graph/builder.h"
#include "core/support/messages.h"

namespace seula {
namespace {

using Json = nlohmann::json;

// A real number is written as text, since JSON has no infinity and would not tell it from a whole one.
Json literalJson(const c10::IValue& literal) {
  if (literal.isNone()) return nullptr;
  if (literal.isBool()) return literal.toBool();
  if (literal.isInt()) return literal.toInt();
  if (literal.isIntList()) return literal.toIntVector();
  if (literal.isString()) return literal.toStringRef();
  if (literal.isDouble()) return {{"real", std::format("{}", literal.toDouble())}};
  if (literal.isDoubleList()) return {{"reals", literal.toDoubleVector()}};
  if (literal.isDevice()) return {{"device", "cpu"}};
  fail(Text::tr("The network cannot be saved: an operator has an argument of the type %1."),
       literal.tagKind());
}

c10::IValue literalOf(const Json& json) {
  if (json.is_null()) return {};
  if (json.is_boolean()) return json.get<bool>();
  if (json.is_number()) return json.get<std::int64_t>();
  if (json.is_array()) return json.get<Shape>();
  if (json.is_string()) return json.get<std::string>();
  if (json.contains("real")) return asText(json["real"].get<std::string>()).toDouble();
  return json.contains("reals") ? c10::IValue(json["reals"].get<std::vector<double>>())
                                : c10::Device(c10::kCPU);
}

Json nodeJson(const Node& node) {
  const std::string& overload = node.handle->schema().overload_name();
  Json json{{"op", overload.empty() ? node.op : node.op + '.' + overload},
            {"name", node.name},
            {"output", node.output},
            {"result", node.result},
            {"arguments", Json::array()}};
  for (const Argument& argument : node.arguments) {
    const bool isLiteral = argument.values.empty() && !argument.isList;
    json["arguments"].push_back(
        isLiteral
            ? literalJson(argument.literal)
            : Json{{"values", argument.values}, {"list", argument.isList}, {"present", argument.present}});
  }
  return json;
}

}  // namespace

GraphFile describeGraph(const Graph& graph) {
  GraphFile file{{{"input", graph.input},
                  {"shape", graph.values[graph.input].shape},
                  {"output", graph.output},
                  {"nodes", Json::array()},
                  {"tensors", Json::array()}}};
  for (ValueId value = 0; value < graph.constants.size(); ++value) {
    if (!graph.constants[value].defined()) continue;
    const auto parameter = std::ranges::find(graph.parameters, value, &Parameter::value);
    const bool isParameter = parameter != graph.parameters.end();
    const std::string name = isParameter ? parameter->name : "constant/" + std::to_string(value);
    file.tensors[name] = graph.constants[value];
    file.description["tensors"].push_back({{"name", name}, {"value", value}, {"parameter", isParameter}});
  }
  for (const Node& node : graph.nodes) file.description["nodes"].push_back(nodeJson(node));
  return file;
}

Graph buildGraph(const GraphFile& file) {
  const Json& description = file.description;
  GraphBuilder builder(description.at("shape").get<Shape>());
  std::map<ValueId, Value> values{{description.at("input"), builder.input()}};
  for (const Json& tensor : description.at("tensors")) {
    const at::Tensor& stored = file.tensors.at(tensor.at("name"));
    values[tensor.at("value")] =
        tensor.at("parameter") ? builder.parameter(tensor.at("name"), stored) : builder.constant(stored);
  }
  for (const Json& node : description.at("nodes")) {
    std::vector<Operand> operands;
    for (const Json& argument : node.at("arguments")) {
      Operand& operand =
          operands.emplace_back(argument.contains("values") ? c10::IValue() : literalOf(argument));
      if (!argument.contains("values")) continue;
      for (const ValueId value : argument["values"]) operand.values.push_back(values.at(value).id);
      operand.isList = argument.at("list");
      argument.at("present").get_to(operand.present);
    }
    builder.setNodeName(node.at("name"));
    values[node.at("output")] = builder.call(node.at("op"), std::move(operands), node.at("result"));
  }
  return std::move(builder).finish(values.at(description.at("output")));
}

Graph withNewLastLayer(const Graph& graph, std::int64_t classes, std::uint64_t seed) {
  const auto last = std::ranges::find_last(graph.parameters, ParameterRole::Weight, &Parameter::role);
  if (last.empty() ||
      graph.constants[last.front().value].size(last.front().channelAxis) != graph.classCount())
    fail(Text::tr(
        "The network does not end in a layer with one output for each class, so none can be replaced."));
  const Parameter& weight = last.front();
  GraphFile file = describeGraph(graph);
  for (const Parameter& parameter : last) {
    at::Tensor& tensor = file.tensors.at(parameter.name);
    Shape shape = tensor.sizes().vec();
    if (&parameter == &weight) {
      // As PyTorch starts a linear layer.
      const double bound =
          std::sqrt(static_cast<double>(graph.classCount()) / static_cast<double>(tensor.numel()));
      shape[weight.channelAxis] = classes;
      tensor = at::empty(shape).uniform_(-bound, bound, at::detail::createCPUGenerator(seed));
    } else if (tensor.numel() == graph.classCount()) {
      std::ranges::replace(shape, graph.classCount(), classes);
      tensor = at::full(shape, parameter.role == ParameterRole::Norm ? 1.0F : 0.0F);
    }
  }
  const std::size_t firstNode = graph.readers()[weight.value].front();
  for (Json& node : file.description["nodes"].get_ref<Json::array_t&>() | std::views::drop(firstNode)) {
    if (node["op"] == "reshape")
      std::ranges::replace(node["arguments"][1], Json(graph.classCount()), Json(classes));
  }
  return buildGraph(file);
}

}  // namespace seula
