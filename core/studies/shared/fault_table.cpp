#include "core/studies/shared/fault_table.h"

#include <algorithm>
#include <format>

#include "core/store/store.h"
#include "core/studies/shared/tally.h"
#include "core/support/messages.h"

namespace seula {
namespace {

void writeFaults(const Store& store, CampaignId id, const std::string& state, const RowSink& sink) {
  const auto parsed = nlohmann::json::parse(state);
  const Tally tally = parsed.at("tally");
  const bool oneSampleEach = parsed.value("oneSampleEach", true);
  QStringList columns{"layer",    "index",  "bit",       "trials",      "top1_changed", "non_finite",
                      "failures", "masked", "parameter", "word_before", "word_after",   "weight"};
  if (oneSampleEach) columns << "sample";
  sink(Row(columns.begin(), columns.end()));

  store.visitRows(id, [&](const FaultRow& row) {
    const TargetTally& target = tally.targetOf(row);
    const Fault& fault = row.faults.at(0);
    const auto count = [&](auto matches) -> std::int64_t {
      return std::ranges::count_if(row.outcomes, matches);
    };
    const auto hex = [&](Word word) {
      return asText(std::format("0x{:0{}X}", word, divideUp(std::ssize(target.byBit), 4)));
    };
    Row fields{layerName(target.name),
               asText("(" + shapeText(unravel(fault.element, target.shape), ", ") +
                      (target.shape.size() == 1 ? ",)" : ")")),
               Tally::bitOf(row),
               std::ssize(row.outcomes),
               count(changesTop1),
               count(isNonFinite),
               count(isFailure),
               count([](Outcome outcome) { return outcome == Outcome::Masked; }),
               asText(target.name),
               hex(fault.before),
               hex(fault.after),
               row.weight};
    if (oneSampleEach) fields.emplace_back(row.firstSample);
    sink(fields);
  });
}

}  // namespace

LongTable faultTable() { return {"faults", writeFaults}; }

QString layerName(const std::string& parameter) {
  constexpr std::string_view suffix = ".weight";
  return asText(parameter.ends_with(suffix) ? parameter.substr(0, parameter.size() - suffix.size())
                                            : parameter);
}

}  // namespace seula
