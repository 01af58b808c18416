#include "core/import/program.h"

#include <ATen/core/dispatch/Dispatcher.h>
#include <ATen/core/grad_mode.h>
#include <torch/library.h>

#include <QScopedValueRollback>
#include <ranges>
#include <set>

#include "core/import/aten_calls.h"

namespace seula {
namespace {

// A key above autograd that LibTorch leaves to others, so that operators are seen before they are taken
// apart.
constexpr c10::DispatchKey recordingKey = c10::DispatchKey::DeferredInit;

const std::set<std::string> shapeQueries{"aten::size",
                                         "aten::sym_size",
                                         "aten::numel",
                                         "aten::sym_numel",
                                         "aten::stride",
                                         "aten::sym_stride",
                                         "aten::is_contiguous",
                                         "aten::is_floating_point",
                                         "aten::is_complex",
                                         "aten::is_same_size",
                                         "aten::_assert_tensor_metadata",
                                         "aten::_fused_sdp_choice"};

/// Seula computes in float32 on the CPU, whatever the program asks for.
void keepToFloatsOnCpu(const c10::FunctionSchema& schema, std::span<c10::IValue> arguments) {
  for (const auto& [formal, argument] : std::views::zip(schema.arguments(), arguments)) {
    if (argument.isDevice()) argument = c10::Device(c10::kCPU);
    if (formal.name() == "dtype" && argument.isInt() && at::isFloatingType(argument.toScalarType()))
      argument = at::kFloat;
  }
}

/// Follows the tensors of a running program, and builds the same computation.
class Recorder {
 public:
  explicit Recorder(GraphBuilder& builder) : builder_(builder) {}

  void bind(const at::Tensor& tensor, Value value) {
    bound_.insert_or_assign(tensor.unsafeGetTensorImpl(), Bound{tensor, value, tensor._version()});
  }

  Value valueOf(const at::Tensor& tensor) {
    const auto found = bound_.find(tensor.unsafeGetTensorImpl());
    if (found == bound_.end())
      return builder_.constant(
          tensor.detach().to(tensor.is_floating_point() ? at::kFloat : tensor.scalar_type(), false, true));
    // It was written to through a view, which a graph cannot express.
    if (found->second.version != tensor._version()) isFaithful_ = false;
    return found->second.value;
  }

  void call(const c10::OperatorHandle& op, torch::jit::Stack& stack) {
    const c10::FunctionSchema& schema = op.schema();
    std::vector<Operand> operands;
    for (const c10::IValue& argument : torch::jit::last(stack, schema.arguments().size()))
      operands.push_back(operandOf(argument));
    checkOperator(schema, operands);
    const at::Tensor viewed = schema.name() == "aten::as_strided"
                                  ? torch::jit::last(stack, operands.size()).front().toTensor()
                                  : at::Tensor();
    op.callBoxed(stack);
    const std::vector<at::Tensor> results = tensorsIn(torch::jit::last(stack, schema.returns().size()));
    isFaithful_ = isFaithful_ && !dependsOnData(op, operands, results);
    if (!isFaithful_ || results.empty()) return;
    // Exports restate the strides of axes with one element, which changes nothing.
    if (viewed.defined() && viewed.sizes() == results.front().sizes() &&
        viewed.squeeze().is_set_to(results.front().squeeze())) {
      bind(results.front(), valueOf(viewed));
      return;
    }
    const std::optional<std::vector<Value>> values = addAtenCall(builder_, schema, operands, results);
    isFaithful_ = values.has_value();
    for (const auto& [tensor, value] : std::views::zip(results, values.value_or(std::vector<Value>()))) {
      if (tensor.defined()) bind(tensor, value);
    }
  }

  /// Whether the graph so far does what the program would do on any input.
  bool isFaithful() const { return isFaithful_; }

 private:
  struct Bound {
    at::Tensor tensor;  // held, so that no other takes its address
    Value value;
    std::int64_t version;
  };

  Operand operandOf(const c10::IValue& argument) {
    if (argument.isTensor())
      return argument.toTensor().defined() ? Operand(valueOf(argument.toTensor())) : Operand(c10::IValue());
    if (!argument.isTensorList() && !argument.isOptionalTensorList()) return argument;
    Operand list(std::vector<Value>{});
    for (const c10::IValue& item : argument.toListRef()) {
      const bool isThere = item.isTensor() && item.toTensor().defined();
      if (isThere) list.values.push_back(valueOf(item.toTensor()).id);
      if (argument.isOptionalTensorList()) list.present.push_back(isThere);
    }
    return list;
  }

  bool dependsOnData(const c10::OperatorHandle& op, const std::vector<Operand>& operands,
                     const std::vector<at::Tensor>& results) const {
    const auto varies = [this](const Operand& operand) {
      return std::ranges::any_of(operand.values,
                                 [this](ValueId value) { return builder_.dependsOnInput({value}); });
    };
    if (results.empty())
      return !op.schema().returns().empty() && !shapeQueries.contains(op.schema().name()) &&
             std::ranges::any_of(operands, varies);
    // Indexing gives a shape that depends on the indices alone.
    const std::size_t deciding = op.schema().name() == "aten::index" ? 1 : 0;
    return op.hasTag(at::Tag::dynamic_output_shape) &&
           std::ranges::any_of(operands | std::views::drop(deciding), varies);
  }

