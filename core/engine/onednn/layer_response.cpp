#include "core/engine/layer_response.h"

#include <ranges>

#include "core/engine/magnitude.h"
#include "core/engine/onednn/layer_tail.h"
#include "core/engine/onednn/winograd.h"

namespace seula {
namespace {

using Call = LayerResponse::Call;
using Pair = Layer::Pair;

// Winograd's rounding errors reach a whole tile, where a saturating activation could make them count.
constexpr float mostWinogradGrowth = 16;  // of the fault-free input's largest magnitude
constexpr std::int64_t fewPositions = 8;  // too few for a call of the packed layer to pay

/// An output position of one trial.
struct Spot {
  std::int64_t trial;
  std::int64_t position;
};

/// What is to be computed for a batch, by each method.
struct Work {
  std::vector<bool> responds;            // by trial: not left to the packed layer
  std::vector<std::int64_t> incomplete;  // the trials among those that have outputs without a response
  std::vector<Spot> spots;
  std::vector<Winograd::Tile> tiles;
};

/// Chooses for each trial the cheapest way to its output.
class Planner {
 public:
  Planner(const Layer& layer, const Call& call, bool offersWinograd)
      : layer_(layer),
        call_(call),
        offersWinograd_(offersWinograd),
        outputs_(layer.outputSize[0] * layer.outputSize[1]),
        tileColumns_(divideUp(layer.outputSize[1], Winograd::side)),
        allTiles_(tileColumns_ * divideUp(layer.outputSize[0], Winograd::side)) {}

  Work plan() && {
    for (std::int64_t trial = 0; trial < call_.footprint.trials(); ++trial)
      work_.responds.push_back(add(trial));
    return std::move(work_);
  }

 private:
  /// False if the trial is left to the packed layer.
  bool add(std::int64_t trial) {
    const Footprint& footprint = call_.footprint;
    footprint.changedPositions(trial, changed_);
    if (call_.onlyToken) std::erase_if(changed_, [&](std::int64_t each) { return each != *call_.onlyToken; });
    if (changed_.empty()) {
      work_.incomplete.push_back(trial);
      return true;
    }
    const float bound = mostWinogradGrowth * call_.faultFreePeak;
    const float peak = call_.peak <= bound ? call_.peak : largestMagnitude(footprint.valuesOf(trial));
    if (layer_.groups > 1 || !(peak < moderateMagnitude)) return false;

    findReached();
    // In products for each pair of channels. Gathering a patch and transforming a tile add about a third.
    const std::int64_t taps = layer_.byTap.size(0);
    const std::int64_t byLayer =
        outputs_ < fewPositions ? std::numeric_limits<std::int64_t>::max() : 3 * outputs_ * taps;
    const std::int64_t bySpots = 4 * std::ssize(reached_) * taps;
    if (offersWinograd_ && peak <= bound) {
      findTiles();
      if (4 * std::ssize(tiles_) * Winograd::terms < std::min(byLayer, bySpots)) {
        addTiles(trial);
        return true;
      }
    }
    if (byLayer <= bySpots) return false;
    for (const std::int64_t position : reached_) work_.spots.push_back({trial, position});
    if (std::ssize(reached_) < outputs_) work_.incomplete.push_back(trial);
    return true;
  }

  /// The outputs on one axis whose windows span this input, as the first and the one after the last.
  Pair readersOf(std::int64_t input, std::size_t axis) const {
    const std::int64_t shifted = input + layer_.padding[axis];
    const std::int64_t behind = shifted - (layer_.folded.size(2 + axis) - 1) * layer_.dilation[axis];
    return {divideUp(std::max<std::int64_t>(behind, 0), layer_.stride[axis]),
            std::min(layer_.outputSize[axis], shifted / layer_.stride[axis] + 1)};
  }

  void findReached() {
    const auto [height, width] = layer_.inputSize;
    if (4 * std::ssize(changed_) > 3 * height * width) {
      takeAll(outputs_, reached_);
      return;
    }
    marks_.assign(outputs_, 0);
    for (const std::int64_t position : changed_) {
      const auto [firstRow, endRow] = readersOf(position / width, 0);
      const auto [firstColumn, endColumn] = readersOf(position % width, 1);
      for (std::int64_t row = firstRow; row < endRow; ++row) {
        for (std::int64_t column = firstColumn; column < endColumn; ++column)
          marks_[row * layer_.outputSize[1] + column] = 1;
      }
    }
    takeMarked(reached_);
  }

