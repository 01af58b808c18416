#pragma once

#include "core/graph/graph.h"
#include "core/support/zip_archive.h"

namespace seula {

/// The bytes behind the tensors of a PyTorch archive. Many tensors may lie in one storage.
class TorchStorages {
 public:
  /// Throws if they are big-endian.
  TorchStorages(const ZipArchive& archive, const QString& root);

  /// A contiguous copy.
  at::Tensor tensor(const QString& storage, at::ScalarType type, const Shape& shape, const Shape& strides,
                    std::int64_t offset);

 private:
  const ZipArchive& archive_;
  std::map<std::pair<QString, at::ScalarType>, at::Tensor> read_;
  double copiedBytes_ = 0;
};

}  // namespace seula
