#include "core/faults/memory_layout.h"

#include <algorithm>
#include <bit>

#include "core/graph/shape.h"

namespace seula {

std::int64_t Region::exposedBits() const { return values * std::popcount(exposed); }

std::vector<int> positionsOf(Word bits) {
  std::vector<int> positions;
  for (; bits != 0; bits &= bits - 1) positions.push_back(std::countr_zero(bits));
  return positions;
}

MemoryLayout::MemoryLayout(std::vector<Region> regions, MemoryGeometry geometry)
    : regions_(std::move(regions)), geometry_(geometry) {
  for (std::uint32_t target = 0; target < regions_.size(); ++target) {
    const Region& region = regions_[target];
    const std::int64_t words = divideUp(region.values, valuesPerWord(target));
    firstEntries_.push_back(firstEntries_.back() + divideUp(words, geometry_.entryWords));
    firstExposed_.push_back(firstExposed_.back() + region.exposedBits());
    exposedPositions_.push_back(positionsOf(region.exposed));
  }
}

Location MemoryLayout::locate(std::int64_t exposedBit) const {
  const std::uint32_t target =
      std::ranges::upper_bound(firstExposed_, exposedBit) - firstExposed_.begin() - 1;
  return locate(target, exposedBit - firstExposed_[target]);
}

Location MemoryLayout::locate(std::uint32_t target, std::int64_t exposedBit) const {
  const std::vector<int>& positions = exposedPositions_[target];
  return {target, static_cast<std::uint32_t>(exposedBit / std::ssize(positions)),
          positions[exposedBit % std::ssize(positions)]};
}

std::vector<Location> MemoryLayout::cells() const {
  std::vector<Location> cells;
  for (std::uint32_t target = 0; target < regions_.size(); ++target) {
    for (const int bit : exposedPositions_[target]) cells.push_back({.target = target, .bit = bit});
  }
  return cells;
}

Address MemoryLayout::addressOf(Location location) const {
  const Cell cell = cellOf(location);
  return {firstEntries_[location.target] + cell.word / geometry_.entryWords,
          static_cast<int>(cell.word % geometry_.entryWords), cell.bit};
}

std::int64_t MemoryLayout::wordsOf(std::uint32_t target) const {
  return (firstEntries_[target + 1] - firstEntries_[target]) * geometry_.entryWords;
}

MemoryLayout::Cell MemoryLayout::cellOf(Location location) const {
  const int perWord = valuesPerWord(location.target);
  const auto slot = static_cast<int>(location.element % perWord);
  return {location.element / perWord, slot * regions_[location.target].width + location.bit};
}

std::optional<Location> MemoryLayout::exposedAt(std::uint32_t target, Cell cell) const {
  const Region& region = regions_[target];
  const int slot = cell.bit / region.width;
  const int bit = cell.bit % region.width;
  const std::int64_t element = cell.word * valuesPerWord(target) + slot;
  if (slot >= valuesPerWord(target) || element >= region.values || (region.exposed >> bit & 1) == 0)
    return std::nullopt;
  return Location{target, static_cast<std::uint32_t>(element), bit};
}

}  // namespace seula
