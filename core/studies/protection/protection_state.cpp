#include "core/studies/protection/protection_state.h"

#include <set>

#include "core/support/messages.h"

namespace seula {

std::int64_t ProtectionState::dataBits() const {
  std::int64_t bits = 0;
  for (const LayerState& layer : layers) bits += elementCount(targetOf(layer).shape) * targetOf(layer).bits();
  return bits;
}

double ProtectionState::faultFreeAccuracy() const {
  return evaluations.empty() || evaluations[0].draws.empty() ? std::nan("")
                                                             : evaluations[0].draws[0].accuracy();
}

MaskChoice ProtectionState::maskChoice() const {
  MaskChoice choice;
  for (const LayerState& layer : layers) {
    const TargetInfo& target = targetOf(layer);
    choice.layers.push_back({asText(target.name), target.bits(), elementCount(target.shape)});
  }
  return choice;
}

ProtectionBrief::ProtectionBrief(const Settings& settings)
    : code(settings.text("study.code")),
      wantsAgent(settings.text("study.search") == "both" || settings.text("study.search") == "agent"),
      wantsBest(settings.text("study.search") == "both" || settings.text("study.search") == "best"),
      wantsFresh(settings.text("study.transfer") != "on"),
      wantsTransfer(settings.text("study.transfer") != "off"),
      accuracy(settings.find<double>("study.accuracy")),
      loss(settings.number("study.loss")),
      deviation(settings.number("study.deviation")) {
  auto given = settings.numbers("study.ber") | std::ranges::to<std::set>();
  if (given.empty() || *given.rbegin() == 0) fail(Text::tr("study.ber needs a bit error rate above 0."));
  ber = *given.rbegin();
  if (given.size() == 1) {
    // Through the text, so that a tenth of 0.1 is 0.01.
    for (const double factor : {0.01, 0.1, 0.3, 0.5, 2.0})
      given.insert(asText(std::min(1.0, factor * ber)).toDouble());
  }
  given.erase(0);
  rates.assign_range(given);
  if (settings.has("study.bits_per_weight") && settings.has("study.redundancy"))
    fail(Text::tr("study.bits_per_weight and study.redundancy both set the budget. Leave one of them out."));
  if (!wantsAgent && !wantsBest && !settings.has("study.masks"))
    fail(Text::tr("Without a search, study.masks has to give the masks to evaluate."));
}

}  // namespace seula
