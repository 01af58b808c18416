#pragma once

#include <QStringList>

#include "core/graph/graph.h"
#include "core/graph/trainer.h"

namespace seula {

/// What a model that Seula trained knows about its data. Other models leave it empty.
struct TrainedOn {
  std::vector<double> mean;
  std::vector<double> deviation;
  QStringList classNames;
  bool heldBytes = true;  // mean and deviation fit only data of the same kind
};

struct Model {
  Graph graph;
  TrainedOn trainedOn;
  QString hash;
};

/// Opens an ONNX file, or weights that Seula trained. Errors name the file.
Model loadModel(const QString& path);

/// A safetensors file that loadModel() opens.
QByteArray trainedModelFile(const std::string& architecture, const Trainer& trainer,
                            const TrainedOn& trainedOn);

}  // namespace seula
