#include "core/import/onnx_import.h"

#include <ATen/ops/tensor.h>
#include <onnx/onnx_pb.h>

#include <set>

#include <ranges>
#include "core/graph/error.h"
#include "core/import/input_shape.h"
#include "core/import/onnx_node.h"
#include "core/import/onnx_tensor.h"
#include "core/import/unsupported.h"

namespace seula {
namespace {

constexpr std::int64_t oldestOpset = 7;   // earlier ones broadcast by other rules
constexpr std::int64_t newestOpset = 29;  // a later one may change what an operator means

const OnnxOperators& operators() {
  static const OnnxOperators all = [] {
    OnnxOperators merged = onnxLayerOperators();
    merged.merge(onnxMathOperators());
    merged.merge(onnxShapeOperators());
    merged.merge(onnxAttentionOperators());
    merged.merge(onnxQuantisedOperators());
    return merged;
  }();
  return all;
}

bool isStandard(const std::string& domain) { return domain.empty() || domain == "ai.onnx"; }

std::string nameOf(const onnx::NodeProto& node) {
  return node.name().empty() && node.output_size() > 0 ? node.output(0) : node.name();
}

std::int64_t opsetOf(const onnx::ModelProto& model) {
  std::int64_t opset = 0;
  for (const onnx::OperatorSetIdProto& each : model.opset_import()) {
    if (isStandard(each.domain())) opset = std::max(opset, each.version());
  }
  if (opset == 0) fail(Text::tr("The file is truncated: it names no ONNX opset."));
  if (opset < oldestOpset || opset > newestOpset) {
    fail(Text::tr(
             "The model uses ONNX opset %1. Convert it to one from %2 to %3 with onnx.version_converter."),
         opset, oldestOpset, newestOpset);
  }
  return opset;
}

void checkOperators(const onnx::GraphProto& graph) {
  UnsupportedOperators unsupported;
  for (const onnx::NodeProto& node : graph.node()) {
    const std::string op = isStandard(node.domain()) ? node.op_type() : node.domain() + "." + node.op_type();
    if (op != "Constant" && !operators().contains(op)) unsupported.add(op, nameOf(node));
  }
  unsupported.failIfAny();
}

// Old exporters list the weights among the inputs too.
const onnx::ValueInfoProto& dataInput(const onnx::GraphProto& graph) {
  std::set<std::string> weights;
  for (const onnx::TensorProto& tensor : graph.initializer()) weights.insert(tensor.name());
  const auto isData = [&](const onnx::ValueInfoProto& input) { return !weights.contains(input.name()); };
  const auto inputs = std::ranges::count_if(graph.input(), isData);
  if (inputs != 1 || graph.output_size() != 1) {
    fail(Text::tr("Seula needs a network with one input and one output. This one has %1 and %2."), inputs,
         graph.output_size());
  }
  return *std::ranges::find_if(graph.input(), isData);
}

Shape exampleShape(const onnx::ValueInfoProto& input, const InputHint& hint) {
  const onnx::TypeProto::Tensor& type = input.type().tensor_type();
  if (!at::isFloatingType(onnxScalarType(type.elem_type()))) {
    fail(Text::tr("The input \"%1\" takes integers. Seula needs a floating-point input."), input.name());
  }
  Shape shape;
  for (const auto& size : type.shape().dim()) shape.push_back(size.dim_value());
  return settledInput(shape, {hint.demanded, hint.ofData});
}

/// The graph's output, or the softmax that it only quantises, which the builder then leaves off like any
/// final one.
std::string scoresOf(const onnx::GraphProto& graph) {
  const auto inputOf = [&](const std::string& value, const char* op) {
    const auto node = std::ranges::find_if(graph.node(), [&](const onnx::NodeProto& each) {
      return each.op_type() == op && each.input_size() > 0 && std::ranges::contains(each.output(), value);
    });
    return node == graph.node().end() || value.empty() ? std::string() : node->input(0);
  };
  const std::string before = inputOf(inputOf(graph.output(0).name(), "DequantizeLinear"), "QuantizeLinear");
  return inputOf(before, "Softmax").empty() && inputOf(before, "LogSoftmax").empty() ? graph.output(0).name()
                                                                                     : before;
}

class Importer {
 public:
  Importer(const onnx::GraphProto& graph, std::int64_t opset, OnnxTensorReader tensors, const InputHint& hint)
      : opset_(opset), tensors_(std::move(tensors)), builder_(exampleShape(dataInput(graph), hint)) {
    values_[dataInput(graph).name()] = builder_.input();
    const auto& sizes = dataInput(graph).type().tensor_type().shape().dim();
    isBatchOpen_ = sizes.empty() || sizes[0].dim_value() < 1;
    for (const onnx::TensorProto& tensor : graph.initializer()) {
      store(tensor.name(), tensors_.read(tensor));
      storedTypes_[tensor.name()] = tensor.data_type();
    }
  }

