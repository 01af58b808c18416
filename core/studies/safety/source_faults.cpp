#include "core/studies/safety/source_faults.h"

#include <deque>
#include <set>

#include "core/studies/replay/replay.h"
#include "core/studies/resiliency/resiliency.h"
#include "core/studies/shared/fault_space.h"
#include "core/studies/shared/tally.h"
#include "core/studies/shared/workload.h"
#include "core/support/messages.h"

namespace seula {
namespace {

constexpr const char* sourceKey = "study.campaign";
constexpr std::int64_t usualFaults = 2000;
constexpr std::int64_t mostRowsRead = 1 << 20;  // of a resiliency campaign

Tally tallyOf(const StoredCampaign& campaign) { return nlohmann::json::parse(campaign.state).at("tally"); }

/// Those in parameters, in their order.
std::vector<Location> storedBits(const StoredCampaign& campaign, std::size_t parameters,
                                 const RowQuery& query) {
  const Tally tally = tallyOf(campaign);
  std::vector<Location> bits;
  campaign.store.visitRows(campaign.id, query, [&](const FaultRow& row) {
    const auto target = static_cast<std::uint32_t>(&tally.targetOf(row) - tally.targets.data());
    if (target < parameters)
      bits.push_back({target, row.faults.at(0).element, static_cast<int>(Tally::bitOf(row))});
  });
  return bits;
}

}  // namespace

std::vector<Key> sourceKeys() {
  std::vector<Key> keys = workloadKeys(filterKeys());
  const std::vector<Key> ofFaults = faultModelKeys({});
  keys.push_back(*std::ranges::find(ofFaults, "memory.word_bits", &Key::name));
  for (Key& key : keys) {
    key.required = false;
    key.fallback = {};
    key.isInherited = true;
  }
  keys.push_back({.name = sourceKey,
                  .type = Key::Type::Integer,
                  .required = true,
                  .least = 1,
                  .campaignKinds = {"resiliency", "replay"}});
  return keys;
}

NamedCampaign sourceOf(const Settings& settings, const QString& database) {
  return {settings, sourceKey, database, std::array{resiliencyKind(), replayKind()}};
}

void inheritFromSource(Settings& settings, const QString& database) {
  const NamedCampaign source = sourceOf(settings, database);
  const Settings& theirs = source.stored().settings;
  if (targetsOf(theirs).hasTransient() || !tallyOf(source.stored()).onlyFlips) {
    fail(
        Text::tr("A safety campaign needs single bit flips in parameters, and campaign %1 has other faults."),
        source.record().id);
  }
  // These belong to one file of data.
  const QStringList ofOtherData =
      settings.has("data.path") && settings.text("data.path") != theirs.text("data.path")
          ? QStringList{"data.labels", "data.label_column", "data.limit"}
          : QStringList();
  for (const Key& key : sourceKeys()) {
    const QVariant inherited = theirs.values().value(key.name);
    if (!key.isInherited || ofOtherData.contains(key.name)) continue;
    if (!settings.has(key.name)) settings.set(key.name, inherited);
    if (key.name.startsWith("faults.") && settings.values().value(key.name) != inherited)
      fail(Text::tr("%1 differs from that of campaign %2, whose faults are taken. Leave it out."), key.name,
           source.record().id);
  }
}

SourceFaults::SourceFaults(const NamedCampaign& source, const UpsetSource& memory,
                           std::optional<std::int64_t> count, std::uint64_t seed) {
  const StoredCampaign& campaign = source.stored();
  const bool isList = source.record().kind == "replay";
  std::vector<Location> found = storedBits(campaign, memory.layout().regions().size(),
                                           isList ? RowQuery() : RowQuery{.lastNumber = mostRowsRead});
  // A list may have one fault for each of its samples, which is no further evidence on the bits.
  std::set<Location> seen;
  std::erase_if(found, [&](Location bit) { return isList && !seen.insert(bit).second; });
  const std::int64_t wanted = count.value_or(
      isList ? std::ssize(found) : std::clamp<std::int64_t>(std::ssize(found), 1, usualFaults));

  if (isList && wanted < std::ssize(found)) {  // a list may be sorted
    for (const std::int64_t place :
         RandomStream(seed, RandomStream::Purpose::BlockOrder, 0).permutation(std::ssize(found)) |
             std::views::take(wanted))
      bits.push_back(found[place]);
  } else if (isList || campaign.settings.text("study.sampling") == "uniform") {
    bits.assign_range(found | std::views::take(wanted));
  }
  stored = std::ssize(bits);

  // Other samplings favour some cells, but are uniform within each. So the cell is drawn here.
  std::map<Location, std::deque<std::uint32_t>> unused;
  for (const Location bit : found | std::views::take(stored > 0 ? 0 : found.size()))
    unused[{.target = bit.target, .bit = bit.bit}].push_back(bit.element);
  while (std::ssize(bits) < wanted) {
    RandomStream random(seed, RandomStream::Purpose::Safety, bits.size());
    Location& bit = bits.emplace_back(memory.anyBit(random));
    std::deque<std::uint32_t>& elements = unused[{.target = bit.target, .bit = bit.bit}];
    if (elements.empty()) continue;
    bit.element = elements.front();
    elements.pop_front();
    ++stored;
  }
}

}  // namespace seula
