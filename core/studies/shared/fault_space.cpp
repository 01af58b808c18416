#include "core/studies/shared/fault_space.h"

#include <QRegularExpression>

#include "core/faults/target_memory.h"
#include "core/support/messages.h"

namespace seula {
namespace {

using Type = Key::Type;
using Kind = FaultModel::Kind;

// In the order of FaultModel::Kind.
const QStringList modelNames{"flip", "stuck-at-0", "stuck-at-1", "multi-bit", "burst", "gaussian"};

/// A name, what stands before a dot or a slash in it, or a pattern with stars.
QRegularExpression layerPattern(const QString& filter) {
  return QRegularExpression(QRegularExpression::anchoredPattern(
      QRegularExpression::escape(filter.trimmed()).replace("\\*", ".*") + "([./].*)?"));
}

std::vector<bool> chosenLayers(const Settings& settings, std::span<const TargetInfo> targets) {
  std::vector<bool> chosen(targets.size(), !settings.has("faults.layers"));
  QStringList names;
  for (const TargetInfo& target : targets) names << asText(target.name);
  for (const QString& filter : settings.texts("faults.layers")) {
    const QStringList matches = names.filter(layerPattern(filter));
    if (matches.isEmpty()) {
      fail(Text::tr("The filter \"%1\" in faults.layers matches nothing among the targets.%2"), filter,
           suggestion(filter, names));
    }
    for (const QString& name : matches) chosen[names.indexOf(name)] = true;
  }
  for (const auto& [check, isChosen] : std::views::zip(targets, chosen)) {
    const auto guarded =
        std::ranges::find_if(targets, [&](const TargetInfo& each) { return check.isCheckOf(each); });
    if (guarded != targets.end() && chosen[guarded - targets.begin()]) isChosen = true;
  }
  if (!std::ranges::contains(chosen, true))
    fail(Text::tr("faults.layers is empty, and so matches nothing. Leave it out for all layers."));
  return chosen;
}

FaultModel modelOf(const Settings& settings, MemoryGeometry geometry) {
  const FaultModel defaults;
  const FaultModel model{
      .kind = static_cast<Kind>(modelNames.indexOf(settings.find<QString>("faults.model").value_or("flip"))),
      .width = settings.find<int>("faults.width").value_or(defaults.width),
      .interleave = settings.find<int>("memory.interleave").value_or(geometry.entryWords),
      .sigma = settings.find<double>("faults.sigma").value_or(defaults.sigma),
      .spread = settings.number("memory.spread")};
  if (geometry.entryWords % model.interleave != 0) {
    fail(Text::tr("memory.interleave is %1, which does not divide the %2 words of an entry."),
         model.interleave, geometry.entryWords);
  }
  if (model.width > geometry.wordBits)
    fail(Text::tr("faults.width is %1, but a memory word has %2 bits."), model.width, geometry.wordBits);
  if (model.kind == Kind::Gaussian && settings.has("faults.bits"))
    fail(Text::tr("Gaussian noise changes whole values, so faults.bits does not apply. Leave it out."));
  return model;
}

}  // namespace

std::vector<TargetInfo> describeTargets(const TargetMemory& memory) {
  std::vector<TargetInfo> targets;
  for (const StoredTensor& stored : memory.targets()) {
    targets.push_back({stored.name(), static_cast<std::uint32_t>(stored.parameter()), stored.shape(),
                       stored.format().name(), stored.isTransient()});
  }
  return targets;
}

Word bitsNamed(const Settings& settings, const QString& key, int widest) {
  if (!settings.has(key)) return lowBits(widest);
  Word chosen = 0;
  for (const double bit : settings.numbers(key)) {
    if (bit < 0 || bit >= widest || bit != std::floor(bit))
      fail(Text::tr("The bit %1 in %3 matches nothing: the targets have the bits 0 to %2."), bit, widest - 1,
           key);
    chosen |= Word{1} << static_cast<int>(bit);
  }
  if (chosen == 0) fail(Text::tr("%1 is empty, and so matches nothing. Leave it out for all bits."), key);
  return chosen;
}

std::vector<Key> filterKeys() {
  return {{.name = "faults.layers", .type = Type::Texts}, {.name = "faults.bits", .type = Type::Numbers}};
}

std::vector<Key> faultModelKeys(const std::vector<Key>& own) {
  const FaultModel model;
  const MemoryGeometry geometry;
  std::vector<Key> keys = filterKeys();
  keys.append_range(std::vector<Key>{
      {.name = "faults.model", .fallback = modelNames.front(), .choices = modelNames},
      {.name = "faults.width", .type = Type::Integer, .fallback = model.width, .least = 1, .most = 1024},
      {.name = "faults.sigma", .type = Type::Number, .fallback = model.sigma, .least = 0, .most = 1e6},
      {.name = "memory.word_bits",
       .type = Type::Integer,
       .fallback = geometry.wordBits,
       .least = 2,
       .most = 1024},
      {.name = "memory.entry_words",
       .type = Type::Integer,
       .fallback = geometry.entryWords,
       .least = 1,
       .most = 1024},
      {.name = "memory.interleave", .type = Type::Integer, .least = 1, .most = 1024},
      {.name = "memory.spread", .type = Type::Number, .fallback = model.spread, .least = 0, .most = 10}});
  keys.append_range(own);
  return keys;
}

UpsetSource upsetSourceFor(const Settings& settings, std::span<const TargetInfo> targets) {
  if (targets.empty()) fail(Text::tr("The model has nothing of the kinds that faults.targets names."));
  MemoryGeometry geometry;
  geometry.wordBits = settings.find<int>("memory.word_bits").value_or(geometry.wordBits);
  geometry.entryWords = settings.find<int>("memory.entry_words").value_or(geometry.entryWords);
  const FaultModel model = modelOf(settings, geometry);
  const std::vector<bool> layers = chosenLayers(settings, targets);
  int widest = 0;
  for (const auto& [target, isChosen] : std::views::zip(targets, layers)) {
    if (target.bits() > geometry.wordBits) {
      fail(Text::tr("memory.word_bits is %1, too few for the %2 bits of a value in %3."), geometry.wordBits,
           target.bits(), target.name);
    }
    if (isChosen) widest = std::max(widest, target.bits());
  }
  const Word bits = model.kind == Kind::Gaussian ? 1 : bitsNamed(settings, "faults.bits", widest);
  std::vector<Region> regions;
  for (const auto& [target, isChosen] : std::views::zip(targets, layers)) {
    const bool isExposed =
        isChosen && !(target.isCheck() && settings.has("faults.bits"));  // those are data bits
    regions.push_back(
        {elementCount(target.shape), target.bits(), isExposed ? bits & lowBits(target.bits()) : 0});
  }
  return {MemoryLayout(std::move(regions), geometry), model,
          static_cast<std::uint64_t>(settings.integer("seed"))};
}

Row addressFields(const MemoryLayout& layout, Location location) {
  const Address address = layout.addressOf(location);
  return {address.entry, std::int64_t{address.word}, std::int64_t{address.bit}};
}

}  // namespace seula
