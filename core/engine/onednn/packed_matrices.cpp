#include "core/engine/onednn/packed_matrices.h"

#include "core/graph/shape.h"

namespace seula {
namespace {

using namespace onednn;

constexpr std::int64_t rowGroup = 6;  // what oneDNN's kernel takes at once

// Few enough to stay in the second-level cache beside the matrices. Where those alone exceed it, enough to
// make fetching them worth while.
std::int64_t rowsPerProduct(std::int64_t stack, std::int64_t inputs, std::int64_t outputs) {
  constexpr std::int64_t cacheFloats = 1 << 18;
  constexpr std::int64_t most = 16 * rowGroup;
  if (stack * inputs * outputs > cacheFloats) return most;
  const std::int64_t fitting = cacheFloats / 4 / (stack * (inputs + outputs));
  return std::clamp(fitting / rowGroup * rowGroup, 2 * rowGroup, most);
}

}  // namespace

PackedMatrices::PackedMatrices(const at::Tensor& matrices)
    : stack_(matrices.size(0)),
      inputs_(matrices.size(1)),
      outputs_(matrices.size(2)),
      mostRows_(rowsPerProduct(stack_, inputs_, outputs_)),
      layout_(describe(mostRows_, floats(matrices.sizes().vec(), Format::any)).weights_desc()),
      matrices_(packed(matrices.contiguous(), floats(matrices.sizes().vec(), Format::abc), layout_)) {}

dnnl::matmul::primitive_desc PackedMatrices::describe(std::int64_t rows,
                                                      const dnnl::memory::desc& layout) const {
  return {processor(), floats({stack_, rows, inputs_}, Format::abc), layout,
          floats({stack_, rows, outputs_}, Format::abc), sharedAndStrict()};
}

const PackedMatrices::Product& PackedMatrices::productFor(std::int64_t rows) const {
  const std::scoped_lock lock(mutex_);
  if (!products_.contains(rows)) {
    const dnnl::matmul::primitive_desc description = describe(rows, layout_);
    products_.emplace(rows, Product{description, dnnl::matmul(description)});
  }
  return products_.at(rows);
}

void PackedMatrices::multiply(std::int64_t rows, RowVisitor fill, RowVisitor take) const {
  const std::int64_t atOnce = rowGroup * divideUp(rows, divideUp(rows, mostRows_) * rowGroup);
  const auto& [description, primitive] = productFor(atOnce);
  const at::Tensor before = roomFor(description.src_desc());
  const at::Tensor after = roomFor(description.dst_desc());
  const at::Tensor scratch = roomFor(description.scratchpad_desc());
  const std::unordered_map<int, dnnl::memory> arguments{
      {DNNL_ARG_SRC, wrap(description.src_desc(), before)},
      {DNNL_ARG_DST, wrap(description.dst_desc(), after)},
      {DNNL_ARG_WEIGHTS, wrap(layout_, matrices_)},
      {DNNL_ARG_SCRATCHPAD, wrap(description.scratchpad_desc(), scratch)}};
  const dnnl::stream stream(processor());
  auto* const inputs = static_cast<float*>(before.data_ptr());
  auto* const outputs = static_cast<float*>(after.data_ptr());
  // Leftovers in rows that are never filled could be denormal, and slow to multiply.
  for (std::int64_t matrix = 0; rows < atOnce && matrix < stack_; ++matrix)
    std::fill_n(inputs + (matrix * atOnce + rows) * inputs_, (atOnce - rows) * inputs_, 0.0F);
  for (std::int64_t first = 0; first < rows; first += atOnce) {
    const std::int64_t count = std::min(atOnce, rows - first);
    for (std::int64_t row = 0; row < count; ++row)
      fill(first + row, inputs + row * inputs_, atOnce * inputs_);
    primitive.execute(stream, arguments);
    for (std::int64_t row = 0; row < count; ++row)
      take(first + row, outputs + row * outputs_, atOnce * outputs_);
  }
}

}  // namespace seula
