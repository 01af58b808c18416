#include "core/import/trained_model.h"

#include "core/graph/architectures.h"
#include "core/import/graph_file.h"
#include "core/support/json_input.h"
#include "core/support/messages.h"

namespace seula {
namespace {

constexpr const char* descriptionKey = "seula";

[[noreturn]] void failAsBadDescription() {
  fail(Text::tr("The file's description of its network is damaged."));
}

}  // namespace

std::optional<Model> trainedModel(const Safetensors& file) try {
  if (!file.metadata.contains(descriptionKey)) return std::nullopt;
  const auto stored = [&](const std::string& name, const Shape& shape) {
    const auto tensor = file.tensors.find(name);
    if (tensor == file.tensors.end() || tensor->second.sizes() != shape)
      fail(Text::tr("The file lacks the tensor %1 of shape %2."), name, shapeText(shape));
    return tensor->second;
  };
  const auto description = parseJson(file.metadata.at(descriptionKey));
  Model model{.graph = description.contains("graph")
                           ? buildGraph({description["graph"], file.tensors})
                           : buildArchitecture(description.at("architecture"), description.at("input"),
                                               description.at("classes"), stored),
              .trainedOn = {.preprocessing = {description.at("mean"), description.at("std"),
                                              description.value("resize", 0), description.value("crop", 0),
                                              description.value("bicubic", false)},
                            .heldBytes = description.at("bytes")},
              .isSeulas = true};
  for (const std::string name : description.at("class_names")) model.trainedOn.classNames << asText(name);
  return model;
} catch (const nlohmann::json::exception&) {
  failAsBadDescription();
} catch (const std::out_of_range&) {
  failAsBadDescription();
}

QByteArray trainedModelFile(const std::string& architecture, const Graph& graph, const TrainedOn& trainedOn) {
  const Preprocessing& steps = trainedOn.preprocessing;
  nlohmann::json description{{"input", graph.sampleShape()}, {"classes", graph.classCount()},
                             {"bytes", trainedOn.heldBytes}, {"mean", steps.mean},
                             {"std", steps.deviation},       {"class_names", nlohmann::json::array()}};
  for (const QString& name : trainedOn.classNames) description["class_names"].push_back(name.toStdString());
  if (steps.changesSize())
    description.update({{"resize", steps.resize}, {"crop", steps.crop}, {"bicubic", steps.isBicubic}});
  const GraphFile file = describeGraph(graph);
  architecture.empty() ? description["graph"] = file.description : description["architecture"] = architecture;
  return writeSafetensors(
      {file.tensors,
       {{descriptionKey, description.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace)}}});
}

}  // namespace seula
