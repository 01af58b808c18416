#pragma once

#include <QByteArray>

#include "core/graph/trainer.h"

namespace seula {

struct Safetensors {
  NamedTensors tensors;
  std::map<std::string, std::string> metadata;
};

Safetensors parseSafetensors(QByteArrayView bytes);
/// Equal contents give equal bytes.
QByteArray writeSafetensors(const Safetensors& contents);

}  // namespace seula
