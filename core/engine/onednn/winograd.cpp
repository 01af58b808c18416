#include "core/engine/onednn/winograd.h"

#include <ATen/ops/kron.h>
#include <ATen/ops/tensor.h>

namespace seula {
namespace {

constexpr std::int64_t lanes = 16;
constexpr std::int64_t reach = 6;  // of a tile into the input

using Vector [[gnu::vector_size(lanes * sizeof(float)), gnu::aligned(alignof(float)), gnu::may_alias]] =
    float;

// Vectors go by pointer, since each instruction set passes them in its own way. `from` has six in a row.
[[gnu::always_inline]] inline void toTerms(const Vector* from, Vector* to, std::int64_t step) {
  const Vector evenNear = from[4] - 4 * from[2];
  const Vector oddNear = from[3] - 4 * from[1];
  const Vector evenFar = from[4] - from[2];
  const Vector oddFar = from[3] - from[1];
  to[0] = 4 * from[0] - 5 * from[2] + from[4];
  to[step] = evenNear + oddNear;
  to[2 * step] = evenNear - oddNear;
  to[3 * step] = evenFar + 2 * oddFar;
  to[4 * step] = evenFar - 2 * oddFar;
  to[5 * step] = 4 * from[1] - 5 * from[3] + from[5];
}

[[gnu::always_inline]] inline void fromTerms(const Vector* from, std::int64_t fromStep, Vector* to,
                                             std::int64_t step) {
  const Vector sumNear = from[fromStep] + from[2 * fromStep];
  const Vector differenceNear = from[fromStep] - from[2 * fromStep];
  const Vector sumFar = from[3 * fromStep] + from[4 * fromStep];
  const Vector differenceFar = from[3 * fromStep] - from[4 * fromStep];
  to[0] = from[0] + sumNear + sumFar;
  to[step] = differenceNear + 2 * differenceFar;
  to[2 * step] = sumNear + 4 * sumFar;
  to[3 * step] = differenceNear + 8 * differenceFar + from[5 * fromStep];
}

// NOLINTBEGIN(modernize-avoid-c-arrays): a template's argument would lose Vector's attributes

/// `width` and `step`, which leads from one term to the next, count vectors.
[[gnu::target_clones("avx512f", "avx2", "default")]] void transformChange(const Winograd::Tile& tile,
                                                                          Layer::Pair corner,
                                                                          Layer::Pair size,
                                                                          std::int64_t width, float* terms,
                                                                          std::int64_t step) {
  const auto* const values = reinterpret_cast<const Vector*>(tile.values);
  const auto* const faultFree = reinterpret_cast<const Vector*>(tile.faultFree);
  for (std::int64_t part = 0; part < width; ++part) {
    Vector half[reach * reach];
    for (std::int64_t row = 0; row < reach; ++row) {
      const std::int64_t y = corner[0] + row;
      Vector line[reach];
#pragma GCC unroll 6
      for (std::int64_t column = 0; column < reach; ++column) {
        const std::int64_t x = corner[1] + column;
        const std::int64_t at = (y * size[1] + x) * width + part;
        line[column] = y >= 0 && y < size[0] && x >= 0 && x < size[1] ? values[at] - faultFree[at] : Vector{};
      }
      toTerms(line, half + row, reach);
    }
    for (std::int64_t column = 0; column < reach; ++column)
      toTerms(half + column * reach, reinterpret_cast<Vector*>(terms) + column * step + part, reach * step);
  }
}

[[gnu::target_clones("avx512f", "avx2", "default")]] void transformBack(const float* terms, std::int64_t step,
                                                                        std::int64_t width, float* response) {
  for (std::int64_t part = 0; part < width; ++part) {
    Vector half[Winograd::side * reach];
    for (std::int64_t column = 0; column < reach; ++column)
      fromTerms(reinterpret_cast<const Vector*>(terms) + column * step + part, reach * step, half + column,
                reach);
    for (std::int64_t row = 0; row < Winograd::side; ++row)
      fromTerms(half + row * reach, 1,
                reinterpret_cast<Vector*>(response) + row * Winograd::side * width + part, width);
  }
}

// NOLINTEND(modernize-avoid-c-arrays)

/// [terms, taps], for the points 0, 1, -1, 2, -2 and infinity.
at::Tensor kernelTransform() {
  const at::Tensor oneAxis =
      at::tensor({6, 0, 0, -4, -4, -4, -4, 4, -4, 1, 2, 4, 1, -2, 4, 0, 0, 24}).to(at::kDouble).view({6, 3});
  return at::kron(oneAxis, oneAxis).div(24 * 24).to(at::kFloat);
}

}  // namespace

bool Winograd::suits(const Layer& layer) {
  const at::IntArrayRef sizes = layer.folded.sizes();
  const Layer::Pair ones{1, 1};
  return layer.groups == 1 && sizes[2] == 3 && sizes[3] == 3 && layer.stride == ones &&
         layer.dilation == ones && sizes[0] % lanes == 0 && sizes[1] % lanes == 0;
}

Winograd::Winograd(const Layer& layer)
    : size_(layer.inputSize),
      padding_(layer.padding),
      inputs_(layer.folded.size(1)),
      outputs_(layer.folded.size(0)),
      weights_(kernelTransform().mm(layer.byTap.flatten(1)).view({terms, inputs_, outputs_})) {}

void Winograd::respond(std::span<const Tile> tiles,
                       c10::function_ref<void(const Tile&, const float*)> take) const {
  const at::Tensor room = at::empty({side * side, outputs_});
  auto* const response = room.data_ptr<float>();
  weights_.multiply(
      std::ssize(tiles),
      [&](std::int64_t row, float* first, std::int64_t step) {
        const Tile& tile = tiles[row];
        transformChange(tile, {tile.row - padding_[0], tile.column - padding_[1]}, size_, inputs_ / lanes,
                        first, step / lanes);
      },
      [&](std::int64_t row, const float* first, std::int64_t step) {
        transformBack(first, step / lanes, outputs_ / lanes, response);
        take(tiles[row], response);
      });
}

}  // namespace seula
