#include "core/array/systolic_array.h"

#include <hwy/aligned_allocator.h>

#include <algorithm>
#include <ranges>

#include "core/array/row_kernel.h"
#include "core/graph/shape.h"

namespace seula {
namespace {

constexpr std::int64_t sumsInCache = 4096;  // of a stretch, which every row reads and writes

}  // namespace

/// The memory behind a tile's rows.
struct SystolicArray::Lanes {
  Lanes(std::int64_t rows, std::int64_t usedColumns)
      : columns(divideUp(usedColumns, mostLanes) * mostLanes),
        integers(4 * rows * columns),
        reals(2 * rows * columns) {}

  std::int64_t columns;
  hwy::AlignedVector<std::int32_t> integers;
  hwy::AlignedVector<float> reals;
};

SystolicArray::SystolicArray(const ArrayDesign& design, const DelayTable& delays, ArrayTiming timing)
    : design_(design),
      delays_(delays),
      timing_(std::move(timing)),
      uses_(design.macs()),
      lateResults_(design.macs()) {}

std::vector<std::int64_t> SystolicArray::multiply(const Int8Matrix& activations, const Int8Matrix& weights,
                                                  std::stop_token stop) {
  std::vector<std::int64_t> results(activations.rows * weights.columns);
  for (std::int64_t output = 0; output < weights.columns; output += design_.columns) {
    for (std::int64_t input = 0; input < weights.rows && !stop.stop_requested(); input += design_.rows) {
      runTile({input, output, std::min(design_.rows, weights.rows - input),
               std::min(design_.columns, weights.columns - output)},
              activations, weights, results, stop);
    }
  }
  return results;
}

std::vector<TileRow> SystolicArray::load(const Tile& tile, const Int8Matrix& weights, Lanes& lanes) const {
  std::vector<TileRow> rows(tile.rows);
  const std::int64_t width = lanes.columns;
  for (std::int64_t row = 0; row < tile.rows; ++row) {
    std::int32_t* const integers = &lanes.integers[4 * row * width];
    float* const reals = &lanes.reals[2 * row * width];
    for (std::int64_t column = 0; column < tile.columns; ++column) {
      integers[column] = weights.at(tile.firstInput + row, tile.firstOutput + column);
      integers[width + column] = DelayClass{0, operandWidth(integers[column])}.number();
    }
    std::copy_n(&timing_.slowness[row * design_.columns], tile.columns, reals);
    if (timing_.mitigation == Mitigation::Boost)
      std::copy_n(&timing_.boostedSlowness[row * design_.columns], tile.columns, reals + width);
    rows[row] = {integers,      integers + width,     reals,
                 reals + width, integers + 2 * width, integers + 3 * width};
  }
  return rows;
}

void SystolicArray::runTile(const Tile& tile, const Int8Matrix& activations, const Int8Matrix& weights,
                            std::span<std::int64_t> results, std::stop_token stop) {
  Lanes lanes(tile.rows, tile.columns);
  std::vector<TileRow> rows = load(tile, weights, lanes);
  const std::int64_t length = std::min(divideUp(sumsInCache, lanes.columns), activations.rows);
  hwy::AlignedVector<std::int32_t> sums(length * lanes.columns);
  hwy::AlignedVector<float> borrowed(sums.size());
  Stretch stretch{.columns = lanes.columns,
                  .sums = sums.data(),
                  .borrowed = borrowed.data(),
                  .delays = delays_.shares().data(),
                  .mitigation = timing_.mitigation,
                  .window = design_.window,
                  .boostCycles = design_.boostCycles};
  for (std::int64_t first = 0; first < activations.rows && !stop.stop_requested(); first += length) {
    stretch.cycles = std::min(length, activations.rows - first);
    std::ranges::fill(sums, 0);
    std::ranges::fill(borrowed, 0);
    const std::int8_t* const inputs = &activations.numbers[first * activations.columns + tile.firstInput];
    for (std::int64_t row = 0; row < tile.rows; ++row)
      passRow(stretch, rows[row], inputs + row, activations.columns);
    for (std::int64_t cycle = 0; cycle < stretch.cycles; ++cycle) {
      std::int64_t* const outputs = &results[(first + cycle) * weights.columns + tile.firstOutput];
      for (std::int64_t column = 0; column < tile.columns; ++column)
        outputs[column] += sums[cycle * lanes.columns + column] >> sumShift;
    }
  }
  count(tile, rows, activations.rows);
}

void SystolicArray::count(const Tile& tile, std::span<const TileRow> rows, std::int64_t cycles) {
  tally_.operations += cycles * tile.rows * tile.columns;
  tally_.cycles += cycles + tile.rows + tile.columns - 2;
  for (const auto [number, row] : rows | std::views::enumerate) {
    for (std::int64_t column = 0; column < tile.columns; ++column) {
      uses_[number * design_.columns + column] += cycles;
      lateResults_[number * design_.columns + column] += row.lateResults[column];
      tally_.detected += row.lateResults[column];
    }
    tally_.detected -= row.undetected;
    tally_.undetected += row.undetected;
    tally_.boostedRowCycles += row.boostedCycles;
    tally_.boostedOperations += row.boostedCycles * tile.columns;
  }
}

}  // namespace seula
