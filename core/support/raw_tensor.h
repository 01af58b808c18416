#pragma once

#include <ATen/core/Tensor.h>

#include <QByteArrayView>

#include "core/graph/shape.h"

namespace seula {

/// Copies little-endian, row-major numbers out of a file. Throws UserError, before allocating anything,
/// unless the bytes are exactly as many as the shape needs.
at::Tensor tensorFromBytes(QByteArrayView bytes, const Shape& shape, at::ScalarType type);

/// The same for big-endian numbers.
at::Tensor tensorFromBigEndianBytes(QByteArrayView bytes, const Shape& shape, at::ScalarType type);

/// A contiguous copy of a view into little-endian numbers, as PyTorch's files describe their tensors. Throws
/// UserError if it reaches beyond them.
at::Tensor stridedTensor(QByteArrayView bytes, at::ScalarType type, const Shape& shape, const Shape& strides,
                         std::int64_t offset);

/// The bytes of a contiguous CPU tensor.
inline QByteArrayView bytesOf(const at::Tensor& tensor) {
  return {static_cast<const char*>(tensor.const_data_ptr()), static_cast<qsizetype>(tensor.nbytes())};
}

}  // namespace seula
