#include "core/results/wording.h"
#include "core/studies/safety/danger.h"
#include "core/studies/safety/safety_report.h"
#include "core/support/messages.h"

namespace seula {
namespace {

QString rateAssumption(const Settings& settings, const Operation& operation) {
  QString source = settings.text("study.rate_source").simplified();
  if (source.isEmpty())
    source = UpsetRate::of(settings) ? Text::tr("not given") : Text::tr("none, a typical figure stands in");
  QString rate = filled(Text::tr("%1 FIT/Mbit"), amountText(operation.rate.fitPerMbit));
  if (settings.has("study.cross_section")) {
    rate =
        filled(Text::tr("%1, from %2 cm² a bit at a flux of %3 a cm² and hour"), rate,
               amountText(settings.number("study.cross_section")), amountText(settings.number("study.flux")));
  }
  if (settings.has("study.upsets_per_bit_day"))
    rate = filled(Text::tr("%1, from %2 upsets a bit and day"), rate,
                  amountText(settings.number("study.upsets_per_bit_day")));
  return filled(Text::tr("The upset rate is %1, uncertain by %2, and the same for every bit. Source: %3."),
                rate, confidenceText(operation.rateUncertainty), source);
}

QString cellAssumption(const Settings& settings, const Operation& operation) {
  if (operation.cellShares.size() == 1) return Text::tr("Every upset flips one cell.");
  QStringList shares;
  for (const auto [position, share] : operation.cellShares | std::views::enumerate)
    shares << filled("%1: %2", position + 1, confidenceText(share));
  return filled(Text::tr("The rate counts upsets, each of some adjacent cells in a row (%1). Words "
                         "interleaved in a row: %2."),
                shares.join("; "), settings.integer("study.interleave"));
}

QString dataAssumption(const Settings& settings, const SafetyState& state, const Operation& operation) {
  const QString samples = countText(state.tally.samples);
  if (operation.outrunsData(state.tally.samples)) {
    return filled(
        Text::tr(
            "A fault meets more inputs than the %1 samples tried. The measured dangerous share is thus a "
            "lower bound, and "
            "upper ends take the inferences of a window times their rate of danger, or else all faults."),
        samples);
  }
  return filled(settings.text("study.data_covers_inputs") == "yes"
                    ? Text::tr("The user declares that the %1 samples cover the operating inputs.")
                    : Text::tr("The %1 samples are taken for a random sample of the operating inputs."),
                samples);
}

}  // namespace

QStringList safetyAssumptions(const Settings& settings, const SafetyState& state,
                              const Operation& operation) {
  QStringList all{
      rateAssumption(settings, operation),
      cellAssumption(settings, operation),
      filled(Text::tr("A fault stays until the next scrub or reload: up to %1 h, or %2 inferences. The BER "
                      "is then %3. "
                      "Faults are judged one at a time."),
             amountText(operation.rate.windowHours), amountText(operation.inferencesInWindow()),
             berText(operation.rate.bitErrorRate())),
      filled(Text::tr("Dangerous is %1. Logits that are not finite count as any wrong answer. The network's "
                      "own mistakes do not count."),
             Danger::wording(settings)),
      dataAssumption(settings, state, operation),
      filled(
          state.isListed
              ? Text::tr("%1 of the %2 faults are the list of campaign %3, which is taken for a uniform "
                         "sample of the bits.")
              : Text::tr("The %2 faults are a uniform sample of the bits; %1 of them come from campaign %3."),
          countText(state.storedFaults), countText(state.plannedFaults), settings.integer("study.campaign"))};
  if (state.designs.size() > 1) {
    all << (settings.text("study.uncorrectable") == "stop"
                ? Text::tr("An error that a decoder flags leads to a safe state.")
                : Text::tr("A word that a decoder flags but cannot correct is used all the same."))
        << Text::tr(
               "Check bits are upset like all others. Upsets that accumulate in a codeword beyond what it "
               "corrects all count as dangerous.");
  }
  if (settings.text("protection.activations") == "clamp")
    all << Text::tr("The network clamps its activations, also where it is called unprotected.");
  if (state.supervisorBits > 0)
    all << Text::tr(
        "The supervisor covers a fault only if it raises the alarm for every dangerous inference, and an "
        "alarm leads to a safe state in time.");
  all << filled(Text::tr("Included are %1 bits of parameters. Excluded are %2 further bits of them, "
                         "activations, code, logic, "
                         "the decoder and any supervisor, and permanent faults."),
                countText(state.bits), countText(state.otherBits))
      << Text::tr(
             "The formulas and targets come from secondary sources, not from the text of a standard. This is "
             "one element's "
             "contribution against a budget, and no assessment of a system.");
  return all;
}

}  // namespace seula
