#include "core/import/model.h"

#include <QFileInfo>
#include <nlohmann/json.hpp>

#include "core/graph/architectures.h"
#include "core/graph/threads.h"
#include "core/import/onnx_import.h"
#include "core/import/safetensors.h"
#include "core/support/files.h"
#include "core/support/messages.h"

namespace seula {
namespace {

constexpr const char* descriptionKey = "seula";

QString exportAdvice() {
  return Text::tr(
      "Export the network as ONNX, for example with "
      "torch.onnx.export(model.eval(), (example,), \"model.onnx\").");
}

Model trainedModel(const Safetensors& file) try {
  if (!file.metadata.contains(descriptionKey)) {
    fail(Text::tr("The file holds weights, but does not say which network they belong to. %1"),
         exportAdvice());
  }
  const auto stored = [&](const std::string& name, const Shape& shape) {
    const auto tensor = file.tensors.find(name);
    if (tensor == file.tensors.end() || tensor->second.sizes() != shape) {
      fail(Text::tr("The file lacks the tensor %1 of shape %2."), name, shapeText(shape));
    }
    return tensor->second;
  };
  const auto description = nlohmann::json::parse(file.metadata.at(descriptionKey));
  Model model{buildArchitecture(description.at("architecture"), description.at("input"),
                                description.at("classes"), stored),
              {description.at("mean"), description.at("std")}};
  for (const std::string name : description.at("class_names")) model.trainedOn.classNames << asText(name);
  model.trainedOn.heldBytes = description.at("bytes");
  return model;
} catch (const nlohmann::json::exception&) {
  fail(Text::tr("The file's description of its network is damaged."));
}

}  // namespace

Model loadModel(const QString& path) {
  computeOnThisThread();
  return aboutFile(path, [&] {
    HashingReader reader;
    const QByteArray bytes = reader.read(path);
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix != "onnx" && suffix != "safetensors") {
      fail(Text::tr("This kind of model file is not supported. Seula opens .onnx files, and .safetensors "
                    "files that it trained. %1"),
           exportAdvice());
    }
    Model model = suffix == "onnx" ? Model{importOnnx(bytes, QFileInfo(path).dir(), reader)}
                                   : trainedModel(parseSafetensors(bytes));
    model.hash = reader.hash();
    return model;
  });
}

QByteArray trainedModelFile(const std::string& architecture, const Trainer& trainer,
                            const TrainedOn& trainedOn) {
  nlohmann::json description{{"architecture", architecture},
                             {"input", trainer.graph().sampleShape()},
                             {"classes", trainer.graph().classCount()},
                             {"bytes", trainedOn.heldBytes},
                             {"mean", trainedOn.mean},
                             {"std", trainedOn.deviation},
                             {"class_names", nlohmann::json::array()}};
  for (const QString& name : trainedOn.classNames) description["class_names"].push_back(name.toStdString());
  return writeSafetensors({trainer.parameters(), {{descriptionKey, description.dump()}}});
}

}  // namespace seula
