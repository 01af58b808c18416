// NOLINTBEGIN(misc-no-recursion): branches are graphs of their own
#include "core/import/export_interpreter.h"

#include <ATen/ScalarOps.h>
#include <ATen/core/dispatch/Dispatcher.h>

#include <set>

#include "core/graph/builder.h"
#include "core/import/unsupported.h"
#include "core/support/messages.h"

namespace seula {
namespace {

using Json = nlohmann::json;

constexpr std::string_view atenPrefix = "torch.ops.aten.";
constexpr std::string_view branchPrefix = "torch.ops.higher_order.";
const std::set<std::string> branchOperators{"cond", "wrap_with_set_grad_enabled", "wrap_with_autocast"};
// They only state what held on export, when the batch had another size and the numbers another type.
const std::set<std::string> assertions{"_assert_scalar.default", "_assert_tensor_metadata.default",
                                       "sym_constrain_range_for_size.default"};

/// Arithmetic on sizes. A result of 1 or 0 also stands for true or false.
const std::map<std::string, double (*)(double, double)> sizeOperators{
    {"_operator.add", [](double a, double b) { return a + b; }},
    {"_operator.sub", [](double a, double b) { return a - b; }},
    {"_operator.mul", [](double a, double b) { return a * b; }},
    {"_operator.truediv", [](double a, double b) { return a / b; }},
    {"_operator.floordiv", [](double a, double b) { return std::floor(a / b); }},
    {"_operator.mod", [](double a, double b) { return a - b * std::floor(a / b); }},
    {"_operator.pow", [](double a, double b) { return std::pow(a, b); }},
    {"_operator.neg", [](double a, double /*none*/) { return -a; }},
    {"_operator.eq", [](double a, double b) { return a == b ? 1.0 : 0.0; }},
    {"_operator.ne", [](double a, double b) { return a != b ? 1.0 : 0.0; }},
    {"_operator.lt", [](double a, double b) { return a < b ? 1.0 : 0.0; }},
    {"_operator.le", [](double a, double b) { return a <= b ? 1.0 : 0.0; }},
    {"_operator.gt", [](double a, double b) { return a > b ? 1.0 : 0.0; }},
    {"_operator.ge", [](double a, double b) { return a >= b ? 1.0 : 0.0; }},
    {"math.trunc", [](double a, double /*none*/) { return std::trunc(a); }},
    {"torch.sym_float", [](double a, double /*none*/) { return a; }},
    {"torch.sym_max", [](double a, double b) { return std::max(a, b); }},
    {"torch.sym_min", [](double a, double b) { return std::min(a, b); }}};

std::string after(std::string_view prefix, const std::string& target) {
  return target.starts_with(prefix) ? target.substr(prefix.size()) : std::string();
}

std::optional<c10::OperatorHandle> atenOperator(const std::string& target) {
  const std::string name = after(atenPrefix, target);
  const std::size_t dot = name.find('.');
  if (dot == std::string::npos || touchesFiles("aten::" + name.substr(0, dot))) return std::nullopt;
  const std::string overload = name.substr(dot + 1);
  return c10::Dispatcher::singleton().findSchema(
      {"aten::" + name.substr(0, dot), overload == "default" ? "" : overload});
}

void collectUnsupported(const Json& graph, UnsupportedOperators& unsupported) {
  for (const Json& node : graph.at("nodes")) {
    const std::string target = node.at("target");
    const bool known = atenOperator(target) || sizeOperators.contains(target) ||
                       branchOperators.contains(after(branchPrefix, target));
    if (!known)
      unsupported.add(target, node.contains("name") && node["name"].is_string()
                                  ? node["name"].get<std::string>()
                                  : target);
    for (const Json& input : node.at("inputs")) {
      if (input.at("arg").contains("as_graph"))
        collectUnsupported(input["arg"]["as_graph"].at("graph"), unsupported);
    }
  }
}

class Interpreter {
 public:
  explicit Interpreter(ExportedValues values) : values_(std::move(values)) {}

  std::vector<c10::IValue> run(const Json& graph) {
    for (const Json& node : graph.at("nodes")) {
      const std::string target = node.at("target");
      if (assertions.contains(after(atenPrefix, target))) continue;
      const std::optional<c10::OperatorHandle> op = atenOperator(target);
      const Json& inputs = node.at("inputs");
      const auto number = [&](std::size_t position) {
        return position < inputs.size() ? valueOf(inputs[position].at("arg")).toScalar().toDouble() : 0;
      };
      std::vector<c10::IValue> results;
      if (op) {
        results = callAten(*op, inputs);
      } else {
        results = sizeOperators.contains(target)
                      ? std::vector<c10::IValue>{sizeOperators.at(target)(number(0), number(1))}
                      : callBranch(target, inputs);
      }
      for (const auto& [output, result] : std::views::zip(node.at("outputs"), results))
        assign(output, result);
    }
    std::vector<c10::IValue> outputs;
    for (const Json& output : graph.at("outputs")) outputs.push_back(valueOf(output));
    return outputs;
  }

  void assign(const Json& output, const c10::IValue& result) {
    const std::string& kind = kindOf(output);
    const Json& named = output.front();
    if (kind == "as_tensor") values_[named.at("name")] = result;
    if (kind == "as_tensors") {
      for (const auto& [each, tensor] : std::views::zip(named, result.toListRef()))
        values_[each.at("name")] = tensor;
    }
    if (!kind.starts_with("as_sym_") || !named.contains("as_name")) return;
    c10::IValue& value = values_[named.at("as_name")] = result.toScalar().toDouble();
    if (kind == "as_sym_int") value = result.toScalar().toLong();
    if (kind == "as_sym_bool") value = result.toScalar().toBool();
  }

