#pragma once

#include "core/faults/memory_layout.h"
#include "core/faults/random.h"

namespace seula {

/// What one event does to memory, and where events are likely.
struct FaultModel {
  enum class Kind : std::uint8_t {
    Flip,
    StuckAt0,
    StuckAt1,
    MultiBit,  // flips `width` adjacent bits of one memory word
    Burst,     // flips `width` adjacent cells, in rows that interleave the bits of `interleave` words
    Gaussian,  // adds noise to a value, whose region exposes bit 0 alone
  };
  Kind kind = Kind::Flip;
  int width = 2;       // at most a memory word's
  int interleave = 1;  // divides the words of an entry
  double sigma = 1;    // of the noise, in units of the tensor's root mean square
  double spread = 0;   // the deviation of the factors on the entries' error rates, whose mean is 1
};

/// Adds the upset, or its bits to the last one if that is in the same word.
void append(std::vector<Upset>& upsets, const Upset& upset);
/// Sorts the upsets from `first` on, which append() has added, and joins those of one word.
void joinByWord(std::vector<Upset>& upsets, std::size_t first = 0);

/// Turns random numbers into upsets. It needs neither the model nor the data, so a stored seed stands for
/// any number of faults: what it gives for a stream is part of the database format.
class UpsetSource {
 public:
  /// The entries' factors follow from `seed`.
  UpsetSource(MemoryLayout layout, FaultModel model, std::uint64_t seed);

  const MemoryLayout& layout() const { return layout_; }
  const FaultModel& model() const { return model_; }

  /// What the error rate is multiplied by in this entry: normal, clipped at 0, and then scaled to a mean
  /// of 1.
  double factorOf(std::int64_t entry) const;
  /// An exposed bit, each as likely as its entry's factor says.
  Location anyBit(RandomStream& random) const;

  /// One event that starts at this bit, in order of element.
  std::vector<Upset> event(Location start, RandomStream& random) const;
  /// Appends, in order of element, what hits each exposed bit of the target with probability `rate`. It
  /// leaps from one event to the next, and so takes no time for the bits between.
  void draw(std::uint32_t target, double rate, RandomStream& random, std::vector<Upset>& upsets) const;

 private:
  bool hitsSeveral() const {
    return model_.kind == FaultModel::Kind::MultiBit || model_.kind == FaultModel::Kind::Burst;
  }
  double largestFactor() const { return (1 + model_.spread * RandomStream::largestNormal) / clippedMean_; }
  Upset upsetAt(Location location, RandomStream& random) const;
  void addCluster(std::uint32_t target, MemoryLayout::Cell start, std::vector<Upset>& upsets) const;

  MemoryLayout layout_;
  FaultModel model_;
  std::uint64_t seed_;
  double clippedMean_ = 1;
};

}  // namespace seula
