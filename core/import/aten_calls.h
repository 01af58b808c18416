#pragma once

#include <ATen/core/function_schema.h>

#include "core/graph/builder.h"

namespace seula {

/// Throws for a call that a network in evaluation mode does not make. To be asked before it runs.
void checkOperator(const c10::FunctionSchema& schema, const std::vector<Operand>& operands);

/// Adds a call that a program has made, and that gave `results`, in the form that roles and the fast engine
/// know it by, and without writing to its input. Gives a value for each result; nothing if there is no such
/// form.
std::optional<std::vector<Value>> addAtenCall(GraphBuilder& builder, const c10::FunctionSchema& schema,
                                              const std::vector<Operand>& operands,
                                              const std::vector<at::Tensor>& results);

}  // namespace seula
