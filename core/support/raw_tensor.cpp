#include "core/support/raw_tensor.h"

#include <ATen/ops/empty.h>

#include <algorithm>
#include <bit>

#include "core/support/messages.h"

namespace seula {

static_assert(std::endian::native == std::endian::little);

at::Tensor tensorFromBytes(QByteArrayView bytes, const Shape& shape, at::ScalarType type) {
  auto needed = static_cast<double>(c10::elementSize(type));  // a double cannot wrap around
  for (const std::int64_t size : shape) {
    if (size < 0) fail(Text::tr("A tensor has the impossible shape %1."), shapeText(shape));
    needed *= static_cast<double>(size);
  }
  if (needed != static_cast<double>(bytes.size())) {
    fail(Text::tr("The file is truncated or damaged: a tensor of shape %1 needs %2 bytes, and there are %3."),
         shapeText(shape), needed, bytes.size());
  }
  at::Tensor tensor = at::empty(shape, type);
  std::ranges::copy(bytes, static_cast<char*>(tensor.data_ptr()));
  return tensor;
}

at::Tensor tensorFromBigEndianBytes(QByteArrayView bytes, const Shape& shape, at::ScalarType type) {
  at::Tensor tensor = tensorFromBytes(bytes, shape, type);
  if (tensor.element_size() == 1) return tensor;
  return tensor.view({-1, 1}).view(at::kByte).flip(1).view(type).view(shape);
}

}  // namespace seula
