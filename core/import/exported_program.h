#pragma once

#include "core/import/program.h"
#include "core/support/zip_archive.h"

namespace seula {

struct ExportedModel {
  Program program;
  Shape input;    // with the batch; 0 for a size that is not fixed
  Shape example;  // what it was exported on, as far as the file says
};

/// Reads a .pt2 archive of torch.export.save(), whose files lie in the folder `root`. Nothing in it is
/// unpickled, and compiled code is not loaded.
ExportedModel readExportedProgram(const ZipArchive& archive, const QString& root);

}  // namespace seula