  void translate(const onnx::NodeProto& proto) {
    builder_.setNodeName(nameOf(proto));
    try {
      translateNamed(proto);
    } catch (const Error&) {
      throw;  // it names the node already
    } catch (const std::exception& error) {
      throw Error(ErrorCode::OperatorFailed,
                  {nameOf(proto), proto.op_type(), messageOf(error).toStdString()});
    }
  }

  Graph finish(const std::string& output) && { return std::move(builder_).finish(lookUp(output)); }

 private:
  void translateNamed(const onnx::NodeProto& proto) {
    if (proto.output_size() == 0) OnnxNode::refuse("output");
    OnnxNode node{.builder = builder_,
                  .opset = opset_,
                  .outputCount = static_cast<std::size_t>(proto.output_size()),
                  .isBatchOpen = isBatchOpen_};
    for (const std::string& name : proto.input()) {
      node.inputs.push_back(name.empty() ? std::nullopt : std::optional(lookUp(name)));
      node.inputNames.push_back(name);
      node.storedTypes.push_back(storedTypes_[name]);
    }
    for (const onnx::AttributeProto& each : proto.attribute())
      node.attributes[each.name()] = attributeOf(each);
    if (proto.op_type() == "Constant") {
      store(proto.output(0), constantOf(node));
      storedTypes_[proto.output(0)] = proto.attribute(0).t().data_type();
      return;
    }
    if (proto.op_type() == "BatchNormalization" &&
        !std::ranges::all_of(proto.output() | std::views::drop(1), &std::string::empty))
      OnnxNode::refuse("training_mode");  // which older opsets say by their outputs
    if (proto.op_type() == "QuantizeLinear")
      storedTypes_[proto.output(0)] = node.optionalInput(2)
                                          ? node.storedTypes[2]
                                          : std::max<std::int64_t>(2, node.integer("output_dtype", 2));
    if (std::set<std::string>{"Identity", "Transpose", "Reshape", "Gather", "Flatten", "Squeeze", "Unsqueeze",
                              "Slice"}
            .contains(proto.op_type()))
      storedTypes_[proto.output(0)] = node.storedTypes.at(0);
    if (proto.op_type() == "Cast") storedTypes_[proto.output(0)] = node.integer("to", 0);
    const std::vector<Value> outputs = operators().at(proto.op_type())(node);
    for (int each = 0; each < std::min<int>(proto.output_size(), outputs.size()); ++each) {
      values_[proto.output(each)] = outputs[each];
    }
  }

  void store(const std::string& name, const at::Tensor& tensor) {
    if (!tensor.is_floating_point()) {
      values_[name] = builder_.constant(tensor);
    } else {
      values_[name] =
          tensor.dim() == 0 ? builder_.constant(tensor.to(at::kFloat)) : builder_.parameter(name, tensor);
    }
  }

  Value lookUp(const std::string& name) const {
    if (!values_.contains(name)) fail(Text::tr("Nothing that Seula computes gives the value \"%1\"."), name);
    return values_.at(name);
  }

  OnnxNode::Attribute attributeOf(const onnx::AttributeProto& proto) {
    switch (proto.type()) {
      case onnx::AttributeProto::INT:
        return proto.i();
      case onnx::AttributeProto::FLOAT:
        return double{proto.f()};
      case onnx::AttributeProto::STRING:
        return proto.s();
      case onnx::AttributeProto::INTS:
        return Shape(proto.ints().begin(), proto.ints().end());
      case onnx::AttributeProto::FLOATS:
        return at::tensor(std::vector<float>(proto.floats().begin(), proto.floats().end()));
      case onnx::AttributeProto::TENSOR:
        return tensors_.read(proto.t());
      default:
        OnnxNode::refuse(proto.name());
    }
  }

  static at::Tensor constantOf(const OnnxNode& node) {
    if (node.attributes.size() != 1) OnnxNode::refuse("value");
    const auto& [name, value] = *node.attributes.begin();
    if (name == "value_int") return at::tensor(node.integer(name, 0), at::kLong).squeeze();
    if (name == "value_float") return at::tensor(node.attribute(name, 0.0), at::kFloat).squeeze();
    if (name == "value_ints") return at::tensor(node.attribute(name, Shape{}), at::kLong);
    return node.attribute(name, at::Tensor());
  }

  std::int64_t opset_;
  bool isBatchOpen_ = true;
  OnnxTensorReader tensors_;
  GraphBuilder builder_;
  std::map<std::string, Value> values_;
  std::map<std::string, std::int64_t> storedTypes_;
};

}  // namespace

Graph importOnnx(const QByteArray& bytes, const QDir& folder, HashingReader& reader, const InputHint& hint) {
  onnx::ModelProto model;
  if (!model.ParseFromString(std::string_view(bytes.data(), bytes.size())) || model.graph().node().empty()) {
    fail(Text::tr("The file is truncated, damaged or not an ONNX model."));
  }
  const std::int64_t opset = opsetOf(model);
  checkOperators(model.graph());
  Importer importer(model.graph(), opset, OnnxTensorReader(folder, reader), hint);
  for (const onnx::NodeProto& node : model.graph().node()) importer.translate(node);
  return std::move(importer).finish(scoresOf(model.graph()));
}

}  // namespace seula
