#include "core/import/exported_program.h"

#include <QRegularExpression>

#include "core/import/export_interpreter.h"
#include "core/import/torch_storages.h"
#include "core/support/json_input.h"
#include "core/support/messages.h"

namespace seula {
namespace {

using Json = nlohmann::json;

constexpr int schemaVersion = 8;

Shape sizesIn(const Json& list, bool withHints) {
  Shape sizes;
  for (const Json& size : list) {
    const Json::json_pointer hint("/as_expr/hint/as_int");
    sizes.push_back(
        size.value("as_int", withHints && size.contains(hint) ? size.at(hint).get<std::int64_t>() : 0));
  }
  return sizes;
}

/// The weights and the constants, by their names in the module.
class Payloads {
 public:
  Payloads(const ZipArchive& archive, const QString& root, const QString& model) : storages_(archive, root) {
    for (const char* kind : {"weights", "constants"}) {
      const QString folder = filled("%1data/%2/", root, kind);
      const QString config = filled("%1%2_%3_config.json", folder, model, kind);
      if (!archive.names().contains(config)) failAsOld();
      const Json listed = parseJson(archive.read(config));
      for (const auto& [name, entry] : listed.at("config").items()) entries_[name] = {folder, entry};
    }
  }

  [[noreturn]] static void failAsOld() {
    fail(
        Text::tr("This .pt2 file has a layout that Seula does not read. Save it with torch.export.save() of "
                 "PyTorch 2.10 or later."));
  }

  at::Tensor read(const std::string& name) {
    const auto& [folder, entry] = entries_.at(name);
    if (entry.at("use_pickle"))
      fail(Text::tr("The tensor %1 is stored as a Python pickle, which Seula does not run."), name);
    at::Tensor& tensor = read_[entry.dump()];  // tied weights have equal entries, and stay one tensor
    if (tensor.defined()) return tensor;
    const Json& meta = entry.at("tensor_meta");
    tensor = storages_.tensor(folder + asText(entry.at("path_name").get<std::string>()),
                              exportedScalarType(meta.at("dtype")), sizesIn(meta.at("sizes"), false),
                              sizesIn(meta.at("strides"), false), meta.at("storage_offset").at("as_int"));
    return tensor;
  }

 private:
  TorchStorages storages_;
  std::map<std::string, std::pair<QString, Json>> entries_;
  std::map<std::string, at::Tensor> read_;
};

/// The position among the graph's outputs of the one that the user gets.
std::size_t userOutput(const Json& specs) {
  const auto isUsers = [](const Json& spec) { return spec.contains("user_output"); };
  if (const auto outputs = std::ranges::count_if(specs, isUsers); outputs != 1)
    fail(Text::tr("Seula needs a network with one output. This one has %1."), outputs);
  return std::ranges::find_if(specs, isUsers) - specs.begin();
}

}  // namespace

ExportedModel readExportedProgram(const ZipArchive& archive, const QString& root) try {
  const QStringList models = archive.names().filter(
      QRegularExpression('^' + QRegularExpression::escape(root) + "models/[^/]+\\.json$"));
  if (models.size() != 1) Payloads::failAsOld();
  const Json exported = parseJson(archive.read(models.front()));
  if (exported.at("schema_version").at("major") != schemaVersion) Payloads::failAsOld();
  const auto graph = std::make_shared<const Json>(exported.at("graph_module").at("graph"));
  const Json& signature = exported.at("graph_module").at("signature");
  checkExportedOperators(*graph);

  Payloads payloads(archive, root, models.front().section('/', -1).chopped(5));
  ExportedModel model;
  std::vector<std::string> valueNames;  // in the graph, of the tensors
  std::vector<std::string> inputs;
  for (const Json& spec : signature.at("input_specs")) {
    const std::string& kind = kindOf(spec);
    if (kind == "user_input") inputs.push_back(spec.front().at("arg").at("as_tensor").at("name"));
    if (kind != "parameter" && kind != "buffer" && kind != "tensor_constant") continue;
    valueNames.push_back(spec.front().at("arg").at("name"));
    model.program.names.push_back(spec.front().at(kind + "_name"));
    model.program.tensors.push_back(payloads.read(model.program.names.back()));
  }
  if (inputs.size() != 1)
    fail(Text::tr("Seula needs a network with one input. This one has %1."), inputs.size());
  model.input = sizesIn(graph->at("tensor_values").at(inputs.front()).at("sizes"), false);
  model.example = sizesIn(graph->at("tensor_values").at(inputs.front()).at("sizes"), true);
  model.program.forward = [graph, valueNames, input = inputs.front(),
                           output = userOutput(signature.at("output_specs"))](
                              const at::Tensor& batch, const std::vector<at::Tensor>& tensors) {
    ExportedValues values{{input, batch}};
    values.insert_range(std::views::zip(valueNames, tensors));
    return runExportedGraph(*graph, std::move(values)).at(output).toTensor();
  };
  return model;
} catch (const Json::exception&) {
  fail(Text::tr("The description of the exported program is damaged."));
}

}  // namespace seula
