#pragma once

#include "core/campaign/study_kind.h"

namespace seula {

/// The best fold's supervisor as an ONNX model: from the logits and the watched layers' outputs to `score`
/// and `alarm`.
QByteArray supervisorAsOnnx(const StoredCampaign& campaign, const ExportChoice& choice);

}  // namespace seula
