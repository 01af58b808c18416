#pragma once

#include <QStringList>

#include "core/data/formats.h"

namespace seula {

struct DataFiles {
  RawData data;  // the labels are int64, one a sample
  QString hash;
};

/// Reads a data set of any kind. Without a path for them, IDX labels are looked for under their usual name.
/// Errors name the file.
DataFiles readDataFiles(const DataSource& source);

/// One name a line.
QStringList readClassNames(const QString& path);

/// The file of class names that comes with a CIFAR batch or in a folder of images, if it is there.
QString classNamesBeside(const QString& path);

}  // namespace seula
