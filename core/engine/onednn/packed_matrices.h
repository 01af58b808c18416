#pragma once

#include <c10/util/FunctionRef.h>

#include <map>
#include <mutex>

#include "core/engine/onednn/plumbing.h"

namespace seula {

/// A stack of matrices, packed once, by which any number of rows can be multiplied. Safe to share among
/// threads.
class PackedMatrices {
 public:
  /// `matrices` is [stack, inputs, outputs].
  explicit PackedMatrices(const at::Tensor& matrices);

  /// Gets a row's number, where it lies for the first matrix, and how many floats further on for each next.
  using RowVisitor = c10::function_ref<void(std::int64_t row, float* first, std::int64_t step)>;
  /// A few rows at a time, lets `fill` write their inputs, and gives `take` their outputs.
  void multiply(std::int64_t rows, RowVisitor fill, RowVisitor take) const;

 private:
  struct Product {
    dnnl::matmul::primitive_desc description;
    dnnl::matmul primitive;
  };
  dnnl::matmul::primitive_desc describe(std::int64_t rows, const dnnl::memory::desc& layout) const;
  const Product& productFor(std::int64_t rows) const;

  std::int64_t stack_;
  std::int64_t inputs_;
  std::int64_t outputs_;
  std::int64_t mostRows_;  // in one product
  dnnl::memory::desc layout_;
  at::Tensor matrices_;
  mutable std::mutex mutex_;
  mutable std::map<std::int64_t, Product> products_;  // by their rows
};

}  // namespace seula
