#pragma once

#include "core/data/formats.h"
#include "core/data/preprocessing.h"

namespace seula {

/// Samples as their files hold them, turned into a network's input batch by batch: images are resized, bytes
/// are scaled to 0..1, mean and deviation are applied, and the axes are arranged. Safe to read from several
/// threads.
class Dataset {
 public:
  /// Errors here and below name the file.
  explicit Dataset(const DataSource& source);

  /// The shape for a network that takes any: images get their channels first. Empty for photographs, unless
  /// `steps` give a size.
  Shape naturalShape(const Preprocessing& steps) const;
  /// Makes batches take this shape, where that needs no guess: axes of size 1, channels first or last, or
  /// flattening. Image files are resized to it. Returns the steps with the sizes that were used.
  Preprocessing fitTo(const Shape& sampleShape, Preprocessing steps);
  /// Makes the labels numbers of outputs. `classNames` may be empty.
  void settleLabels(std::int64_t classes, const QStringList& classNames);

  std::int64_t size() const { return size_; }
  const QString& hash() const { return hash_; }
  bool holdsBytes() const { return holdsBytes_; }
  bool areImageFiles() const { return raw_.streamed.areImageFiles; }
  /// The shape of a sample in its file; of image files, the first's.
  const Shape& storedShape() const { return storedShape_; }
  bool hasLabels() const { return raw_.labels.defined(); }
  const at::Tensor& labels() const { return raw_.labels; }
  std::optional<std::int64_t> label(std::int64_t sample) const;
  /// The names of folders or in a table, sorted. Empty if they are numbers.
  const QStringList& labelNames() const { return raw_.labelNames; }
  /// What the user should know about how the data were read.
  const QStringList& cautions() const { return cautions_; }

  /// A sample as the network sees it, but for mean and deviation: bytes, [height, width, 3]. Other numbers
  /// are stretched from the least to the largest, and samples that are no images fill a square row by row.
  at::Tensor image(std::int64_t number) const;

  /// A checksum that equal samples share, whatever their file, mean and deviation.
  std::uint32_t fingerprint(std::int64_t number) const;

  at::Tensor batch(std::int64_t first, std::int64_t count) const;
  at::Tensor batch(const at::Tensor& samples) const;

 private:
  struct Resizing {
    Shape shape;  // channels first
    std::int64_t shorterSide = 0;
    bool isBicubic = false;
  };

  void planResizing(const Shape& sampleShape, Preprocessing& steps);
  /// After resizing.
  const Shape& shape() const { return resizing_ ? resizing_->shape : storedShape_; }
  at::Tensor sample(std::int64_t number) const;
  at::Tensor perChannel(const std::vector<double>& numbers, const QString& key) const;
  void checkFinite(const at::Tensor& samples, std::int64_t first) const;

  QString path_;
  QString hash_;
  RawData raw_;
  std::int64_t size_ = 0;
  Shape storedShape_;
  bool holdsBytes_ = false;
  QStringList cautions_;
  std::optional<Resizing> resizing_;
  at::Tensor mean_;
  at::Tensor deviation_;
  Shape axisOrder_;  // empty: as stored
  Shape sampleShape_;
};

}  // namespace seula
