#pragma once

#include <QStringList>

#include "core/data/formats.h"

namespace seula {

struct DataFiles {
  RawData data;  // the labels are int64, one a sample
  QString hash;
};

/// Reads IDX, CIFAR or .npz data. Without `labelsPath`, IDX labels are looked for under their usual name.
/// Errors name the file.
DataFiles readDataFiles(const QString& path, const QString& labelsPath);

/// One name a line.
QStringList readClassNames(const QString& path);

/// The file of class names that comes with a CIFAR batch, if it is there.
QString classNamesBeside(const QString& path);

}  // namespace seula
