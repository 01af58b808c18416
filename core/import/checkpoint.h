#pragma once

#include "core/graph/trainer.h"
#include "core/support/zip_archive.h"

namespace seula {

/// The state dictionary in a file of torch.save(), whose parts lie in the folder `root`: the whole file, or
/// an entry such as "state_dict". Empty if there is none, as for a pickled module.
NamedTensors readCheckpoint(const ZipArchive& archive, const QString& root);

}  // namespace seula
