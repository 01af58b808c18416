#pragma once

#include "core/engine/layer.h"
#include "core/engine/onednn/packed_matrices.h"

namespace seula {

/// A 3x3 convolution's response to a change of its input, by Winograd's F(4x4, 3x3): a quarter of the
/// products. Rounding errors scale with the largest change in a tile. Safe to share among threads.
class Winograd {
 public:
  static constexpr std::int64_t side = 4;    // of a tile of the output
  static constexpr std::int64_t terms = 36;  // products for each tile and pair of channels

  static bool suits(const Layer& layer);
  explicit Winograd(const Layer& layer);

  struct Tile {
    const float* values;  // a trial's input, with the channels last
    const float* faultFree;
    std::int64_t trial;
    std::int64_t row;  // of the tile's first output
    std::int64_t column;
  };
  /// Gives `take` each tile's response: [side, side, outputs].
  void respond(std::span<const Tile> tiles, c10::function_ref<void(const Tile&, const float*)> take) const;

 private:
  Layer::Pair size_;  // of the input
  Layer::Pair padding_;
  std::int64_t inputs_;
  std::int64_t outputs_;
  PackedMatrices weights_;  // transformed: one for each term
};

}  // namespace seula
