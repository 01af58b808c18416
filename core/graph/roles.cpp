#include "core/graph/roles.h"

#include <algorithm>
#include <map>
#include <set>

namespace seula {
namespace {

using enum ParameterRole;

/// The roles of an operator's arguments, by position.
const std::map<std::string, std::vector<ParameterRole>> argumentRoles = {
    {"convolution", {Other, Weight, Bias}},
    {"linear", {Other, Weight, Bias}},
    {"matmul", {Weight, Weight}},
    {"einsum", {Other, Weight}},
    {"conv1d", {Other, Weight, Bias}},
    {"conv2d", {Other, Weight, Bias}},
    {"conv3d", {Other, Weight, Bias}},
    {"_convolution_mode", {Other, Weight, Bias}},
    {"addmm", {Bias, Weight, Weight}},
    {"lstm", {Other, Other, Weight}},
    {"gru", {Other, Other, Weight}},
    {"rms_norm", {Other, Other, Norm}},
    {"_native_multi_head_attention", {Other, Other, Other, Other, Other, Weight, Bias, Weight, Bias}},
    {"_transformer_encoder_layer_fwd",
     {Other, Other, Other, Weight, Bias, Weight, Bias, Other, Other, Other, Norm, NormShift, Norm, NormShift,
      Weight, Bias, Weight, Bias}},
    {"batch_norm", {Other, Norm, NormShift, Norm, Norm}},
    {"instance_norm", {Other, Norm, NormShift}},
    {"layer_norm", {Other, Other, Norm, NormShift}},
    {"group_norm", {Other, Other, Norm, NormShift}},
};

std::int64_t outputChannelAxis(const Graph& graph, const Node& node, std::size_t position) {
  if (node.op == "convolution") return node.literalAt(6).toBool() ? 1 : 0;  // transposed
  if (node.op == "matmul" && position == 1) return std::ssize(graph.values[node.inputs[1]].shape) - 1;
  return 0;
}

class RoleAssigner {
 public:
  explicit RoleAssigner(Graph& graph) : graph_(graph), producers_(graph.values.size()) {
    for (const Node& node : graph.nodes) producers_[node.output] = &node;
  }

  void visit(const Node& node) {
    if (const auto roles = argumentRoles.find(node.op); roles != argumentRoles.end()) {
      for (std::size_t position = 0; position < roles->second.size(); ++position) {
        for (const ValueId value : node.arguments[position].values) {
          // A recurrent layer has its weights and biases in one list.
          const bool isBias = node.arguments[position].isList && graph_.values[value].shape.size() == 1;
          assign(value, isBias ? Bias : roles->second[position], node,
                 outputChannelAxis(graph_, node, position));
        }
      }
    }
    for (std::size_t side = 0; node.op == "add" && side < node.inputs.size(); ++side) {
      const Node* product = producers_[node.inputs[side]];
      if (product && addsBias(graph_, node, *product)) assign(node.inputs[1 - side], Bias, *product, 0);
    }
    visitLooseNorm(node);
  }

 private:
  /// Without an operator for them, a norm's scale and shift are exported as a product and a sum after it.
  void visitLooseNorm(const Node& node) {
    const auto varying = std::ranges::find_if(node.inputs, [this](ValueId value) { return varies(value); });
    if (node.inputs.size() != 2 || varying == node.inputs.end()) return;
    const ValueId other = node.inputs[varying == node.inputs.begin() ? 1 : 0];
    const Node* source = producers_[*varying];
    while (source && source->op == "reshape") source = producers_[source->inputs.front()];
    if (!source || varies(other)) return;
    const bool normalises = (source->op == "group_norm" && source->inputs.size() == 1) ||
                            (source->op == "div" && varies(source->inputs.back()));
    if (node.op == "mul" && normalises) {
      assign(other, Norm, node, 0);
      scalings_.insert(&node);
    } else if (node.op == "add" && scalings_.contains(source)) {
      assign(other, NormShift, node, 0);
    }
  }

  bool varies(ValueId value) const { return graph_.values[value].dependsOnInput; }

  // Exporters transpose, reshape, scale and mask stored tensors on their way to the layer. All of them count.
  void assign(ValueId used, ParameterRole role, const Node& user, std::int64_t usedAxis) {
    if (role == Other || varies(used)) return;
    for (std::map<ValueId, std::int64_t> open{{used, usedAxis}}; !open.empty();) {
      const auto [value, givenAxis] = *open.rbegin();  // the latest, so that each is visited once
      open.erase(value);
      std::int64_t axis = givenAxis < std::ssize(graph_.values[value].shape) ? givenAxis : 0;
      if (const Node* producer = producers_[value]) {
        if (producer->op == "permute") axis = producer->literalAt(1).toIntVector().at(axis);
        for (const ValueId input : producer->inputs) open.emplace(input, axis);
      }
      const auto parameter = std::ranges::find(graph_.parameters, value, &Parameter::value);
      if (parameter == graph_.parameters.end() || parameter->role != Other) continue;
      parameter->role = role;
      parameter->usedBy = user.op;
      parameter->userOutput = user.output;
      parameter->channelAxis = axis;
    }
  }

  Graph& graph_;
  std::set<const Node*> scalings_;
  std::vector<const Node*> producers_;
};

}  // namespace

bool isProduct(const Node& node) {
  return node.op == "convolution" || node.op == "linear" || node.op == "matmul";
}

bool isElementwise(const Node& node) {
  // LibTorch may not tag these as pointwise.
  static const std::set<std::string> activations = {"elu",  "hardsigmoid", "hardswish", "hardtanh",
                                                    "mish", "leaky_relu",  "softplus"};
  return node.pointwise || activations.contains(node.op);
}

bool isPlainSum(const Node& node) {
  return node.op == "add" && node.inputs.size() == 2 && node.literalAt(2).toScalar().equal(1);
}

bool addsBias(const Graph& graph, const Node& node, const Node& product) {
  if (!isPlainSum(node) || !isProduct(product)) return false;
  const ValueInfo& bias = graph.values[node.inputs[node.inputs[0] == product.output ? 1 : 0]];
  const Shape& result = graph.values[product.output].shape;
  if (bias.dependsOnInput || graph.values[node.output].shape != result) return false;
  const std::size_t fromEnd = product.op == "convolution" ? result.size() - 1 : 1;  // the channel axis
  if (bias.shape.size() < fromEnd) return false;
  const std::int64_t channels = result[result.size() - fromEnd];
  return bias.shape[bias.shape.size() - fromEnd] == channels && elementCount(bias.shape) == channels;
}

void assignRoles(Graph& graph) {
  RoleAssigner assigner(graph);
  std::map<ValueId, std::size_t> firstUse;
  for (const Node& node : graph.nodes) {
    assigner.visit(node);
    for (const ValueId value : node.inputs) firstUse.emplace(value, firstUse.size());
  }
  std::ranges::sort(graph.parameters, {}, [&](const Parameter& each) { return firstUse.at(each.value); });
}

}  // namespace seula
