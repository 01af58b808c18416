#include "core/studies/safety/guarded_memory.h"

#include "core/faults/guard.h"
#include "core/studies/protection/protection_report.h"
#include "core/studies/protection/protection_study.h"
#include "core/studies/shared/fault_space.h"
#include "core/studies/shared/named_campaign.h"
#include "core/studies/shared/protection_keys.h"
#include "core/support/messages.h"

namespace seula {
namespace {

constexpr const char* planKey = "study.protection";

/// [protection] as it would ask for the leading masks of a protection campaign.
Settings withPlan(const Settings& settings, const TargetMemory& plain, const InputLedger& ledger) {
  const NamedCampaign campaign(settings, planKey, ledger.database(), std::array{protectionKind()});
  campaign.checkModel(ledger);
  const Settings& theirs = campaign.stored().settings;
  const MaskChoice choice = describeProtection(theirs, campaign.stored().state).masks.value_or(MaskChoice());
  if (choice.schemes.empty())
    fail(Text::tr("%1 names campaign %2, which has no masks."), planKey, campaign.record().id);
  const std::string format = plain.targets().front().format().name();
  if (formatOf(theirs).value_or(NumberFormat(format)).name() != format ||
      choice.layers.front().bits != NumberFormat(format).bits()) {
    fail(Text::tr("%1 names campaign %2, whose masks are for %3, but the faults are in %4."), planKey,
         campaign.record().id, theirs.text("faults.format"), format);
  }
  Settings planned = withoutCode(settings);
  planned.set("protection.code", theirs.text("study.code"));
  planned.set("protection.masks", QVariant(choice.listOf(choice.schemes.front().masks)).toList());
  for (const Key& key : codewordKeys()) planned.set(key.name, theirs.values().value(key.name));
  return planned;
}

}  // namespace

GuardedMemory::GuardedMemory(std::string name, std::string code, TargetMemory memory,
                             const Settings& settings)
    : memory_(std::move(memory)),
      stops_(settings.text("study.uncorrectable") == "stop"),
      seed_(settings.integer("seed")),
      design_{std::move(name), std::move(code)} {
  const Operation operation = Operation::of(settings);
  Settings bursts = settings;
  bursts.set("faults.model", "burst");
  bursts.set("memory.entry_words", qlonglong{settings.integer("study.interleave")});
  for (int cells = 1; std::cmp_less_equal(cells, operation.cellShares.size()); ++cells) {
    bursts.set("faults.width", cells);
    upsets_.push_back(upsetSourceFor(bursts, describeTargets(memory_)));
  }
  for (const auto [target, region] : flips().layout().regions() | std::views::enumerate)
    (holdsChecks(target) ? design_.checkBits : valueBits_) += region.exposedBits();
  for (const bool hitsChecks : {false, true}) {
    for (const auto [position, share] : operation.cellShares | std::views::enumerate) {
      if ((position > 0 && share == 0) || (hitsChecks && design_.checkBits == 0)) continue;
      FailureMode& mode = design_.modes.emplace_back(static_cast<int>(position + 1), hitsChecks);
      if (design_.code != "none") mode.escaping = escapingShare(mode);
    }
  }
  design_.accumulatedFit = accumulation(operation, 1);
  design_.accumulatedFitHigh = accumulation(operation, 1 + operation.rateUncertainty);
}

// A flagged word escapes even if it happens to be read rightly, so that no value has a say in the share.
std::optional<FaultSet> GuardedMemory::escaping(int cells, Location start) const {
  RandomStream unused(seed_, RandomStream::Purpose::Event, 0);
  TargetMemory::Reading reading = memory_.read(upsets_[cells - 1].event(start, unused));
  if (reading.isFlagged ? stops_ : reading.faults.empty()) return std::nullopt;
  return std::move(reading.faults);
}

std::optional<FaultSet> GuardedMemory::faultsOf(const FailureMode& mode, Location bit,
                                                std::int64_t number) const {
  if (mode.escaping == 0) return std::nullopt;
  if (!mode.hitsChecks) return escaping(mode.cells, bit);
  RandomStream random(seed_, RandomStream::Purpose::CheckBits, number);
  return escaping(mode.cells, flips().layout().locate(valueBits_ + random.below(design_.checkBits)));
}

// The codes are linear, so it is enough to try each bit until rows and codewords start together again.
double GuardedMemory::escapingShare(const FailureMode& mode) const {
  const MemoryLayout& layout = flips().layout();
  double escapes = 0;
  for (std::uint32_t target = 0; target < layout.regions().size(); ++target) {
    const Region& region = layout.regions()[target];
    if (holdsChecks(target) != mode.hitsChecks || region.exposed == 0) continue;
    const Guard* guard = memory_.guardOf(target);
    const int ofGuard = guard ? guard->values() : 1;
    const std::int64_t ofCodeword = guard && mode.hitsChecks ? guard->code().checkBits() : ofGuard;
    const std::int64_t ofRow =
        std::int64_t{layout.geometry().wordBits} / region.width * layout.geometry().entryWords;
    const std::int64_t values = std::min(region.values, std::lcm(ofCodeword, ofRow));
    const auto escaped = std::ranges::count_if(
        std::views::iota(std::int64_t{0}, values * std::popcount(region.exposed)),
        [&](std::int64_t bit) { return escaping(mode.cells, layout.locate(target, bit)).has_value(); });
    escapes +=
        static_cast<double>(escaped) * static_cast<double>(region.values) / static_cast<double>(values);
  }
  return escapes / static_cast<double>(mode.hitsChecks ? design_.checkBits : valueBits_);
}

double GuardedMemory::accumulation(const Operation& operation, double rateFactor) const {
  double cellsHit = 0;
  for (const auto [position, share] : operation.cellShares | std::views::enumerate)
    cellsHit += static_cast<double>(position + 1) * share;
  double fit = 0;
  for (const auto [target, region] : flips().layout().regions() | std::views::enumerate) {
    const Guard* guard = memory_.guardOf(target);
    if (!guard || holdsChecks(target) || region.exposed == 0) continue;
    const Code& code = guard->code();
    // With parity, each single upset is counted already.
    if (code.kind() == Code::Kind::Ideal || code.kind() == Code::Kind::Parity) continue;
    const bool votes = code.kind() == Code::Kind::Tmr;
    const int tolerated = code.corrects() + (stops_ && code.kind() == Code::Kind::SecDed ? 1 : 0);
    // An upset beyond what is tolerated escapes by itself, and is counted there.
    const MemoryGeometry& geometry = flips().layout().geometry();
    const int parting = geometry.wordBits % (guard->values() * region.width) == 0 ? geometry.entryWords : 1;
    std::vector<double> company(tolerated);
    for (const auto [position, share] : operation.cellShares | std::views::enumerate)
      company[std::min<std::int64_t>(position / parting, tolerated - 1)] +=
          static_cast<double>(position + 1) * share / cellsHit;
    fit += accumulatedFit(static_cast<double>(guard->checkShape().front() * (votes ? guard->dataBits() : 1)),
                          votes ? 3 : guard->dataBits() + code.checkBits(), tolerated,
                          rateFactor * cellsHit * operation.rate.perBitHour(), operation.rate.windowHours,
                          company);
  }
  return fit;
}

Settings withoutCode(Settings settings) {
  for (const char* key : {"protection.code", "protection.bits", "protection.masks", "protection.values"})
    settings.set(key, {});
  return settings;
}

std::vector<Key> GuardedMemories::keys() {
  using Type = Key::Type;
  return protectionKeys(
      {{.name = "study.multi_cell", .type = Type::Numbers, .least = 0, .most = 1},
       {.name = "study.interleave", .type = Type::Integer, .fallback = 1, .least = 1, .most = 64},
       {.name = "study.uncorrectable", .fallback = "continue", .choices = {"continue", "stop"}},
       {.name = "study.compare",
        .type = Type::Texts,
        .fallback = QVariantList{"sec-ded"},
        .choices = codeNames.mid(1)},
       {.name = planKey, .type = Type::Integer, .least = 1, .campaignKinds = {"protection"}}});
}

GuardedMemories::GuardedMemories(const Settings& settings, const TargetMemory& plain, InputLedger& ledger) {
  const auto add = [&](const QString& name, const Settings& coded) {
    const TargetMemory memory = withCode(plain, coded, ledger);
    if (std::ranges::none_of(all,
                             [&](const GuardedMemory& each) { return asText(each.design().name) == name; }))
      all.emplace_back(name.toStdString(),
                       coded.find<QString>("protection.code").value_or("none").toStdString(), memory,
                       settings);
  };
  add("none", withoutCode(settings));
  add(settings.has("protection.bits") || settings.has("protection.masks") ? "masks"
                                                                          : settings.text("protection.code"),
      settings);
  chosen = all.size() - 1;
  if (settings.has(planKey)) add("plan", withPlan(settings, plain, ledger));
  for (const QString& code : settings.texts("study.compare")) {
    Settings whole = withoutCode(settings);
    whole.set("protection.code", code);
    add(code, whole);
  }
}

}  // namespace seula
