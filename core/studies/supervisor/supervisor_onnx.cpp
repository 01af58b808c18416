#include "core/studies/supervisor/supervisor_onnx.h"

#include <ATen/ops/tensor.h>
#include <onnx/onnx_pb.h>

#include "core/store/store.h"
#include "core/studies/shared/named_campaign.h"
#include "core/studies/supervisor/stored_supervisor.h"
#include "core/support/raw_tensor.h"

namespace seula {
namespace {

using Name = std::string;

constexpr int opset = 13;
constexpr int irVersion = 7;  // that of this opset

/// Adds nodes with one output each, and names their values.
class OnnxWriter {
 public:
  explicit OnnxWriter(onnx::GraphProto& graph) : graph_(graph) {}

  Name constant(const at::Tensor& numbers) {
    onnx::TensorProto& tensor = *graph_.add_initializer();
    tensor.set_name(fresh("constant"));
    tensor.set_data_type(numbers.is_floating_point() ? onnx::TensorProto::FLOAT : onnx::TensorProto::INT64);
    tensor.mutable_dims()->Assign(numbers.sizes().begin(), numbers.sizes().end());
    tensor.set_raw_data(bytesOf(numbers.contiguous()).toByteArray().toStdString());
    return tensor.name();
  }

  /// An attribute is a whole number, or a list of them.
  Name call(const std::string& op, const std::vector<Name>& inputs,
            const std::map<std::string, std::variant<std::int64_t, Shape>>& attributes = {}) {
    onnx::NodeProto& node = *graph_.add_node();
    node.set_op_type(op);
    node.mutable_input()->Assign(inputs.begin(), inputs.end());
    node.add_output(fresh(op));
    for (const auto& [name, value] : attributes) {
      onnx::AttributeProto& attribute = *node.add_attribute();
      attribute.set_name(name);
      const Shape* list = std::get_if<Shape>(&value);
      attribute.set_type(list ? onnx::AttributeProto::INTS : onnx::AttributeProto::INT);
      list ? attribute.mutable_ints()->Assign(list->begin(), list->end())
           : attribute.set_i(std::get<0>(value));
    }
    if (op == "TopK") node.add_output(fresh("positions"));
    return node.output(0);
  }
  Name apply(const std::string& op, const Name& value, const at::Tensor& numbers) {
    return call(op, {value, constant(numbers)});
  }
  Name overRow(const std::string& op, const Name& value) { return call(op, {value}, {{"axes", Shape{1}}}); }

 private:
  Name fresh(const std::string& stem) { return "supervisor/" + stem + std::to_string(++count_); }

