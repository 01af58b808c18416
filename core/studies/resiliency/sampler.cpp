#include "core/studies/resiliency/sampler.h"

#include "core/campaign/random.h"

namespace seula {

FlipSampler::FlipSampler(const ParameterMemory& memory, std::int64_t samples, Sampling sampling,
                         std::uint64_t seed)
    : memory_(memory), samples_(samples), sampling_(sampling), seed_(seed) {
  for (std::uint32_t target = 0; target < memory.targets().size(); ++target) {
    for (int bit = 0; bit < memory.targets()[target].format().bits(); ++bit)
      cells_.push_back({.target = target, .bit = bit});
  }
}

Flip FlipSampler::draw(std::int64_t position) const {
  RandomStream random(seed_, RandomStream::Purpose::Trial, position);
  Flip flip;
  if (sampling_ == Sampling::Cells) {
    flip = cells_[position % cellCount()];
    flip.element = random.below(memory_.targets()[flip.target].words());
  } else {
    const auto [target, element, bit] = memory_.locate(random.below(memory_.bits()));
    flip = {.target = static_cast<std::uint32_t>(target),
            .element = static_cast<std::uint32_t>(element),
            .bit = bit};
  }
  flip.sample = random.below(samples_);
  return flip;
}

double FlipSampler::weightOf(std::size_t target) const {
  if (sampling_ == Sampling::Uniform) return 1;
  return static_cast<double>(memory_.targets()[target].words() * cellCount()) /
         static_cast<double>(memory_.bits());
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
