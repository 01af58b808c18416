#include "core/studies/near_threshold/near_threshold_state.h"

#include <set>

#include "core/support/messages.h"

namespace seula {

const TriedDesign* TuningState::best(std::optional<Origin> origin) const {
  const TriedDesign* found = nullptr;
  for (const TriedDesign& candidate : candidates) {
    if (candidate.origin == origin.value_or(candidate.origin) && (!found || candidate.score < found->score))
      found = &candidate;
  }
  return found;
}

NearThresholdBrief::NearThresholdBrief(const Settings& settings)
    : tunes(settings.text("study.network") == "tuned"),
      voltage(settings.number("study.voltage")),
      triesAllPairs(settings.text("study.pairs") == "every"),
      chips(settings.integer("study.chips")),
      tunedFor{voltage, settings.number("tuning.frequency"),
               mitigationNamed(settings.text("tuning.mitigation"))} {
  frequencies.assign_range(std::set(std::from_range, settings.numbers("study.frequencies")));
  voltages.assign_range(std::set(std::from_range, settings.numbers("study.voltages")) | std::views::reverse);
  std::erase(voltages, voltage);
  for (const QString& name : mitigationNames) {
    if (settings.texts("study.mitigations").contains(name)) mitigations.push_back(mitigationNamed(name));
  }
  if (frequencies.empty()) fail(Text::tr("study.frequencies needs one frequency at least."));
  if (mitigations.empty())
    fail(Text::tr("study.mitigations needs one at least of: %1."), mitigationNames.join(", "));
}

std::vector<PointState> NearThresholdBrief::points(std::size_t lead) const {
  using enum PointState::Use;
  std::vector<PointState> all;
  const auto add = [&](PointState::Use use, std::size_t network, double atVoltage, double frequency) {
    for (const Mitigation mitigation : mitigations)
      all.push_back({use, network, {atVoltage, frequency, mitigation}});
  };
  for (const double frequency : frequencies) add(Frequencies, lead, voltage, frequency);
  for (const double frequency : frequencies | std::views::take(triesAllPairs ? frequencies.size() : 1)) {
    for (const double other : voltages) add(Voltages, lead, other, frequency);
  }
  for (qsizetype network = 0; tunes && network < originNames.size(); ++network)
    add(Comparison, network, voltage, tunedFor.frequency);
  return all;
}

}  // namespace seula
