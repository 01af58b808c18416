#pragma once

#include <ATen/core/Tensor.h>

#include <QByteArrayView>
#include <span>

#include "core/graph/shape.h"

namespace seula {

/// Copies little-endian, row-major numbers out of a file. Throws UserError, before allocating anything,
/// unless the bytes are exactly as many as the shape needs.
at::Tensor tensorFromBytes(QByteArrayView bytes, const Shape& shape, at::ScalarType type);

/// The same for big-endian numbers.
at::Tensor tensorFromBigEndianBytes(QByteArrayView bytes, const Shape& shape, at::ScalarType type);

/// The numbers of a contiguous CPU tensor.
template <typename Number>
std::span<const Number> numbersIn(const at::Tensor& tensor) {
  return {tensor.const_data_ptr<Number>(), static_cast<std::size_t>(tensor.numel())};
}

/// The bytes of a contiguous CPU tensor.
inline QByteArrayView bytesOf(const at::Tensor& tensor) {
  return {static_cast<const char*>(tensor.const_data_ptr()), static_cast<qsizetype>(tensor.nbytes())};
}

}  // namespace seula
