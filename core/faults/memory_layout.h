#pragma once

#include <optional>

#include "core/faults/fault.h"

namespace seula {

struct MemoryGeometry {
  int wordBits = 64;
  int entryWords = 4;
};

/// One tensor, as far as its place in memory goes.
struct Region {
  std::int64_t values = 0;
  int width = 32;    // of a value, in bits; at most a memory word's
  Word exposed = 0;  // the bits of each value that faults can hit

  std::int64_t exposedBits() const;
};

/// A bit of a tensor.
struct Location {
  std::uint32_t target = 0;
  std::uint32_t element = 0;
  int bit = 0;

  auto operator<=>(const Location&) const = default;
};

/// A bit of the memory.
struct Address {
  std::int64_t entry = 0;
  int word = 0;  // within the entry
  int bit = 0;   // within the word

  auto operator<=>(const Address&) const = default;
};

/// Lays tensors out one after another, each from the start of an entry. A word is filled from its low end
/// with as many whole values as fit.
class MemoryLayout {
 public:
  MemoryLayout(std::vector<Region> regions, MemoryGeometry geometry);

  const std::vector<Region>& regions() const { return regions_; }
  const MemoryGeometry& geometry() const { return geometry_; }

  std::int64_t exposedBits() const { return firstExposed_.back(); }
  /// The exposed bit with this number, counting through all targets or through one.
  Location locate(std::int64_t exposedBit) const;
  Location locate(std::uint32_t target, std::int64_t exposedBit) const;

  /// Each exposed bit position of each target, at its element 0.
  std::vector<Location> cells() const;

  Address addressOf(Location location) const;

  /// A bit among one target's entries, with the words counted from its first.
  struct Cell {
    std::int64_t word = 0;
    int bit = 0;
  };
  std::int64_t wordsOf(std::uint32_t target) const;
  Cell cellOf(Location location) const;
  /// Nothing if the cell is padding or is not exposed.
  std::optional<Location> exposedAt(std::uint32_t target, Cell cell) const;

 private:
  int valuesPerWord(std::uint32_t target) const { return geometry_.wordBits / regions_[target].width; }

  std::vector<Region> regions_;
  MemoryGeometry geometry_;
  std::vector<std::int64_t> firstEntries_{0};
  std::vector<std::int64_t> firstExposed_{0};
  std::vector<std::vector<int>> exposedPositions_;  // by target
};

/// The positions of the bits that are set, from the least significant.
std::vector<int> positionsOf(Word bits);

/// A word with its lowest `count` bits set, 1 to 32.
inline Word lowBits(int count) { return ~Word{0} >> (32 - count); }

}  // namespace seula
