#pragma once

#include "core/import/program.h"
#include "core/support/zip_archive.h"

namespace seula {

struct ScriptedModel {
  Program program;
  Shape tracedOn;  // the batch that it was traced on; empty if the file does not say
};

/// Refuses a module with code that runs on loading, or with operators that reach outside the network.
ScriptedModel readTorchScript(const QByteArray& bytes, const ZipArchive& archive);

}  // namespace seula
