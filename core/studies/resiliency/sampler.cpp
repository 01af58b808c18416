#include "core/studies/resiliency/sampler.h"

#include "core/support/messages.h"

namespace seula {

FlipSampler::FlipSampler(const UpsetSource& source, std::int64_t samples, Sampling sampling,
                         std::uint64_t seed)
    : source_(source), samples_(samples), sampling_(sampling), seed_(seed) {
  if (sampling == Sampling::Cells && source.model().spread > 0)
    fail(Text::tr(
        "Sampling by cells takes no account of error rates. Use uniform sampling with memory.spread."));
  for (const auto [target, region] : source.layout().regions() | std::views::enumerate) {
    for (const int bit : positionsOf(region.exposed))
      cells_.push_back({.target = static_cast<std::uint32_t>(target), .bit = bit});
  }
}

Flip FlipSampler::draw(std::int64_t position) const {
  RandomStream random(seed_, RandomStream::Purpose::Trial, position);
  Flip flip;
  if (sampling_ == Sampling::Cells) {
    flip.start = cells_[position % cellCount()];
    flip.start.element = random.below(source_.layout().regions()[flip.start.target].values);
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

double FlipSampler::weightOf(std::size_t target) const {
  if (sampling_ == Sampling::Uniform) return 1;
  return static_cast<double>(source_.layout().regions()[target].values * cellCount()) /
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
