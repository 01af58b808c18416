#pragma once

#include <ATen/core/Tensor.h>
#include <ATen/ops/arange.h>
#include <ATen/ops/empty.h>

#include <algorithm>
#include <ranges>

namespace seula {

/// A vector on `device` with what `number` gives for each item, as type T.
template <typename T = std::int64_t>
at::Tensor tensorFrom(const std::ranges::sized_range auto& items, auto number, at::Device device) {
  const at::Tensor tensor = at::empty({std::ranges::ssize(items)}, c10::CppTypeToScalarType<T>::value);
  std::ranges::transform(items, tensor.data_ptr<T>(), number);
  return tensor.to(device);
}

/// 0, 1, ... for each row of a tensor of indices.
inline at::Tensor counting(const at::Tensor& like) { return at::arange(like.size(0), like.options()); }

}  // namespace seula
