#pragma once

#include <QDir>

#include "core/import/model.h"
#include "core/support/files.h"

namespace seula {

/// `folder` holds the model, and any side files with its weights, which are read through `reader`.
Graph importOnnx(const QByteArray& bytes, const QDir& folder, HashingReader& reader, const InputHint& hint);

}  // namespace seula
