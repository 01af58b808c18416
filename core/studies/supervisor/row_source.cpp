#include "core/studies/supervisor/row_source.h"

#include <set>

namespace seula {
namespace {

using Purpose = RandomStream::Purpose;

constexpr double mostUpsets = 256;

}  // namespace

Upset flipAt(Location bit) {
  return {.target = bit.target, .element = bit.element, .toggle = Word{1} << bit.bit};
}

GroupedBits::GroupedBits(const TargetMemory& memory, const MemoryLayout& layout, bool ofBiases) {
  Word anywhere = 0;
  for (const auto [target, region] : layout.regions() | std::views::enumerate) {
    const ParameterRole role = memory.graph().parameters[memory.targets()[target].parameter()].role;
    if (region.exposed == 0 || ofBiases == (role == ParameterRole::Weight)) continue;
    targets_.push_back(target);
    exposed_.push_back(region.exposed);
    firstWords_.push_back(firstWords_.back() + region.values);
    bits_ += region.exposedBits();
    anywhere |= region.exposed;
  }
  positions_ = positionsOf(anywhere);
}

std::optional<Location> GroupedBits::tryDrawing(std::int64_t group, std::int64_t groups,
                                                RandomStream& random) const {
  const std::int64_t word = group + groups * random.below(divideUp(firstWords_.back(), groups));
  const int bit = positions_[random.below(std::ssize(positions_))];
  if (word >= firstWords_.back()) return std::nullopt;
  const std::int64_t position = std::ranges::upper_bound(firstWords_, word) - firstWords_.begin() - 1;
  if ((exposed_[position] >> bit & 1) == 0) return std::nullopt;
  return Location{targets_[position], static_cast<std::uint32_t>(word - firstWords_[position]), bit};
}

RowSource::RowSource(std::array<GroupedBits, 2> kinds, std::vector<ScreenedImage> images,
                     std::int64_t classes, std::int64_t folds, std::uint64_t seed)
    : kinds_(std::move(kinds)),
      images_(std::move(images)),
      split_(images_, folds, seed),
      seed_(seed),
      suitableImages_(2 * classes) {
  for (const auto [number, image] : images_ | std::views::enumerate) {
    for (const auto [kind, bits] : kinds_ | std::views::enumerate) {
      if (image.isRight() && bits.hasGroup(split_.groupOf(number)))
        suitableImages_[std::int64_t{2} * image.label + kind].push_back(number);
    }
  }
}

Flip RowSource::flip(const HarvestCell& cell, std::int64_t number) const {
  const std::uint64_t kind = cell.ofBiases ? 1 : 0;
  RandomStream random(seed_, Purpose::Harvest, (2 * cell.label + kind) << 32 | number);
  const std::vector<std::int64_t>& images = imagesOf(cell);
  while (true) {
    const std::int64_t image = images[random.below(std::ssize(images))];
    if (const auto bit = kinds_.at(kind).tryDrawing(split_.groupOf(image), split_.groups(), random))
      return {number, *bit, static_cast<std::int32_t>(image)};
  }
}

FaultyRow RowSource::severalUpsets(std::int64_t number, std::span<const std::int64_t> images) const {
  RandomStream random(seed_, Purpose::Several, number);
  FaultyRow row{images[random.below(std::ssize(images))], {}, RowKind::SeveralSilent};
  const std::int64_t group = split_.groupOf(row.image);
  std::set<Location> bits;
  // Evenly over the orders of magnitude. A bit that comes twice flips once.
  for (auto left = std::lround(2 * std::pow(mostUpsets / 2, random.uniform())); left > 0;) {
    const bool ofBiases = random.below(kinds_[0].bits() + kinds_[1].bits()) >= kinds_[0].bits();
    if (const auto bit = kinds_.at(ofBiases ? 1 : 0).tryDrawing(group, split_.groups(), random)) {
      bits.insert(*bit);
      --left;
    }
  }
  for (const Location& bit : bits) append(row.upsets, flipAt(bit));
  return row;
}

std::vector<FaultyRow> RowSource::faultyRows(std::span<const HarvestCell> cells, std::int64_t several) const {
  std::vector<FaultyRow> rows;
  for (const HarvestCell& cell : cells) {
    for (const RowKind kind : {RowKind::Error, RowKind::Silent}) {
      for (const std::int64_t number : kind == RowKind::Error ? cell.errors : cell.silent) {
        const Flip drawn = flip(cell, number);
        rows.push_back({drawn.sample, {flipAt(drawn.start)}, kind});
      }
    }
  }
  const auto images =
      suitableImages_ | std::views::join | std::ranges::to<std::set>() | std::ranges::to<std::vector>();
  for (std::int64_t number = 0; number < several; ++number) rows.push_back(severalUpsets(number, images));
  return rows;
}

std::vector<RowKind> RowSource::faultFreeKinds(std::span<const ClassRows> classes) const {
  std::vector<RowKind> kinds(images_.size(), RowKind::OtherFaultFree);
  std::vector<std::int64_t> taken(classes.size());
  for (const std::int64_t number : RandomStream(seed_, Purpose::Split, 1).permutation(std::ssize(images_))) {
    const ScreenedImage& image = images_[number];
    if (image.isRight() && taken[image.label]++ < classes[image.label].correct)
      kinds[number] = RowKind::Correct;
  }
  return kinds;
}

}  // namespace seula