 private:
  template <typename Item>
  c10::IValue listOf(const Json& items, const auto& itemOf) const {
    c10::List<Item> list;
    for (const Json& item : items) list.push_back(itemOf(item).template to<Item>());
    return list;
  }

  c10::IValue valueOf(const Json& argument) const {
    const std::string& kind = kindOf(argument);
    const Json& given = argument.front();
    const auto named = [this](const Json& item) { return values_.at(item.at("name")); };
    const auto nested = [this](const Json& item) { return valueOf(item); };
    const auto real = [](const Json& item) {
      return c10::IValue(item.is_string() ? std::stod(item.get<std::string>()) : item.get<double>());
    };
    if (kind == "as_none") return {};
    if (kind == "as_name") return values_.at(given);
    if (kind == "as_tensor") return named(given);
    if (kind == "as_tensors") return listOf<at::Tensor>(given, named);
    if (kind == "as_optional_tensors") return listOf<std::optional<at::Tensor>>(given, nested);
    if (kind == "as_int") return given.get<std::int64_t>();
    if (kind == "as_ints") return given.get<Shape>();
    if (kind == "as_sym_ints") return listOf<std::int64_t>(given, nested);
    if (kind == "as_float") return real(given);
    if (kind == "as_floats") return listOf<double>(given, real);
    if (kind == "as_bool") return given.get<bool>();
    if (kind == "as_bools")
      return c10::List<bool>(
          listOf<bool>(given, [](const Json& item) { return c10::IValue(item.get<bool>()); }).toBoolList());
    if (kind == "as_string") return given.get<std::string>();
    if (kind == "as_scalar_type") return exportedScalarType(given);
    if (kind == "as_device") return c10::Device(c10::kCPU);
    if (kind == "as_layout") return c10::kStrided;
    if (kind == "as_memory_format") return c10::MemoryFormat::Contiguous;  // no value depends on it
    if (kind == "as_sym_int" || kind == "as_sym_float" || kind == "as_sym_bool" ||
        kind == "as_optional_tensor")
      return valueOf(given);
    fail(Text::tr("An operator has an argument of the kind %1, which is not supported."), kind);
  }

  std::vector<c10::IValue> callAten(const c10::OperatorHandle& op, const Json& inputs) const {
    std::vector<c10::IValue> stack;
    for (const c10::Argument& formal : op.schema().arguments()) {
      const auto given = std::ranges::find(inputs, formal.name(),
                                           [](const Json& input) -> std::string { return input.at("name"); });
      c10::IValue& value = stack.emplace_back(
          given == inputs.end() ? formal.default_value().value_or(c10::IValue()) : valueOf(given->at("arg")));
      // Python turns numbers into tensors, and whole numbers into floats, on the way in.
      if (formal.type()->kind() == c10::TypeKind::TensorType && value.isScalar())
        value = at::native::wrapped_scalar_tensor(value.toScalar());
      if (formal.type()->kind() == c10::TypeKind::FloatType && value.isInt())
        value = static_cast<double>(value.toInt());
    }
    // All tensors are made contiguous here, so a view that suited the exporter's layout may need a copy.
    if (op.schema().name() == "aten::view" && stack[1].isIntList())
      return {stack[0].toTensor().reshape(stack[1].toIntVector())};
    op.callBoxed(stack);
    return stack;
  }

  /// cond takes a predicate, two graphs and their operands. The others take settings that change no value,
  /// one graph and its operands.
  std::vector<c10::IValue> callBranch(const std::string& target, const Json& inputs) const {
    auto chosen =
        std::ranges::find_if(inputs, [](const Json& input) { return input.at("arg").contains("as_graph"); });
    std::vector<c10::IValue> operands;
    for (const Json& input : std::ranges::subrange(chosen, inputs.end())) {
      if (input.at("arg").contains("as_graph")) continue;
      const c10::IValue operand = valueOf(input["arg"]);
      operands.append_range(operand.isList() ? operand.toListRef().vec() : std::vector{operand});
    }
    if (target.ends_with("cond")) {
      const c10::IValue predicate = valueOf(inputs.at(0).at("arg"));
      if (!(predicate.isTensor() ? predicate.toTensor().is_nonzero() : predicate.toBool())) ++chosen;
    }
    const Json& graph = inputs.at(chosen - inputs.begin()).at("arg").at("as_graph").at("graph");
    Interpreter inner({});
    for (const auto& [input, operand] : std::views::zip(graph.at("inputs"), operands))
      inner.assign(input, operand);
    return inner.run(graph);
  }

  ExportedValues values_;
};

}  // namespace

void checkExportedOperators(const Json& graph) {
  UnsupportedOperators unsupported;
  collectUnsupported(graph, unsupported);
  unsupported.failIfAny();
}

std::vector<c10::IValue> runExportedGraph(const Json& graph, ExportedValues values) {
  return Interpreter(std::move(values)).run(graph);
}

const std::string& kindOf(const nlohmann::json& variant) {
  if (!variant.is_object() || variant.empty())
    fail(Text::tr("The description of the exported program is damaged."));
  return variant.begin().key();
}

at::ScalarType exportedScalarType(int number) {
  static const std::map<int, at::ScalarType> types{
      {1, at::kByte}, {2, at::kChar},  {3, at::kShort},  {4, at::kInt},   {5, at::kLong},
      {6, at::kHalf}, {7, at::kFloat}, {8, at::kDouble}, {12, at::kBool}, {13, at::kBFloat16}};
  if (!types.contains(number)) fail(Text::tr("Tensors of the type %1 are not supported."), number);
  return types.at(number);
}

}  // namespace seula
// NOLINTEND(misc-no-recursion)
