#pragma once

#include "core/studies/shared/flips.h"
#include "core/studies/supervisor/split.h"
#include "core/studies/supervisor/supervisor_state.h"

namespace seula {

/// A fault set on an image.
struct FaultyRow {
  std::int64_t image = 0;
  std::vector<Upset> upsets;
  RowKind kind = RowKind::Silent;  // of several upsets, not known before they run
};

/// The bits that faults can hit, in weights or in the other parameters, with their words dealt into groups.
class GroupedBits {
 public:
  GroupedBits(const TargetMemory& memory, const MemoryLayout& layout, bool ofBiases);

  std::int64_t bits() const { return bits_; }
  bool hasGroup(std::int64_t group) const { return group < firstWords_.back(); }
  /// One attempt, which gives each bit of each group with the same probability.
  std::optional<Location> tryDrawing(std::int64_t group, std::int64_t groups, RandomStream& random) const;

 private:
  std::vector<std::uint32_t> targets_;
  std::vector<Word> exposed_;
  std::vector<int> positions_;  // that any target exposes
  std::vector<std::int64_t> firstWords_{0};
  std::int64_t bits_ = 0;
};

/// Turns numbers into the rows of a supervisor's data. All of them follow from the seed.
class RowSource {
 public:
  /// `kinds` are the weights' and the other parameters'.
  RowSource(std::array<GroupedBits, 2> kinds, std::vector<ScreenedImage> images, std::int64_t classes,
            std::int64_t folds, std::uint64_t seed);

  const std::vector<ScreenedImage>& images() const { return images_; }
  const Split& split() const { return split_; }

  bool canSupply(const HarvestCell& cell) const { return !imagesOf(cell).empty(); }
  /// A trial of the parent set: uniform over the pairs of a bit and a right image of the class.
  Flip flip(const HarvestCell& cell, std::int64_t number) const;
  /// The harvested rows, and then `several` with 2 to 256 flips each.
  std::vector<FaultyRow> faultyRows(std::span<const HarvestCell> cells, std::int64_t several) const;
  /// By image: Correct for those that the data set takes, else OtherFaultFree.
  std::vector<RowKind> faultFreeKinds(std::span<const ClassRows> classes) const;

 private:
  const std::vector<std::int64_t>& imagesOf(const HarvestCell& cell) const {
    return suitableImages_[2 * cell.label + (cell.ofBiases ? 1 : 0)];
  }
  FaultyRow severalUpsets(std::int64_t number, std::span<const std::int64_t> images) const;

  std::array<GroupedBits, 2> kinds_;
  std::vector<ScreenedImage> images_;
  Split split_;
  std::uint64_t seed_;
  std::vector<std::vector<std::int64_t>>
      suitableImages_;  // by class and kind: right, and with bits in their group
};

Upset flipAt(Location bit);

}  // namespace seula
