#include "core/import/model.h"

#include <QFileInfo>

#include "core/graph/threads.h"
#include "core/import/checkpoint.h"
#include "core/import/exported_program.h"
#include "core/import/input_shape.h"
#include "core/import/known_networks.h"
#include "core/import/onnx_import.h"
#include "core/import/readable_names.h"
#include "core/import/timm_config.h"
#include "core/import/torchscript.h"
#include "core/import/trained_model.h"
#include "core/support/files.h"
#include "core/support/messages.h"

namespace seula {
namespace {

constexpr std::int64_t imageNetClasses = 1000;

[[noreturn]] void failWithExportAdvice(const QString& cause) {
  fail(Text::tr("%1 Load it in Python, and export it:\n"
                "    example = torch.zeros(1, 3, 224, 224)  # one input\n"
                "    torch.export.save(torch.export.export(model.eval(), (example,)), \"model.pt2\")\n"
                "or torch.onnx.export(model.eval(), (example,), \"model.onnx\")"),
       cause);
}

/// On the first of the shapes that the program runs on, or else with the error of the first.
Graph recordOnAny(const Program& program, const std::vector<Shape>& batchShapes) {
  QString firstError;
  for (const Shape& shape : batchShapes) {
    try {
      return recordGraph(program, shape);
    } catch (const std::exception& error) {
      if (firstError.isEmpty()) firstError = messageOf(error);
    }
  }
  fail(Text::tr("The network does not run on samples of the shape %1; model.input can give another. %2"),
       shapeText(std::span(batchShapes.front()).subspan(1)), firstError);
}

Model scriptedModel(const ScriptedModel& scripted, const InputHint& hint) {
  // A trace may have fixed the size of its batch.
  const std::int64_t traced = scripted.tracedOn.empty() ? 1 : scripted.tracedOn.front();
  std::vector<Shape> samples{hint.demanded};
  if (hint.demanded.empty() && scripted.tracedOn.size() > 1) {
    samples = {{scripted.tracedOn.begin() + 1, scripted.tracedOn.end()}};
  } else if (hint.demanded.empty() && !hint.ofData.empty()) {
    samples = {hint.ofData, {elementCount(hint.ofData)}};
    // What looks like a grey image may be channels of a signal.
    if (hint.ofData.size() == 3 && hint.ofData[0] == 1) samples.push_back({hint.ofData[1], hint.ofData[2]});
  } else if (hint.demanded.empty()) {
    const auto first = std::ranges::find_if(scripted.program.tensors,
                                            [](const at::Tensor& tensor) { return tensor.dim() == 2; });
    samples = {{3, 224, 224},
               {3, 32, 32},
               {1, 28, 28},
               {first == scripted.program.tensors.end() ? 1 : first->size(1)}};
  }
  std::vector<Shape> batches;
  for (const Shape& sample : samples) {
    batches.push_back(batchShape(1, sample));
    if (traced > 1) batches.push_back(batchShape(traced, sample));
  }
  return {recordOnAny(scripted.program, batches)};
}

Model exportedModel(const ExportedModel& exported, const InputHint& hint) {
  const Shape example(exported.example.begin() + (exported.example.empty() ? 0 : 1), exported.example.end());
  return {
      recordOnAny(exported.program, {settledInput(exported.input, {hint.demanded, hint.ofData, example})})};
}

Model knownModel(const NamedTensors& weights, const QFileInfo& file, HashingReader& reader,
                 const InputHint& hint) {
  const std::optional<KnownNetwork> network = recogniseNetwork(weights);
  if (!network)
    failWithExportAdvice(Text::tr("The file holds no weights of a network that Seula knows by their names."));
  const std::optional<TimmConfig> config = timmConfigBeside(file, reader);
  const Shape& usual = config ? config->input : network->usualInput;
  const bool dataFits = hint.ofData.size() == 3 && hint.ofData[0] == usual[0];
  const Shape& unlessDemanded = dataFits ? hint.ofData : usual;
  Model model;
  try {
    model.graph = recordOnAny(network->program,
                              {batchShape(1, hint.demanded.empty() ? unlessDemanded : hint.demanded)});
    for (const std::string& name : network->program.names) {
      if (!std::ranges::contains(model.graph.parameters, name, &Parameter::name))
        fail(Text::tr("It has the further tensor %1."), name);
    }
  } catch (const UserError& error) {
    failWithExportAdvice(filled(
        Text::tr("The weights resemble a network that Seula knows, but differ from it. %1"), error.what()));
  }
  if (model.graph.classCount() == imageNetClasses && network->usualInput == Shape{3, 224, 224})
    model.trainedOn.preprocessing = presetNamed("imagenet");
  if (config) model.trainedOn.preprocessing = config->preprocessing;
  return model;
}

/// PyTorch's archives keep everything in one folder, whose name is of no account.
Model torchModel(const QFileInfo& file, const QByteArray& bytes, HashingReader& reader,
                 const InputHint& hint) {
  const ZipArchive archive(bytes);
  const QString root = archive.names().value(0).section('/', 0, 0) + '/';
  const auto has = [&](const char* name) { return archive.names().contains(root + name); };
  if (has("constants.pkl")) return scriptedModel(readTorchScript(bytes, archive), hint);
  if (has("data.pkl")) return knownModel(readCheckpoint(archive, root), file, reader, hint);
  if (has("archive_format") || !archive.names().filter("serialized_exported_program").isEmpty())
    return exportedModel(readExportedProgram(archive, root), hint);
  fail(
      Text::tr("This archive holds no PyTorch model. Export the network as ONNX; for Keras and TensorFlow, "
               "use tf2onnx."));
}

Model modelIn(const QFileInfo& file, const QByteArray& bytes, HashingReader& reader, const InputHint& hint) {
  const QString suffix = file.suffix().toLower();
  if (suffix == "onnx") return {importOnnx(bytes, file.dir(), reader, hint)};
  if (isZip(bytes)) return torchModel(file, bytes, reader, hint);
  if (suffix == "safetensors") {
    const Safetensors contents = parseSafetensors(bytes);
    std::optional<Model> trained = trainedModel(contents);
    return trained ? *std::move(trained) : knownModel(contents.tensors, file, reader, hint);
  }
  if (bytes.startsWith('\x80'))
    failWithExportAdvice(Text::tr(
        "This is a legacy pickle, from before PyTorch 1.6, and opening it would mean running Python."));
  failWithExportAdvice(
      Text::tr("This kind of model file is not supported. Seula opens ONNX, TorchScript, .pt2, .safetensors "
               "and .pth."));
}

}  // namespace

QString Model::caution() const {
  if (!graph.isOpaque()) return {};
  return Text::tr(
      "What this network computes depends on its data, by control flow or by writing into part of a tensor. "
      "It "
      "runs on the reference engine, one sample at a time, which is much slower.");
}

Model loadModel(const QString& path, const InputHint& hint) {
  computeOnThisThread();
  return aboutFile(path, [&] {
    HashingReader reader;
    Model model = modelIn(QFileInfo(path), reader.read(path), reader, hint);
    if (!hint.demanded.empty() && hint.demanded != model.graph.sampleShape())
      fail(Text::tr("The model takes samples of the shape %1, but model.input is %2."),
           shapeText(model.graph.sampleShape()), shapeText(hint.demanded));
    giveReadableNames(model.graph);
    model.hash = reader.hash();
    return model;
  });
}

}  // namespace seula
