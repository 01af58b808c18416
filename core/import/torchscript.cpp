#include "core/import/torchscript.h"

#include <torch/csrc/jit/passes/inliner.h>
#include <torch/csrc/jit/runtime/interpreter.h>
#include <torch/csrc/jit/serialization/import.h>

#include <spanstream>

#include "core/graph/builder.h"
#include "core/support/messages.h"

namespace seula {
namespace {

namespace jit = torch::jit;

void refuseCodeOnLoading(const ZipArchive& archive) {
  for (const QString& name : archive.names()) {
    const bool runs = name.endsWith(".py") && archive.read(name).contains("__setstate__");
    // Such a class is restored by C++ code of its own. Quantised modules keep their weights in one.
    if (runs || (name.endsWith(".pkl") && archive.read(name).contains("__torch__.torch.classes"))) {
      fail(
          Text::tr("The module has code that would run on loading (__setstate__ or a custom class), which "
                   "Seula refuses. "
                   "Export it without that; for a quantised model, export it as ONNX."));
    }
  }
}

/// Also drops what would print to the terminal, where scripts expect their JSON.
// NOLINTNEXTLINE(misc-no-recursion): as deep as the code is nested
void collectOperators(jit::Block& block, std::set<std::string>& operators) {
  for (auto node = block.nodes().begin(); node != block.nodes().end(); ++node) {
    const std::string name = node->kind().toQualString();
    operators.insert(name);
    for (jit::Block* inner : node->blocks()) collectOperators(*inner, operators);
    if (name == "prim::Print" || name == "aten::warn") node.destroyCurrent();
  }
}

void refuseOperators(const std::set<std::string>& operators) {
  QStringList refused;
  for (const std::string& name : operators) {
    const bool isStandard = name.starts_with("aten::") || name.starts_with("prim::");
    // A fork runs on another thread, where nothing records it, and a call hides its operators.
    if (!isStandard || touchesFiles(name) || name == "prim::fork" || name == "prim::SetAttr" ||
        name.starts_with("prim::Call") || name.contains("rpc") || name.contains("awaitable"))
      refused << asText(name);
  }
  if (!refused.isEmpty())
    fail(Text::tr("The module uses operators that Seula refuses, since they reach outside the network: %1."),
         refused.join(", "));
}

at::Tensor logitsIn(const c10::IValue& output) {
  if (output.isTensor()) return output.toTensor();
  std::vector<c10::IValue> items;
  if (output.isTuple()) items = output.toTupleRef().elements().vec();
  if (output.isList()) items = output.toListRef().vec();
  if (output.isGenericDict()) {
    for (const auto& entry : output.toGenericDict()) {
      if (entry.key() == "logits") return entry.value().toTensor();
      items.push_back(entry.value());
    }
  }
  const std::vector<at::Tensor> tensors = tensorsIn(items);
  if (tensors.size() != 1)
    fail(Text::tr("Seula needs a network with one output. This one has %1."), tensors.size());
  return tensors.front();
}

Shape tracedShape(const jit::Module& module) {
  const auto traced = module.retrieve_traced_inputs();
  const auto inputs = traced.find("forward");
  if (inputs == traced.end() || inputs->value().empty() || !inputs->value().get(0).isTensor()) return {};
  return inputs->value().get(0).toTensor().sizes().vec();
}

/// The values of forward()'s arguments after the input.
std::vector<c10::IValue> defaultArguments(const jit::Method& forward) {
  const auto& arguments = forward.function().getSchema().arguments();  // the module comes first
  std::vector<c10::IValue> defaults;
  for (const c10::Argument& argument : arguments | std::views::drop(2)) {
    if (const std::optional<c10::IValue>& given = argument.default_value()) defaults.push_back(*given);
  }
  if (defaults.size() + 2 != arguments.size())
    fail(Text::tr("Seula needs a network with one input. This one has %1."), arguments.size() - 1);
  return defaults;
}

/// Turns the tensors that the code takes from its module into further inputs, so that faulty ones can be
/// passed.
class TensorInputs {
 public:
  TensorInputs(const jit::Module& module, jit::Graph& graph, Program& program)
      : graph_(graph), program_(program) {
    for (const auto& [name, value] : module.named_attributes()) {
      if (value.isTensor()) names_.emplace(value.unsafeToTensorImpl(), name);
    }
    known_[graph.inputs().front()] = module._ivalue();
  }

