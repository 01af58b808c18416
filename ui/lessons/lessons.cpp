#include "ui/lessons/lessons.h"

#include "core/support/language.h"

namespace seula {
namespace {

Lesson aBitFlips() {
  const auto at = [](std::optional<int> bit, bool searches = false) {
    return Cue{.probe = Cue::Flip{bit, searches}};
  };
  return {Text::tr("A bit flips"),
          {{Text::tr("This network sorts pictures of clothes. Each weight is a word of 32 bits; here is the "
                     "first one. The curve "
                     "shows the logits for one picture, and the band what is usual for its class."),
            "cnn",
            {},
            at({})},
           {Text::tr("Bit 12 has flipped, low in the fraction. The weight moves in its fourth digit, and the "
                     "answer stays. Most "
                     "flips are like this. Click other bits to try them."),
            "cnn",
            {},
            at(12)},
           {Text::tr("Bit 30 is the top of the exponent. It turns a small weight into one of astronomical "
                     "size, and the logits "
                     "follow."),
            "cnn",
            {},
            at(30)},
           {Text::tr("Seula now tries random flips on this picture, and shows one that changes the answer. "
                     "The logits leave the "
                     "band of their class. Below the bits you can read how rare such a flip is."),
            "cnn",
            {},
            at({}, true)}}};
}

Lesson layersDiffer() {
  const QVariantMap floats{{"study.trials", 80'000}, {"data.limit", 1000}};
  QVariantMap integers = floats;
  integers["faults.format"] = "int8";
  return {Text::tr("Layers differ"),
          {{Text::tr("80,000 flips, each replayed on one picture. A cell is one bit position of one layer, "
                     "and its colour says how "
                     "often a flip there changes the answer. Click a cell to see its trials."),
            "cnn", floats},
           {Text::tr("By bit, one position causes almost all failures: the top of the exponent. The low bits "
                     "of the fraction cause "
                     "none that these trials could see."),
            "cnn",
            floats,
            {.figure = "bits"}},
           {Text::tr("By layer, the rates differ less than the sizes do. The ranking shows each layer's "
                     "share of all failures, which "
                     "is what protection should follow."),
            "cnn",
            floats,
            {.figure = "layers"}},
           {Text::tr("The same network in INT8 has no exponent, so no flip can make a weight huge. Failures "
                     "are far rarer, and the "
                     "small first layer stands out."),
            "cnn",
            integers,
            {.figure = "layers"}}}};
}

Lesson detectIt() {
  const QVariantMap small{
      {"study.rows", 3000}, {"study.folds", 3}, {"study.epochs", 20}, {"data.limit", 1000}};
  const auto at = [](Threshold::Kind kind, double value) { return Cue{.threshold = Threshold{kind, value}}; };
  using enum Threshold::Kind;
  return {Text::tr("Detect it"),
          {{Text::tr("A small supervisor learns from examples to tell when a flip has changed the answer. "
                     "Its ROC stands beside "
                     "those of three plain detectors: the closer to the top left, the better."),
            "supervisor", small, at(FalseAlarms, 0.01)},
           {Text::tr("A low threshold catches nearly every error, but also raises the alarm on many pictures "
                     "that are fine. At ten "
                     "inferences a second, each percent is 360 false alarms an hour."),
            "supervisor", small, at(Score, -3)},
           {Text::tr("A high threshold is quiet, and lets errors through. Drag the line in the chart to find "
                     "your own balance."),
            "supervisor", small, at(Score, 3)}}};
}

Lesson protectIt() {
  const auto sweep = [](const QString& name, QVariantMap protection) {
    protection.insert({{"name", name},
                       {"study.draws", 60},
                       {"study.layer_draws", 0},
                       {"data.limit", 200},
                       {"study.ber", QVariantList{1e-7, 1e-6, 1e-5, 1e-4, 1e-3, 1e-2}}});
    return protection;
  };
  return {
      Text::tr("Protect it"),
      {{Text::tr("Now many bits flip at once. As the bit error rate rises, the accuracy falls to nothing: a "
                 "few flips in the "
                 "exponents are enough."),
        "sweep", sweep(Text::tr("Unprotected"), {})},
       {Text::tr("Only bit 30 of each weight is now kept three times, which takes 6% more memory. The "
                 "network stands a far "
                 "higher rate."),
        "sweep",
        sweep(Text::tr("TMR on bit 30"), {{"protection.code", "tmr"}, {"protection.bits", QVariantList{30}}}),
        {},
        true},
       {Text::tr("SEC-DED guards all bits for 12.5% more memory, but fails once two bits of a codeword flip. "
                 "Protecting the "
                 "right bits can do as much for less."),
        "sweep",
        sweep(Text::tr("SEC-DED"), {{"protection.code", "sec-ded"}}),
        {},
        true}}};
}

Lesson lowerTheVoltage() {
  const auto array = [](const QVariantList& mitigations) {
    return QVariantMap{{"study.chips", 3},
                       {"study.samples", 128},
                       {"study.frequencies", QVariantList{1, 2, 3, 4}},
                       {"study.mitigations", mitigations}};
  };
  const QVariantList all{"none", "te-drop", "mrff", "boost"};
  return {Text::tr("Lower the voltage"),
          {{Text::tr("The perceptron runs on a simulated array near the threshold voltage. With a faster "
                     "clock, results come too "
                     "late, and the accuracy collapses."),
            "near-threshold", array({"none"})},
           {Text::tr("Lowering the voltage at a fixed clock does the same, since the gates get slower. It is "
                     "what saves the energy."),
            "near-threshold",
            array({"none"}),
            {.figure = "voltage"}},
           {Text::tr("Three remedies detect late results and drop, delay or speed up what follows. See how "
                     "much further each lets "
                     "the voltage fall."),
            "near-threshold",
            array(all),
            {.figure = "voltage"}},
           {Text::tr("Each remedy costs energy of its own. The front joins the points that nothing beats in "
                     "both accuracy and "
                     "energy."),
            "near-threshold",
            array(all),
            {.figure = "front"}}}};
}

std::vector<Lesson> allLessons() {
  return {aBitFlips(), layersDiffer(), detectIt(), protectIt(), lowerTheVoltage()};
}

}  // namespace

const std::vector<Lesson>& lessons() { return inLanguage<allLessons>(); }

}  // namespace seula