  onnx::GraphProto& graph_;
  int count_ = 0;
};

/// The first axis takes any size.
void declare(onnx::ValueInfoProto& value, const Name& name, onnx::TensorProto::DataType type,
             const Shape& shape, const std::string& meaning) {
  value.set_name(name);
  value.set_doc_string(meaning);
  onnx::TypeProto::Tensor& tensor = *value.mutable_type()->mutable_tensor_type();
  tensor.set_elem_type(type);
  tensor.mutable_shape()->add_dim()->set_dim_param("batch");
  for (const std::int64_t size : shape | std::views::drop(1))
    tensor.mutable_shape()->add_dim()->set_dim_value(size);
}

Name channelMeans(OnnxWriter& writer, const WatchedTensor& watched) {
  const std::int64_t rank = std::ssize(watched.shape);
  if (rank == 2) return watched.name;
  // Runtimes pool in their own layout of a convolution's output, and would rearrange it for a reduction.
  if (watched.channelAxis == 1)
    return writer.call("Flatten", {writer.call("GlobalAveragePool", {watched.name})});
  Shape axes = std::views::iota(std::int64_t{1}, rank) | std::ranges::to<Shape>();
  std::erase(axes, watched.channelAxis);
  return writer.call("ReduceMean", {watched.name}, {{"axes", axes}, {"keepdims", 0}});
}

Name paperFeatures(OnnxWriter& writer, const Name& logits) {
  const Name shifted = writer.call("Sub", {logits, writer.overRow("ReduceMin", logits)});
  const at::Tensor tiny = at::tensor(std::numeric_limits<float>::min());
  return writer.call("Div", {shifted, writer.apply("Max", writer.overRow("ReduceMax", shifted), tiny)});
}

Name extendedFeatures(OnnxWriter& writer, const Features& features, std::span<const WatchedTensor> watched) {
  std::vector<Name> means;
  for (const WatchedTensor& each : watched) means.push_back(channelMeans(writer, each));
  const Name standard =
      writer.apply("Mul", writer.apply("Sub", writer.call("Concat", means, {{"axis", 1}}), features.centre),
                   features.scale);
  const Name explained =
      writer.apply("MatMul", writer.apply("MatMul", standard, features.basis), features.basis.t());
  const Name sizes = writer.call(
      "Abs", {writer.apply("Mul", writer.call("Sub", {standard, explained}), features.residualScale)});
  const Name& logits = watched.front().name;
  const Name top = writer.overRow("ReduceMax", logits);
  const auto below = [&](const Name& some) {
    return writer.call("Sub", {top, writer.overRow("ReduceMin", some)});
  };
  const Name numbers = writer.call("Concat",
                                   {below(logits), below(writer.apply("TopK", logits, at::tensor(Shape{2}))),
                                    top, writer.overRow("ReduceMean", logits),
                                    writer.overRow("ReduceMax", sizes), writer.overRow("ReduceMean", sizes)},
                                   {{"axis", 1}});
  const Name logarithms =
      writer.call("Asinh", {writer.apply("Mul", numbers, at::tensor(at::ArrayRef(Features::units)))});
  return writer.apply("Mul", writer.apply("Sub", logarithms, features.featureCentre), features.featureScale);
}

}  // namespace

QByteArray supervisorAsOnnx(const StoredCampaign& campaign, const ExportChoice& choice) {
  const StoredSupervisor stored(campaign, choice.threshold);
  const FoldSupervisor& best = stored.best();
  const std::vector<WatchedTensor>& watched = stored.state.watched;
  onnx::ModelProto model;
  model.set_ir_version(irVersion);
  model.add_opset_import()->set_version(opset);
  model.set_producer_name("Seula");
  model.set_producer_version(SEULA_VERSION);
  onnx::GraphProto& graph = *model.mutable_graph();
  graph.set_name("supervisor");
  for (const WatchedTensor& each : watched)
    declare(*graph.add_input(), each.name, onnx::TensorProto::FLOAT, each.shape, each.node);

  OnnxWriter writer(graph);
  const Name inputs = best.features.isExtended() ? extendedFeatures(writer, best.features, watched)
                                                 : paperFeatures(writer, watched.front().name);
  Name value = inputs;
  for (std::size_t weight = 0; weight < best.network.parameters.size(); weight += 2) {
    if (weight > 0) value = writer.call("LeakyRelu", {value});
    value = writer.call("Gemm",
                        {value, writer.constant(best.network.tensorOf(weight)),
                         writer.constant(best.network.tensorOf(weight + 1))},
                        {{"transB", 1}});
  }
  if (best.features.isExtended()) {
    const Name residual = writer.call(
        "Gather", {inputs, writer.constant(at::tensor(Features::largestResidual))}, {{"axis", 1}});
    value = writer.call("Where", {writer.apply("Greater", residual, best.features.ceiling),
                                  writer.constant(at::tensor(Features::certain)), value});
  }
  const auto giveOut = [&](const Name& name, onnx::TensorProto::DataType type, const std::string& meaning) {
    graph.mutable_node()->rbegin()->set_output(0, name);
    declare(*graph.add_output(), name, type, {1}, meaning);
  };
  writer.apply("Reshape", value, at::tensor(Shape{-1}));
  giveOut("score", onnx::TensorProto::FLOAT,
          "The log-odds that a fault has changed the answer; may be NaN if an input is not finite");
  // Put this way, NaN raises the alarm too.
  writer.call("Not", {writer.apply("LessOrEqual", "score", at::tensor(best.threshold))});
  giveOut("alarm", onnx::TensorProto::BOOL, "Whether the score is above the threshold, or NaN");

  for (const auto& [key, text] : std::map<std::string, std::string>{
           {"threshold", std::format("{}", best.threshold)},
           {"fold", std::to_string(stored.state.bestFold())},
           {"model_sha256", modelHashIn(campaign.store.record(campaign.id).inputs).toStdString()}}) {
    onnx::StringStringEntryProto& entry = *model.add_metadata_props();
    entry.set_key(key);
    entry.set_value(text);
  }
  return QByteArray::fromStdString(model.SerializeAsString());
}

}  // namespace seula
