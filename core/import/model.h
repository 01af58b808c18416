#pragma once

#include <QStringList>

#include "core/data/preprocessing.h"
#include "core/graph/graph.h"

namespace seula {

/// What a model knows about its data: one that Seula trained, or the weights of a network for ImageNet.
struct TrainedOn {
  Preprocessing preprocessing;
  QStringList classNames;
  bool heldBytes = true;  // mean and deviation fit only data of the same kind
};

struct Model {
  Graph graph;
  TrainedOn trainedOn;
  bool isSeulas = false;  // Seula wrote the file
  QString hash;

  /// What the user should know before running it; empty for most.
  QString caution() const;
};

/// The shape of one sample, for files that do not fix it. Both may be empty.
struct InputHint {
  Shape demanded;
  Shape ofData;
};

/// Opens ONNX, TorchScript, an exported program, the weights of a known network, or a model that Seula
/// trained. It runs no Python, and reads nothing outside the file's folder. Errors name the file.
Model loadModel(const QString& path, const InputHint& hint = {});

/// A safetensors file that loadModel() opens. `architecture` is empty for a graph that is none of Seula's
/// own.
QByteArray trainedModelFile(const std::string& architecture, const Graph& graph, const TrainedOn& trainedOn);

}  // namespace seula
