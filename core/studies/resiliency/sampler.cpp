#include "core/studies/resiliency/sampler.h"

#include "core/support/messages.h"

namespace seula {

FlipSampler::FlipSampler(const UpsetSource& source, std::int64_t samples, Sampling sampling,
                         std::uint64_t seed)
    : source_(source), samples_(samples), sampling_(sampling), seed_(seed), cells_(source.layout().cells()) {
  if (sampling == Sampling::Cells && source.model().spread > 0)
    fail(Text::tr(
        "Sampling by cells takes no account of error rates. Use uniform sampling with memory.spread."));
}

void FlipSampler::follow(const Tally& tally) {
  if (tally.shares.empty()) return;
  strata_.assign(tally.shares.size(), {});
  const auto all = static_cast<double>(std::reduce(tally.shares.begin(), tally.shares.end()));
  for (const Location cell : cells_) {
    GuidedStratum& stratum = strata_[tally.targets[cell.target].stratumAt(cell.bit)];
    stratum.cells.push_back(cell);
    stratum.firstBits.push_back(stratum.firstBits.back() + source_.layout().regions()[cell.target].values);
  }
  for (auto [stratum, share] : std::views::zip(strata_, tally.shares)) {
    stratum.share = static_cast<double>(share) / all;
    const double size =
        static_cast<double>(stratum.firstBits.back()) / static_cast<double>(source_.layout().exposedBits());
    for (const Location cell : stratum.cells) guidedWeights_[cell] = size / stratum.share;
  }
}

// Each has one of the first trials. Multiples of the golden ratio then keep every stretch close to the
// shares.
const FlipSampler::GuidedStratum& FlipSampler::stratumAt(std::int64_t position) const {
  if (position < std::ssize(strata_)) return strata_[position];
  constexpr std::uint64_t goldenFraction = 0x9E3779B97F4A7C15;
  double left = static_cast<double>(position * goldenFraction) * 0x1p-64;
  auto stratum = strata_.begin();
  for (; left >= stratum->share && stratum + 1 != strata_.end(); ++stratum) left -= stratum->share;
  return *stratum;
}

Flip FlipSampler::draw(std::int64_t position) const {
  RandomStream random(seed_, RandomStream::Purpose::Trial, position);
  Flip flip;
  if (sampling_ == Sampling::Cells) {
    flip.start = cells_[position % cellCount()];
    flip.start.element = random.below(source_.layout().regions()[flip.start.target].values);
  } else if (!strata_.empty()) {
    const GuidedStratum& stratum = stratumAt(position);
    const std::int64_t bit = random.below(stratum.firstBits.back());
    const auto cell = std::ranges::upper_bound(stratum.firstBits, bit) - stratum.firstBits.begin() - 1;
    flip.start = stratum.cells[cell];
    flip.start.element = bit - stratum.firstBits[cell];
  } else {
    flip.start = source_.anyBit(random);
  }
  flip.sample = random.below(samples_);
  return flip;
}

std::vector<Upset> FlipSampler::upsetsOf(const Flip& flip) const {
  RandomStream random(seed_, RandomStream::Purpose::Event, flip.number);
  return source_.event(flip.start, random);
}

double FlipSampler::weightOf(Location cell) const {
  if (!strata_.empty()) return guidedWeights_.at({.target = cell.target, .bit = cell.bit});
  if (sampling_ != Sampling::Cells) return 1;
  return static_cast<double>(source_.layout().regions()[cell.target].values * cellCount()) /
         static_cast<double>(source_.layout().exposedBits());
}

std::vector<Flip> FlipSampler::drawByBlock(std::int64_t first, std::int64_t end,
                                           std::int64_t blockSamples) const {
  std::vector<std::vector<Flip>> byBlock(divideUp(samples_, blockSamples));
  for (std::int64_t position = first; position < end; ++position) {
    const Flip flip = draw(position);
    byBlock[flip.sample / blockSamples].push_back(flip);
  }
  std::vector<Flip> flips;
  flips.reserve(end - first);
  for (const std::int64_t block :
       RandomStream(seed_, RandomStream::Purpose::BlockOrder, first).permutation(std::ssize(byBlock))) {
    flips.append_range(byBlock[block]);
  }
  for (Flip& flip : flips) flip.number = first++;
  return flips;
}

}  // namespace seula
