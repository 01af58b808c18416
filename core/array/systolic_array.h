#pragma once

#include <cstdint>
#include <span>
#include <stop_token>
#include <vector>

#include "core/array/delay_table.h"

namespace seula {

/// Stored campaigns depend on these values.
enum class Mitigation : std::uint8_t { None = 0, TeDrop = 1, Mrff = 2, Boost = 3 };

struct ArrayDesign {
  std::int64_t rows = 0;  // 512 at most, or a sum could overflow
  std::int64_t columns = 0;
  float window = 0;  // after the clock's edge, in which a late result is detected; in periods, below 1
  int boostCycles = 0;

  std::int64_t macs() const { return rows * columns; }
};

struct ArrayTiming {
  Mitigation mitigation = Mitigation::None;
  std::vector<float> slowness;  // each MAC's longest delay, in periods, row by row
  std::vector<float> boostedSlowness;
};

struct ArrayTally {
  std::int64_t operations = 0;
  std::int64_t detected = 0;
  std::int64_t undetected = 0;
  std::int64_t cycles = 0;  // with those that fill and drain the array
  std::int64_t boostedOperations = 0;
  std::int64_t boostedRowCycles = 0;

  bool operator==(const ArrayTally&) const = default;
};

/// Row by row.
struct Int8Matrix {
  std::span<const std::int8_t> numbers;
  std::int64_t rows = 0;
  std::int64_t columns = 0;

  std::int32_t at(std::int64_t row, std::int64_t column) const { return numbers[row * columns + column]; }
};

struct TileRow;

/// A weight-stationary array. Activations pass along its rows and partial sums down its columns, one vector a
/// cycle. Each MAC takes the time that the table gives for its operands; see docs/near-threshold.md.
class SystolicArray {
 public:
  /// The table must outlive it.
  SystolicArray(const ArrayDesign& design, const DelayTable& delays, ArrayTiming timing);

  /// `activations` [cycles, inputs] times `weights` [inputs, outputs], row by row, with what the timing
  /// errors leave of it. Larger weights are cut into tiles, each of which starts from rest. Incomplete if
  /// stopped.
  std::vector<std::int64_t> multiply(const Int8Matrix& activations, const Int8Matrix& weights,
                                     std::stop_token stop = {});

  const ArrayTally& tally() const { return tally_; }
  /// By MAC, row by row: its operations, and those of them that were late.
  const std::vector<std::int64_t>& uses() const { return uses_; }
  const std::vector<std::int64_t>& lateResults() const { return lateResults_; }

 private:
  struct Tile {
    std::int64_t firstInput, firstOutput, rows, columns;
  };
  struct Lanes;

  std::vector<TileRow> load(const Tile& tile, const Int8Matrix& weights, Lanes& lanes) const;
  void runTile(const Tile& tile, const Int8Matrix& activations, const Int8Matrix& weights,
               std::span<std::int64_t> results, std::stop_token stop);
  void count(const Tile& tile, std::span<const TileRow> rows, std::int64_t cycles);

  ArrayDesign design_;
  const DelayTable& delays_;
  ArrayTiming timing_;
  ArrayTally tally_;
  std::vector<std::int64_t> uses_;
  std::vector<std::int64_t> lateResults_;
};

}  // namespace seula
