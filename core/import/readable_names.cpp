#include "core/import/readable_names.h"

#include <QRegularExpression>
#include <map>
#include <set>

#include "core/support/messages.h"

namespace seula {
namespace {

bool isNameless(const std::string& name) {
  static const QRegularExpression numbered(
      R"(^(onnx::\w+_\d+(_quantized)?|_?\d+|(val|_v|const_fold_opt_|const|Constant|transpose|permute|t)_\d+|.*_output_\d+)$)");
  return numbered.match(asText(name)).hasMatch();
}

/// "layer1.0.conv1" for "/layer1/layer1.0/conv1/Conv". Empty for a name that is no such path.
QString moduleOf(const std::string& node) {
  QStringList scopes = asText(node).split('/', Qt::SkipEmptyParts);
  if (scopes.size() < 2) return {};
  scopes.removeLast();
  QStringList parts;
  for (const QString& scope : scopes) {
    if (!parts.isEmpty() && scope.startsWith(parts.back() + '.')) parts.removeLast();
    parts << scope;
  }
  return parts.join('.');
}

QString kindOf(const Node& node) {
  if (node.op.starts_with("conv")) return "conv";
  return node.op == "linear" || node.op == "matmul" ? "linear" : "norm";
}

QString suffixOf(const Parameter& parameter, const Node& user) {
  if (parameter.role == ParameterRole::Bias || parameter.role == ParameterRole::NormShift) return "bias";
  if (user.op == "batch_norm" && user.tensorAt(3) == parameter.value) return "running_mean";
  return user.op == "batch_norm" && user.tensorAt(4) == parameter.value ? "running_var" : "weight";
}

}  // namespace

void giveReadableNames(Graph& graph) {
  std::set<std::string> taken(std::from_range, graph.parameters | std::views::transform(&Parameter::name));
  std::map<ValueId, QString> layers;  // by the output of their node
  std::map<QString, int> counts;
  for (Parameter& parameter : graph.parameters) {
    const auto user = std::ranges::find(graph.nodes, parameter.userOutput, &Node::output);
    if (user == graph.nodes.end()) continue;
    QString& layer = layers[user->output];
    if (layer.isEmpty()) {
      const QString numbered = kindOf(*user) + asText(++counts[kindOf(*user)]);
      layer = moduleOf(user->name).isEmpty() ? numbered : moduleOf(user->name);
    }
    if (!isNameless(parameter.name)) continue;
    std::string name = filled("%1.%2", layer, suffixOf(parameter, *user)).toStdString();
    for (int again = 2; !taken.insert(name).second; ++again)
      name = filled("%1_%2.%3", layer, again, suffixOf(parameter, *user)).toStdString();
    parameter.nameInFile = std::exchange(parameter.name, name);
  }
}

}  // namespace seula
