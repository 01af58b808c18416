#pragma once

#include <ATen/core/ivalue.h>

#include <map>
#include <nlohmann/json.hpp>

namespace seula {

// A graph as torch.export serialises it.

using ExportedValues = std::map<std::string, c10::IValue>;

/// Throws, with all of them and their nodes, if the graph has operators that are unknown or refused.
void checkExportedOperators(const nlohmann::json& graph);

/// `values` are the graph's inputs. Gives its outputs.
std::vector<c10::IValue> runExportedGraph(const nlohmann::json& graph, ExportedValues values);

/// The one key of an object that holds one of several kinds.
const std::string& kindOf(const nlohmann::json& variant);
at::ScalarType exportedScalarType(int number);

}  // namespace seula