  void findTiles() {
    if (std::ssize(reached_) == outputs_) {
      takeAll(allTiles_, tiles_);
      return;
    }
    marks_.assign(allTiles_, 0);
    const std::int64_t width = layer_.outputSize[1];
    for (const std::int64_t position : reached_)
      marks_[position / width / Winograd::side * tileColumns_ + position % width / Winograd::side] = 1;
    takeMarked(tiles_);
  }

  void addTiles(std::int64_t trial) {
    const float* const values = call_.footprint.valuesOf(trial).data();
    const float* const faultFree = call_.footprint.faultFreeOf(trial).data();
    for (const std::int64_t tile : tiles_) {
      work_.tiles.push_back({values, faultFree, trial, tile / tileColumns_ * Winograd::side,
                             tile % tileColumns_ * Winograd::side});
    }
    if (std::ssize(tiles_) < allTiles_) work_.incomplete.push_back(trial);
  }

  static void takeAll(std::int64_t count, std::vector<std::int64_t>& numbers) {
    numbers.resize(count);
    std::ranges::iota(numbers, 0);
  }
  void takeMarked(std::vector<std::int64_t>& numbers) const {
    numbers.clear();
    for (std::int64_t number = 0; number < std::ssize(marks_); ++number) {
      if (marks_[number] != 0) numbers.push_back(number);
    }
  }

  const Layer& layer_;
  const Call& call_;
  bool offersWinograd_;
  std::int64_t outputs_;  // positions
  std::int64_t tileColumns_;
  std::int64_t allTiles_;
  Work work_;
  std::vector<std::int64_t> changed_;  // these four are the current trial's
  std::vector<std::int64_t> reached_;
  std::vector<std::int64_t> tiles_;
  std::vector<std::uint8_t> marks_;
};

/// Writes a batch's output: the fault-free one, plus any response and the residual, through ReLU.
class OutputWriter {
 public:
  OutputWriter(const Layer& layer, const Call& call, PackedLayer::Output& output)
      : call_(call),
        output_(output),
        faultFreeRows_(layer.asRows(call.faultFreeOutput).contiguous()),
        residualRows_(call.residual.defined() ? layer.asRows(call.residual).contiguous() : at::Tensor()),
        channels_(faultFreeRows_.size(2)),
        size_(faultFreeRows_.size(1) * channels_),
        faultFree_(faultFreeRows_.const_data_ptr<float>()),
        residual_(residualRows_.defined() ? residualRows_.const_data_ptr<float>() : nullptr),
        values_(output.values.data_ptr<float>()) {}

  /// `count` positions from this spot on. `response` may be null.
  void write(Spot spot, std::int64_t count, const float* response) const {
    const std::int64_t within = spot.position * channels_;
    const std::int64_t first = spot.trial * size_ + within;
    output_.peak = addUp({values_ + first, static_cast<std::size_t>(count * channels_)},
                         faultFree_ + call_.footprint.sampleOf(spot.trial) * size_ + within, response,
                         residual_ ? residual_ + first : nullptr, call_.relu, output_.peak);
  }

 private:
  const Call& call_;
  PackedLayer::Output& output_;
  at::Tensor faultFreeRows_;
  at::Tensor residualRows_;
  std::int64_t channels_;
  std::int64_t size_;  // of one trial
  const float* faultFree_;
  const float* residual_;
  float* values_;
};

[[gnu::target_clones("avx512f", "avx2", "default")]] void subtract(const float* values,
                                                                   const float* faultFree, float* change,
                                                                   std::int64_t count) {
#pragma omp simd
  for (std::int64_t index = 0; index < count; ++index) change[index] = values[index] - faultFree[index];
}

class OneDnnResponse final : public LayerResponse {
 public:
  OneDnnResponse(const Layer& layer, const PackedLayer& packed) : layer_(layer), packed_(packed) {}

