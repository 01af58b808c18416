#pragma once

#include <ATen/core/Tensor.h>

#include <QStringList>

#include "core/graph/shape.h"
#include "core/support/files.h"
#include "core/support/zip_archive.h"

namespace seula {

/// Where a data set is, and which part of it is wanted.
struct DataSource {
  QString path;
  QString labelsPath;   // may be empty
  QString labelColumn;  // of a CSV file; likewise
  std::optional<std::int64_t> limit;
};

/// Samples that stay in their files until they are needed.
struct StreamedSamples {
  std::int64_t count = 0;
  std::function<at::Tensor(std::int64_t)> read;  // from any thread
  bool areImageFiles = false;                    // of any size: bytes, [3, height, width]
};

/// Samples along the first axis, as their files hold them.
struct RawData {
  at::Tensor samples;  // undefined if they are streamed
  at::Tensor labels;   // undefined without any
  StreamedSamples streamed;
  QStringList labelNames;  // sorted; if there are any, `labels` are positions among them
  std::int64_t skippedFiles = 0;

  std::int64_t count() const { return samples.defined() ? samples.size(0) : streamed.count; }
  /// One for each sample.
  void setLabelTexts(const QStringList& texts);
};

bool isGzip(const QByteArray& bytes);
QByteArray gunzip(const QByteArray& bytes);

bool isIdx(const QByteArray& bytes);
/// Of the whole file, by its first 20.
double idxBytes(const QByteArray& start);
at::Tensor parseIdx(const QByteArray& bytes);

/// CIFAR-10, or CIFAR-100 with its fine labels.
RawData parseCifar(const QByteArray& bytes);

bool isNpy(const QByteArray& bytes);
at::Tensor parseNpy(const QByteArray& bytes);
/// Numbers or names.
void readNpyLabels(RawData& data, const QByteArray& bytes);
/// Streams the file's samples, unless it is in Fortran order.
RawData openNpy(const QString& path, HashingReader& reader);
/// The arrays x and, if there is one, y.
RawData parseNpz(const QByteArray& bytes);

/// A row a sample, with a column of labels or without.
RawData parseFeatureTable(const QString& text, const QString& labelColumn);
/// A label for each of so many samples.
QStringList parseLabelList(const QString& text, const QString& labelColumn, std::int64_t samples);

/// A subfolder for each class, or labels in a CSV file, or no labels. Hashes the files within the limit.
RawData openImageFolder(const DataSource& source, HashingReader& reader);

}  // namespace seula
