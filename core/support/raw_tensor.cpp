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

at::Tensor stridedTensor(QByteArrayView bytes, at::ScalarType type, const Shape& shape, const Shape& strides,
                         std::int64_t offset) try {
  const at::Tensor all =
      tensorFromBytes(bytes, {bytes.size() / static_cast<std::int64_t>(at::elementSize(type))}, type);
  const at::Tensor view = all.as_strided(shape, strides, offset);
  TORCH_CHECK(view.numel() <= all.numel());  // a stride of 0 could make a small file take any memory
  return view.numel() == all.numel() ? view.contiguous() : view.clone(at::MemoryFormat::Contiguous);
} catch (const c10::Error&) {
  fail(Text::tr("The file is damaged: a tensor of the shape %1 does not fit its bytes."), shapeText(shape));
}

at::Tensor tensorFromBigEndianBytes(QByteArrayView bytes, const Shape& shape, at::ScalarType type) {
  at::Tensor tensor = tensorFromBytes(bytes, shape, type);
  if (tensor.element_size() == 1) return tensor;
  return tensor.view({-1, 1}).view(at::kByte).flip(1).view(type).view(shape);
}

}  // namespace seula