  GraphBuilder& builder_;
  std::map<const c10::TensorImpl*, Bound> bound_;
  bool isFaithful_ = true;
};

thread_local Recorder* activeRecorder = nullptr;  // NOLINT(misc-use-internal-linkage): it has that

void intercept(const c10::OperatorHandle& op, torch::jit::Stack* stack) {
  const c10::impl::ExcludeDispatchKeyGuard notAgain(recordingKey);
  keepToFloatsOnCpu(op.schema(), std::span(*stack).last(op.schema().arguments().size()));
  activeRecorder && activeRecorder->isFaithful() ? activeRecorder->call(op, *stack) : op.callBoxed(stack);
}

at::Tensor runIntercepted(const Program::Forward& forward, const at::Tensor& input,
                          const std::vector<at::Tensor>& tensors) {
  static const torch::Library registered = [] {
    torch::Library library(torch::Library::IMPL, "_", recordingKey, __FILE__, __LINE__);
    library.fallback(torch::CppFunction::makeFromBoxedFunction<&intercept>());
    return library;
  }();
  const c10::impl::IncludeDispatchKeyGuard intercepting(recordingKey);
  return forward(input, tensors);
}

/// For each of the program's tensors. One that has two names keeps the first.
std::vector<Value> addTensors(GraphBuilder& builder, const Program& program) {
  std::map<const c10::TensorImpl*, Value> added;
  std::vector<Value> values;
  for (const auto& [name, tensor] : std::views::zip(program.names, program.tensors)) {
    const auto [known, isNew] = added.try_emplace(tensor.unsafeGetTensorImpl());
    if (isNew)
      known->second =
          tensor.is_floating_point() ? builder.parameter(name, tensor.detach()) : builder.constant(tensor);
    values.push_back(known->second);
  }
  return values;
}

// No operator shows how an opaque program uses its parameters, so PyTorch's names have to.
void assignRolesByName(Graph& graph) {
  const auto rankOf = [&](const std::string& name) -> std::int64_t {
    const auto found = std::ranges::find(graph.parameters, name, &Parameter::name);
    return found == graph.parameters.end() ? 0 : graph.constants[found->value].dim();
  };
  for (Parameter& parameter : graph.parameters) {
    const std::string& name = parameter.name;
    if (name.ends_with("weight"))
      parameter.role = rankOf(name) > 1 ? ParameterRole::Weight : ParameterRole::Norm;
    if (name.ends_with("running_mean") || name.ends_with("running_var")) parameter.role = ParameterRole::Norm;
    if (name.ends_with("bias"))
      parameter.role = rankOf(name.substr(0, name.size() - 4) + "weight") == 1 ? ParameterRole::NormShift
                                                                               : ParameterRole::Bias;
  }
}

Graph opaqueGraph(const Program& program, const Shape& batchShape) {
  GraphBuilder builder(batchShape);
  std::vector<Value> inputs = addTensors(builder, program);
  inputs.push_back(builder.input());
  const Value output = builder.callOpaque(
      [forward = program.forward](std::vector<at::Tensor> tensors) {
        const at::Tensor input =
            tensors.back().clone(at::MemoryFormat::Contiguous);  // the program may write to it
        tensors.pop_back();
        return runIntercepted(forward, input, tensors);
      },
      inputs);
  Graph graph = std::move(builder).finish(output);
  assignRolesByName(graph);
  return graph;
}

}  // namespace

Graph recordGraph(const Program& program, const Shape& batchShape) {
  GraphBuilder builder(batchShape);
  Recorder recorder(builder);
  // With gradients wanted, PyTorch's attention calls its layers one by one, and none can write to a
  // parameter.
  const at::AutoGradMode withGradients(true);
  std::vector<at::Tensor> tensors;
  for (const Value value : addTensors(builder, program)) {
    const at::Tensor& own = builder.example(value);
    tensors.push_back(own.is_floating_point() ? own.detach() : own.clone());
    if (std::string_view name = program.names[tensors.size() - 1];
        own.is_floating_point() && !name.contains("running_"))
      tensors.back().requires_grad_();
    recorder.bind(tensors.back(), value);
  }
  const at::Tensor input = builder.example(builder.input()).clone();
  recorder.bind(input, builder.input());
  at::Tensor logits;
  {
    const QScopedValueRollback recording(activeRecorder, &recorder);
    logits = runIntercepted(program.forward, input, tensors);
  }
  const Value output = recorder.valueOf(logits);
  if (program.readsData || !recorder.isFaithful()) return opaqueGraph(program, batchShape);
  return std::move(builder).finish(output);
}

}  // namespace seula
