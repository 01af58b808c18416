#include "core/import/aten_calls.h"

#include <ATen/core/dispatch/Dispatcher.h>

#include <numeric>
#include <set>

#include "core/support/messages.h"

namespace seula {
namespace {

const std::set<std::string> identities{
    "alias",      "clone",   "contiguous",      "detach",        "lift_fresh_copy",
    "lift_fresh", "dropout", "feature_dropout", "alpha_dropout", "feature_alpha_dropout"};
const std::set<std::string> reshapes{"view",    "view_as",   "reshape", "reshape_as", "_unsafe_view",
                                     "flatten", "unflatten", "squeeze", "unsqueeze"};
const std::set<std::string> conversions{"to", "_to_copy", "type_as"};

struct Call {
  GraphBuilder& builder;
  const std::vector<Operand>& operands;
  const at::Tensor& result;  // the first

  Value value(std::size_t position) const { return {operands.at(position).values.at(0)}; }
  bool isOne(std::size_t position) const { return operands[position].literal.toScalar().equal(1); }
  Value operator()(const std::string& op, std::vector<Operand> arguments) const {
    return builder.call(op, std::move(arguments));
  }
};

std::optional<Value> convolution(const Call& call, const std::string& op) {
  const auto& given = call.operands;
  if (op == "_convolution") return call("convolution", {given.begin(), given.begin() + 9});
  const std::int64_t axes = call.builder.rank(call.value(1)) - 2;
  if (call.result.dim() != axes + 2) return std::nullopt;  // without a batch axis
  if (op.starts_with("conv_transpose"))
    return call("convolution",
                {given[0], given[1], given[2], given[3], given[4], given[7], true, given[5], given[6]});
  if (given[4].literal.isString()) return std::nullopt;  // "same" or "valid"
  return call("convolution",
              {given[0], given[1], given[2], given[3], given[4], given[5], false, Shape(axes, 0), given[6]});
}

std::optional<Value> transposition(const Call& call, const std::string& op) {
  Shape order(call.result.dim());
  std::ranges::iota(order, 0);
  if (order.size() < 2) return call.value(0);
  const auto axis = [&](std::size_t position) {
    return c10::maybe_wrap_dim(call.operands[position].literal.toInt(), call.result.dim());
  };
  op == "t" ? std::swap(order[0], order[1]) : std::swap(order[axis(1)], order[axis(2)]);
  return call("permute", {call.value(0), order});
}

/// The call's first result by the operators that ONNX models also come to, if it has such a form.
std::optional<Value> usualForm(const Call& call, const std::string& op) {
  const auto& given = call.operands;
  const bool keepsType = !given.empty() && given[0].values.size() == 1 && !given[0].isList &&
                         call.builder.example(call.value(0)).scalar_type() == call.result.scalar_type();
  if (identities.contains(op) || (conversions.contains(op) && keepsType)) return call.value(0);
  if (reshapes.contains(op) && keepsType)
    return call.builder.reshape(call.value(0), call.result.sizes().vec());
  if (op == "t" || op == "transpose") return transposition(call, op);
  if (op == "_convolution" || (op.starts_with("conv") && op.ends_with('d'))) return convolution(call, op);
  if (op == "mm" || op == "bmm") return call("matmul", given);
  if (op == "addmm" && call.isOne(3) && call.isOne(4))
    return call("add.Tensor", {call("matmul", {given[1], given[2]}), given[0]});
  if (op.ends_with("adaptive_avg_pool2d") && call.result.dim() == 4 &&
      call.result.size(2) * call.result.size(3) == 1)
    return call("mean.dim", {given[0], Shape{2, 3}, true});
  if (op == "_native_batch_norm_legit_no_training")
    return call("batch_norm",
                {given[0], given[1], given[2], given[3], given[4], false, given[5], given[6], false});
  if (op == "native_layer_norm") return call("layer_norm", given);
  if (op == "native_group_norm")
    return call("group_norm", {given[0], given[6], given[1], given[2], given[7]});
  if (op == "max_pool2d_with_indices") return call("max_pool2d", given);
  if (op == "_softmax" || op == "_log_softmax") return call(op.substr(1) + ".int", {given[0], given[1]});
  return std::nullopt;
}

}  // namespace

void checkOperator(const c10::FunctionSchema& schema, const std::vector<Operand>& operands) {
  const auto literal = [&](const char* name) {
    const std::optional<int> position = schema.argumentIndexWithName(name);
    return position ? operands[*position].literal : c10::IValue();
  };
  const auto isSet = [&](const char* name) { return literal(name).isBool() && literal(name).toBool(); };
  const bool drops = isSet("train") && literal("p").isDouble() && literal("p").toDouble() > 0;
  if (drops || isSet("training")) {
    fail(Text::tr("The network calls %1 as in training. Call model.eval() before you export it."),
         schema.name());
  }
}

std::optional<std::vector<Value>> addAtenCall(GraphBuilder& builder, const c10::FunctionSchema& schema,
                                              const std::vector<Operand>& operands,
                                              const std::vector<at::Tensor>& results) {
  constexpr std::string_view prefix = "aten::";
  // What as_strided gives depends on how its input lies in memory, which the engines change.
  if (!schema.name().starts_with(prefix) || schema.name().contains("as_strided")) return std::nullopt;
  std::string op = schema.name().substr(prefix.size());
  if (op.ends_with('_') && !op.starts_with("__")) op.pop_back();
  std::vector<Value> values;
  if (const std::optional<Value> first = usualForm({builder, operands, results.front()}, op))
    values.push_back(*first);
  if (values.size() == results.size()) return values;

  const std::optional<c10::OperatorHandle> functional =
      c10::Dispatcher::singleton().findSchema({std::string(prefix) + op, schema.overload_name()});
  if (!functional || functional->schema().is_mutable()) return std::nullopt;
  const std::string name = schema.overload_name().empty() ? op : op + '.' + schema.overload_name();
  for (std::size_t result = values.size(); result < results.size(); ++result)
    values.push_back(results[result].defined() ? builder.call(name, operands, result) : Value());
  return values;
}

}  // namespace seula
