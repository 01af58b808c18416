#pragma once

#include <ATen/core/Tensor.h>
#include <ATen/ops/empty.h>

#include <dnnl.hpp>

namespace seula::onednn {

using Format = dnnl::memory::format_tag;

inline const dnnl::engine& processor() {
  static const dnnl::engine engine(dnnl::engine::kind::cpu, 0);
  return engine;
}

inline dnnl::memory::desc floats(const dnnl::memory::dims& sizes, Format format) {
  return {sizes, dnnl::memory::data_type::f32, format};
}

/// For a primitive that threads share, and that computes in float32 throughout.
inline dnnl::primitive_attr sharedAndStrict() {
  dnnl::primitive_attr attributes;
  attributes.set_scratchpad_mode(dnnl::scratchpad_mode::user);
  attributes.set_fpmath_mode(dnnl::fpmath_mode::strict);
  return attributes;
}

inline at::Tensor roomFor(const dnnl::memory::desc& description) {
  return at::empty({static_cast<std::int64_t>(description.get_size())}, at::kByte);
}

inline dnnl::memory wrap(const dnnl::memory::desc& description, const at::Tensor& tensor) {
  return {description, processor(), tensor.data_ptr()};
}

/// A copy of `tensor`, which is laid out as `plain` says, in the layout `wanted`.
inline at::Tensor packed(const at::Tensor& tensor, const dnnl::memory::desc& plain,
                         const dnnl::memory::desc& wanted) {
  at::Tensor copy = roomFor(wanted);
  dnnl::memory from = wrap(plain, tensor);
  dnnl::memory to = wrap(wanted, copy);
  dnnl::reorder(from, to).execute(dnnl::stream(processor()), from, to);
  return copy;
}

}  // namespace seula::onednn