  void lower(jit::Block& block) {  // NOLINT(misc-no-recursion): as deep as the code is nested
    for (jit::Node* node : block.nodes()) {
      for (jit::Block* inner : node->blocks()) lower(*inner);
      const c10::IValue held = valueOf(*node);
      if (held.isObject()) known_[node->output()] = held;
      if (held.isTensor()) node->output()->replaceAllUsesWith(inputFor(held));
      if (held.isTensorList()) {  // as recurrent layers have
        std::vector<jit::Value*> items;
        for (const c10::IValue& item : held.toListRef()) items.push_back(inputFor(item));
        node->output()->replaceAllUsesWith(
            graph_.createList(c10::TensorType::get(), items)->insertBefore(node)->output());
      }
    }
  }

 private:
  c10::IValue valueOf(jit::Node& node) const {
    if (node.kind() == c10::prim::GetAttr && known_.contains(node.input()))
      return known_.at(node.input()).toObjectRef().getAttr(node.s(c10::attr::name));
    // Freezing turns parameters into constants without names, and folds the norms into them.
    if (node.kind() != c10::prim::Constant || !node.output()->type()->isSubtypeOf(*c10::TensorType::get()))
      return {};
    const at::Tensor& constant = node.t(c10::attr::value);
    return constant.is_floating_point() && constant.dim() > 0 ? c10::IValue(constant) : c10::IValue();
  }

  jit::Value* inputFor(const c10::IValue& tensor) {
    jit::Value*& input = inputs_[tensor.unsafeToTensorImpl()];
    if (input != nullptr) return input;
    program_.names.push_back(
        names_.try_emplace(tensor.unsafeToTensorImpl(), std::to_string(inputs_.size())).first->second);
    program_.tensors.push_back(tensor.toTensor());
    return input = graph_.addInput();
  }

  jit::Graph& graph_;
  Program& program_;
  std::map<const c10::TensorImpl*, std::string> names_;
  std::map<const c10::TensorImpl*, jit::Value*> inputs_;
  std::map<const jit::Value*, c10::IValue> known_;  // the module and those inside it
};

}  // namespace

ScriptedModel readTorchScript(const QByteArray& bytes, const ZipArchive& archive) {
  refuseCodeOnLoading(archive);
  std::ispanstream stream(std::span(bytes.constData(), bytes.size()));
  jit::Module module = jit::load(stream, c10::Device(c10::kCPU), false);
  module.eval();
  const jit::Method forward = module.get_method("forward");
  const std::shared_ptr<jit::Graph> graph = forward.graph()->copy();
  jit::Inline(*graph);
  std::set<std::string> operators;
  collectOperators(*graph->block(), operators);
  refuseOperators(operators);

  Program program{.readsData = operators.contains("prim::tolist")};
  TensorInputs(module, *graph, program).lower(*graph->block());
  program.forward = [module, code = jit::Code(graph, "forward"), defaults = defaultArguments(forward)](
                        const at::Tensor& input, const std::vector<at::Tensor>& tensors) {
    jit::Stack stack{module._ivalue(), input};
    stack.append_range(defaults);
    stack.append_range(tensors);
    try {
      jit::InterpreterState(code).run(stack);
    } catch (const std::exception& error) {
      // The last line of TorchScript's traceback has the cause.
      fail("%1", messageOf(error).trimmed().section('\n', -1).remove("RuntimeError: "));
    }
    return logitsIn(stack.front());
  };
  return {program, tracedShape(module)};
}

}  // namespace seula
