#pragma once

#include "core/graph/trainer.h"
#include "core/import/program.h"

namespace seula {

struct KnownNetwork {
  Program program;
  Shape usualInput;  // of one sample
};

/// The network that these weights belong to by their names, which may start with "module.": a ResNet,
/// EfficientNetV2-S, MobileNetV3, ShuffleNetV2 or MNASNet as torchvision names them, or a CIFAR ResNet. The
/// widths follow from the tensors. Whether all of them fit shows when the program runs.
std::optional<KnownNetwork> recogniseNetwork(const NamedTensors& weights);

}  // namespace seula
