#pragma once

#include <ATen/core/Tensor.h>

#include <QStringList>
#include <optional>

#include "core/graph/shape.h"

namespace seula {

/// Samples in memory as their file holds them, turned into a network's input batch by batch: bytes are scaled
/// to 0..1, mean and deviation are applied, and the axes are arranged. Safe to read from several threads.
class Dataset {
 public:
  /// Keeps the first `limit` samples. Errors here and below name the file.
  Dataset(const QString& path, const QString& labelsPath, std::optional<std::int64_t> limit);

  /// Each holds no number, one, or one a channel.
  void normalise(const std::vector<double>& mean, const std::vector<double>& deviation);
  /// Makes batches take this shape, where that needs no guess: axes of size 1, channels first or last, or
  /// flattening.
  void fitTo(const Shape& sampleShape, std::int64_t classes);
  /// The shape for a new network: images get their channels first.
  Shape naturalShape() const;

  std::int64_t size() const { return samples_.size(0); }
  const QString& hash() const { return hash_; }
  bool holdsBytes() const { return samples_.scalar_type() == at::kByte; }
  bool hasLabels() const { return labels_.defined(); }
  const at::Tensor& labels() const { return labels_; }
  std::optional<std::int64_t> label(std::int64_t sample) const;

  /// A sample to look at: bytes, [height, width, 3]. Other numbers are stretched from the least to the
  /// largest, and samples that are no images fill a square row by row.
  at::Tensor image(std::int64_t sample) const;

  at::Tensor batch(std::int64_t first, std::int64_t count) const {
    return prepared(samples_.narrow(0, first, count));
  }
  at::Tensor batch(const at::Tensor& samples) const { return prepared(samples_.index_select(0, samples)); }

 private:
  Shape storedShape() const { return samples_.sizes().slice(1).vec(); }
  at::Tensor perChannel(const std::vector<double>& numbers, const QString& key) const;
  at::Tensor prepared(const at::Tensor& stored) const;

  QString path_;
  QString hash_;
  at::Tensor samples_;
  at::Tensor labels_;
  at::Tensor mean_;
  at::Tensor deviation_;
  Shape axisOrder_;  // empty: as stored
  Shape sampleShape_;
};

}  // namespace seula
