#include "core/faults/upset_source.h"

#include <algorithm>
#include <span>

namespace seula {
namespace {

using Kind = FaultModel::Kind;

}  // namespace

void append(std::vector<Upset>& upsets, const Upset& upset) {
  if (upsets.empty() || upsets.back().target != upset.target || upsets.back().element != upset.element) {
    upsets.push_back(upset);
    return;
  }
  upsets.back().clear |= upset.clear;
  upsets.back().toggle |= upset.toggle;
}

void joinByWord(std::vector<Upset>& upsets, std::size_t first) {
  const auto wordOf = [](const Upset& upset) { return std::pair(upset.target, upset.element); };
  const auto added = std::span(upsets).subspan(first);
  if (std::ranges::is_sorted(added, {}, wordOf)) return;
  std::vector<Upset> sorted(added.begin(), added.end());
  std::ranges::sort(sorted, {}, wordOf);
  upsets.resize(first);
  for (const Upset& upset : sorted) append(upsets, upset);
}

UpsetSource::UpsetSource(MemoryLayout layout, FaultModel model, std::uint64_t seed)
    : layout_(std::move(layout)), model_(model), seed_(seed) {
  if (model.spread == 0) return;
  const double zero = -1 / model.spread;  // where the factor is clipped, in deviations
  clippedMean_ = std::erfc(zero / std::numbers::sqrt2) / 2 +
                 model.spread * std::exp(-zero * zero / 2) / std::sqrt(2 * std::numbers::pi);
}

double UpsetSource::factorOf(std::int64_t entry) const {
  return std::max(0.0,
                  1 + model_.spread * RandomStream(seed_, RandomStream::Purpose::Entry, entry).normal()) /
         clippedMean_;
}

Location UpsetSource::anyBit(RandomStream& random) const {
  // The bound is for a memory so small that all its factors are 0.
  constexpr int mostAttempts = 10'000;
  for (int attempt = 1;; ++attempt) {
    const Location location = layout_.locate(random.below(layout_.exposedBits()));
    if (model_.spread == 0 || attempt == mostAttempts ||
        random.uniform() * largestFactor() < factorOf(layout_.addressOf(location).entry)) {
      return location;
    }
  }
}

Upset UpsetSource::upsetAt(Location location, RandomStream& random) const {
  Upset upset{location.target, location.element};
  const Word bit = Word{1} << location.bit;
  if (model_.kind == Kind::Gaussian) upset.noise = static_cast<float>(model_.sigma * random.normal());
  if (model_.kind == Kind::StuckAt0 || model_.kind == Kind::StuckAt1) upset.clear = bit;
  if (model_.kind == Kind::Flip || model_.kind == Kind::StuckAt1) upset.toggle = bit;
  return upset;
}

// A cluster goes on at the start of its word or tensor when it reaches the end, so all bits are hit alike.
void UpsetSource::addCluster(std::uint32_t target, MemoryLayout::Cell start,
                             std::vector<Upset>& upsets) const {
  const int wordBits = layout_.geometry().wordBits;
  const int ways = model_.interleave;
  MemoryLayout::Cell cell = start;
  for (int hit = 0; hit < model_.width; ++hit) {
    if (const std::optional<Location> location = layout_.exposedAt(target, cell))
      append(upsets, {.target = target, .element = location->element, .toggle = Word{1} << location->bit});
    if (model_.kind == Kind::MultiBit) {
      cell.bit = (cell.bit + 1) % wordBits;
    } else if (++cell.word % ways == 0) {
      cell = cell.bit + 1 < wordBits ? MemoryLayout::Cell{cell.word - ways, cell.bit + 1}
                                     : MemoryLayout::Cell{cell.word % layout_.wordsOf(target), 0};
    }
  }
}

std::vector<Upset> UpsetSource::event(Location start, RandomStream& random) const {
  if (!hitsSeveral()) return {upsetAt(start, random)};
  std::vector<Upset> upsets;
  addCluster(start.target, layout_.cellOf(start), upsets);
  joinByWord(upsets);
  return upsets;
}

void UpsetSource::draw(std::uint32_t target, double rate, RandomStream& random,
                       std::vector<Upset>& upsets) const {
  const Region& region = layout_.regions()[target];
  if (region.exposed == 0) return;
  // A cluster may start in any cell, and a bit is spared only if none of `width` starts has one.
  const int wordBits = layout_.geometry().wordBits;
  const std::int64_t starts = hitsSeveral() ? layout_.wordsOf(target) * wordBits : region.exposedBits();
  const auto chanceAt = [&](double factor) {
    const double ofBit = std::min(1.0, rate * factor);
    return hitsSeveral() ? -std::expm1(std::log1p(-ofBit) / model_.width) : ofBit;
  };
  // Events are drawn at the worst entry's rate, and thinned to that of their own.
  const double worst = chanceAt(largestFactor());
  const auto happensIn = [&](std::int64_t word) {
    const std::int64_t entry = layout_.addressOf({target}).entry + word / layout_.geometry().entryWords;
    return random.uniform() * worst < chanceAt(factorOf(entry));
  };

  const std::size_t first = upsets.size();
  random.forEachSuccess(starts, worst, [&](std::int64_t start) {
    if (hitsSeveral()) {
      const MemoryLayout::Cell cell{start / wordBits, static_cast<int>(start % wordBits)};
      if (model_.spread == 0 || happensIn(cell.word)) addCluster(target, cell, upsets);
    } else if (const Location location = layout_.locate(target, start);
               model_.spread == 0 || happensIn(layout_.cellOf(location).word)) {
      append(upsets, upsetAt(location, random));
    }
  });
  joinByWord(upsets, first);
}

}  // namespace seula