  PackedLayer::Output run(const Call& call) const override {
    const Work work = Planner(layer_, call, paysForWinograd(call.footprint.trials())).plan();
    PackedLayer::Output output = packed_.run(call.input, call.residual, call.relu, work.responds);
    const OutputWriter writer(layer_, call, output);
    for (const std::int64_t trial : work.incomplete)
      writer.write({trial, 0}, layer_.outputSize[0] * layer_.outputSize[1], nullptr);
    if (!work.spots.empty()) respondAtSpots(work.spots, call.footprint, writer);
    if (!work.tiles.empty()) respondInTiles(work.tiles, writer);
    return output;
  }

 private:
  // Its weights are four times as many, and the largest come from main memory for each batch.
  bool paysForWinograd(std::int64_t trials) const {
    constexpr std::int64_t cachedWeights = 1 << 20;
    return Winograd::suits(layer_) && (layer_.folded.numel() < cachedWeights ||
                                       trials * layer_.outputSize[0] * layer_.outputSize[1] > 128);
  }

  void respondInTiles(std::span<const Winograd::Tile> tiles, const OutputWriter& writer) const {
    std::call_once(transformed_, [this] { winograd_ = std::make_unique<Winograd>(layer_); });
    const auto [height, width] = layer_.outputSize;
    const std::int64_t rowFloats = Winograd::side * layer_.folded.size(0);
    winograd_->respond(tiles, [&](const Winograd::Tile& tile, const float* response) {
      for (std::int64_t row = 0; row < std::min(Winograd::side, height - tile.row); ++row) {
        writer.write({tile.trial, (tile.row + row) * width + tile.column},
                     std::min(Winograd::side, width - tile.column), response + row * rowFloats);
      }
    });
  }

  void respondAtSpots(std::span<const Spot> spots, const Footprint& footprint,
                      const OutputWriter& writer) const {
    std::call_once(flattened_, [this] {
      byPatch_ = std::make_unique<PackedMatrices>(layer_.byTap.flatten(0, 1).unsqueeze(0));
    });
    byPatch_->multiply(
        std::ssize(spots),
        [&](std::int64_t row, float* patch, std::int64_t) { gather(spots[row], footprint, patch); },
        [&](std::int64_t row, const float* response, std::int64_t) {
          writer.write(spots[row], 1, response);
        });
  }

  /// The change in what this output reads: [taps, inputs].
  void gather(Spot spot, const Footprint& footprint, float* patch) const {
    const at::IntArrayRef sizes = layer_.folded.sizes();
    const auto [height, width] = layer_.inputSize;
    const std::int64_t top = spot.position / layer_.outputSize[1] * layer_.stride[0] - layer_.padding[0];
    const std::int64_t left = spot.position % layer_.outputSize[1] * layer_.stride[1] - layer_.padding[1];
    const float* const values = footprint.valuesOf(spot.trial).data();
    const float* const faultFree = footprint.faultFreeOf(spot.trial).data();
    for (std::int64_t row = 0; row < sizes[2]; ++row) {
      for (std::int64_t column = 0; column < sizes[3]; ++column, patch += sizes[1]) {
        const std::int64_t y = top + row * layer_.dilation[0];
        const std::int64_t x = left + column * layer_.dilation[1];
        const std::int64_t first = (y * width + x) * sizes[1];
        if (y >= 0 && y < height && x >= 0 && x < width) {
          subtract(values + first, faultFree + first, patch, sizes[1]);
        } else {
          std::fill_n(patch, sizes[1], 0.0F);
        }
      }
    }
  }

  const Layer& layer_;
  const PackedLayer& packed_;
  // Both take memory, and are made when first needed.
  mutable std::once_flag flattened_;
  mutable std::unique_ptr<const PackedMatrices> byPatch_;
  mutable std::once_flag transformed_;
  mutable std::unique_ptr<const Winograd> winograd_;
};

}  // namespace

std::unique_ptr<LayerResponse> makeResponse(const Layer& layer, const PackedLayer* packed) {
  return packed ? std::make_unique<OneDnnResponse>(layer, *packed) : nullptr;
}

}  // namespace seula
