#include "core/studies/shared/fault_table.h"

#include <algorithm>
#include <bit>

#include "core/graph/layer_outputs.h"
#include "core/store/store.h"
#include "core/studies/shared/fault_space.h"
#include "core/studies/shared/stored_faults.h"
#include "core/studies/shared/tally.h"
#include "core/support/messages.h"

namespace seula {
namespace {

void writeFaults(const StoredCampaign& campaign, const RowSink& sink) {
  const auto parsed = nlohmann::json::parse(campaign.state);
  const Tally tally = parsed.at("tally");
  const UpsetSource source = upsetSourceFor(campaign.settings, tally.targetInfos());
  const bool oneSampleEach = parsed.value("oneSampleEach", true);
  QStringList columns{"layer",    "index",  "bit",       "trials",      "top1_changed", "non_finite",
                      "failures", "masked", "parameter", "word_before", "word_after",   "weight"};
  if (oneSampleEach) columns << "sample";
  columns << "fault_set" << addressColumns;
  if (!tally.onlyFlips) columns << "mask";
  sink(Row(columns.begin(), columns.end()));

  campaign.store.visitRows(campaign.id, {}, [&](const FaultRow& row) {
    const auto count = [&](auto matches) -> std::int64_t {
      return std::ranges::count_if(row.outcomes, matches);
    };
    for (const Fault& fault : row.faults) {
      const auto target = std::ranges::find(tally.targets, fault.parameter, &TargetTally::parameter);
      const Word mask = fault.before ^ fault.after;
      const auto struck = static_cast<int>(Tally::bitOf(row));
      Row fields{asText(layerName(target->name)),
                 target->indexText(fault.element),
                 std::int64_t{struck},
                 std::ssize(row.outcomes),
                 count(changesTop1),
                 count(isNonFinite),
                 count(isFailure),
                 count([](Outcome outcome) { return outcome == Outcome::Masked; }),
                 asText(target->name),
                 target->wordText(fault.before),
                 target->wordText(fault.after),
                 row.weight};
      if (oneSampleEach) fields.emplace_back(row.firstSample);
      fields.emplace_back(row.number);
      fields.append_range(
          addressFields(source.layout(), {static_cast<std::uint32_t>(target - tally.targets.begin()),
                                          fault.element, mask == 0 ? struck : std::countr_zero(mask)}));
      if (!tally.onlyFlips) fields.emplace_back(target->wordText(mask));
      sink(fields);
    }
  });
}

}  // namespace

LongTable faultTable() { return {"faults", writeFaults}; }

std::unique_ptr<TrialReader> readTalliedTrials(const Settings& /*settings*/, const std::string& state) {
  return std::make_unique<StoredFaults>(nlohmann::json::parse(state).at("tally").get<Tally>().targetInfos());
}

}  // namespace seula
