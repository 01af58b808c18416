#include "core/studies/protection/protection_report.h"

#include <QHash>
#include <bit>

#include "core/results/wording.h"
#include "core/studies/protection/agent_report.h"
#include "core/support/language.h"
#include "core/support/messages.h"

namespace seula {
namespace {

using Stage = ProtectionState::Stage;
using Use = Scheme::Use;

/// An evaluation with faults in all layers that has draws.
struct Measured {
  const Scheme* scheme = nullptr;
  double ber = 0;
  std::int64_t draws = 0;
  Estimate accuracy;
  double deviation = 0;
};

/// A scheme has one colour in all figures.
Series seriesFor(const QString& name) {
  static const QHash<QString, int> colours{{"best", 0},    {"msb", 1},    {"agent", 2},   {"top-k", 3},
                                           {"hamming", 4}, {"custom", 5}, {"sec-ded", 0}, {"bch", 1},
                                           {"parity", 2},  {"tmr", 3}};
  return {.name = schemeTitle(name),
          .look = name == "none" ? Series::Look::Guide : Series::Look::Line,
          .colour = colours.value(name)};
}

class ProtectionReport {
 public:
  ProtectionReport(const Settings& settings, const ProtectionState& state)
      : brief_(settings),
        state_(state),
        agents_(brief_, state),
        confidence_(settings.number("study.confidence")),
        faultFree_(state.faultFreeAccuracy()),
        choice_(state.maskChoice()) {
    for (const Evaluation& evaluation : state.evaluations | std::views::drop(1)) {
      if (evaluation.layer == Evaluation::everywhere && !evaluation.draws.empty())
        measured_.push_back(measure(evaluation));
    }
    std::ranges::stable_sort(measured_, {}, &Measured::ber);
    for (const char* name : {"custom", "best", "agent", "agent-uncut", "msb", "top-k"}) {
      if (const Scheme* scheme = schemeNamed(name))
        choice_.schemes.push_back({name, asText(scheme->code), scheme->masks});
    }
  }

  Results results() const {
    Results results{.finding = finding(),
                    .summary = summary(),
                    .tables = {schemeTable()},
                    .figures = figures(),
                    .caveats = agents_.caveats()};
    results.summary.append_range(agents_.summary());
    results.tables.append_range(agents_.tables());
    results.tables.insert(results.tables.end(),
                          {maskTable(), pointTable("curves", false), pointTable("front", true)});
    if (!choice_.schemes.empty()) results.masks = choice_;
    return results;
  }

 private:
  Measured measure(const Evaluation& evaluation) const {
    Measured measured{&state_.schemes[evaluation.scheme], evaluation.ber, std::ssize(evaluation.draws)};
    std::vector<Share> shares;
    shares.reserve(evaluation.draws.size());
    for (const Answers& draw : evaluation.draws) shares.push_back({draw.accuracyScaledTo(faultFree_)});
    measured.accuracy = meanOfShares(shares, confidence_);
    measured.deviation =
        sampleDeviation(shares | std::views::transform(&Share::value) | std::ranges::to<std::vector>());
    return measured;
  }

  const Scheme* schemeNamed(const QString& name) const {
    const auto found = std::ranges::find_if(state_.schemes, [&](const Scheme& each) {
      return each.use != Use::Front && asText(each.name) == name;
    });
    return found == state_.schemes.end() ? nullptr : &*found;
  }
  /// At the rate that the masks are for; null until it has draws.
  const Measured* resultOf(const Scheme* scheme) const {
    const auto found = std::ranges::find_if(
        measured_, [&](const Measured& each) { return each.scheme == scheme && each.ber == brief_.ber; });
    return found == measured_.end() ? nullptr : &*found;
  }
  const Measured* lead() const {
    return choice_.schemes.empty() ? nullptr : resultOf(schemeNamed(choice_.schemes.front().name));
  }
  double redundancyOf(const Scheme& scheme) const {
    return static_cast<double>(scheme.checkBits) / static_cast<double>(state_.dataBits());
  }
  QString bitsText(const Scheme& scheme) const {
    return numberLocale().toString(choice_.bitsPerWeight(scheme.masks), 'g', 3);
  }

  QString finding() const {
    if (state_.stage == Stage::Survey) return Text::tr("Measuring how each layer takes faults.");
    if (state_.stage < Stage::Evaluation) {
      return filled(
          Text::tr("The agent has chosen the masks of %1 of %2 layers."),
          std::ranges::count_if(state_.layers, [](const LayerState& layer) { return layer.chosen().isDone; }),
          state_.layers.size());
    }
    const Measured* top = resultOf(schemeNamed("msb"));
    if (!lead() || !top)
      return Text::tr("Trying the schemes on images and faults that the search never saw.");
    const Scheme& scheme = *lead()->scheme;
    const QString protection = scheme.code == "ideal"
                                   ? Text::tr("ideal protection")
                                   : filled(Text::tr("%1, %2 more memory"), schemeTitle(asText(scheme.code)),
                                            percentText(redundancyOf(scheme)));
    const QString finding = filled(
        Text::tr("%1 at a BER of %2, with %3 protected bits a weight (%4): %5 accuracy (%6 interval: %7), "
                 "against %8 for the top bits at %9"),
        schemeTitle(asText(scheme.name)), berText(brief_.ber), bitsText(scheme), protection,
        percentText(lead()->accuracy.value), confidenceText(confidence_), intervalText(lead()->accuracy),
        percentText(top->accuracy.value),
        filled(Text::tr("%1 bits, and %2 without faults."), bitsText(*top->scheme), percentText(faultFree_)));
    return provisionalUnless(state_.stage == Stage::Complete, finding);
  }

  Summary summary() const {
    using Value = Summary::value_type::second_type;
    const Measured* own = lead();
    return {{"scheme", own ? Field(asText(own->scheme->name)) : Field()},
            {"accuracy", own ? Value(own->accuracy) : Value()},
            {"fault_free_accuracy", numberField(faultFree_)},
            {"bits_per_weight", own ? Field(choice_.bitsPerWeight(own->scheme->masks)) : Field()},
            {"redundancy", own ? Field(redundancyOf(*own->scheme)) : Field()},
            {"code", brief_.code},
            {"ber", brief_.ber},
            {"confidence", confidence_},
            {"search_samples", state_.searchSamples},
            {"held_out", state_.samples - state_.searchSamples},
            {"saturated", state_.saturated}};
  }

  Row rowOf(const Measured& each) const {
    const Scheme& scheme = *each.scheme;
    return {asText(scheme.name),
            choice_.bitsPerWeight(scheme.masks),
            redundancyOf(scheme),
            each.accuracy.value,
            each.accuracy.low,
            each.accuracy.high,
            numberField(100 * (faultFree_ - each.accuracy.value) / faultFree_),
            each.deviation,
            asText(scheme.name == "none" ? scheme.name : scheme.code),
            each.draws};
  }
  static QStringList columns() {
    return {"scheme", "bits_per_weight", "redundancy", "accuracy", "low",
            "high",   "sdc_ratio",       "deviation",  "code",     "draws"};
  }

  Table schemeTable() const {
    Table table{"schemes", columns()};
    for (const Measured& each : measured_) {
      if (each.scheme->use != Use::Front && each.ber == brief_.ber) table.rows.push_back(rowOf(each));
    }
    return table;
  }

  Table pointTable(const QString& name, bool ofFront) const {
    Table table{name, columns() << "ber"};
    for (const Measured& each : measured_) {
      if ((each.scheme->use == Use::Front) == ofFront)
        table.rows.emplace_back(rowOf(each)).emplace_back(each.ber);
    }
    return table;
  }

  Table maskTable() const {
    Table table{"masks", {"scheme", "parameter", "mask", "bits", "values"}};
    for (const SchemeMasks& scheme : choice_.schemes) {
      for (const auto& [layer, mask] : std::views::zip(choice_.layers, scheme.masks))
        table.rows.push_back({scheme.name, layer.name, hexText(mask, layer.bits),
                              std::int64_t{std::popcount(mask)}, layer.values});
    }
    return table;
  }

  QString noteOnCode() const {
    return brief_.code == "ideal" ? Text::tr("Masks have ideal protection: their bits never flip.")
                                  : QString();
  }

  Curves againstRate(const QStringList& names) const {
    Curves curves{{Text::tr("Bit error rate"), Scale::Logarithmic},
                  {Text::tr("Accuracy"), Scale::Percent, Range{0, 1}}};
    for (const QString& name : names) {
      if (!schemeNamed(name)) continue;
      Series& series = curves.series.emplace_back(seriesFor(name));
      for (const Measured& each : measured_) {
        if (each.scheme == schemeNamed(name)) series.points << QPointF(each.ber, each.accuracy.value);
      }
    }
    return curves;
  }

  Curves front() const {
    Curves curves{.x = {Text::tr("Extra memory"), Scale::Percent},
                  .y = {Text::tr("Accuracy"), Scale::Percent, Range{0, 1}},
                  .note = noteOnCode()};
    if (!curves.note.isEmpty()) curves.note += ' ' + Text::tr("Each counts as one extra bit.");
    for (const char* name : {"best", "msb", "agent", "custom"}) {
      if (!schemeNamed(name)) continue;
      const bool isCurve = std::string_view(name) != "custom";
      std::map<double, double> points;  // a scheme of the table comes first, and has more draws
      for (const Measured& each : measured_) {
        if (each.ber == brief_.ber &&
            (each.scheme->name.starts_with(name) || (isCurve && each.scheme->name == "none")))
          points.emplace(redundancyOf(*each.scheme), each.accuracy.value);
      }
      Series& series = curves.series.emplace_back(seriesFor(name));
      if (!isCurve) series.look = Series::Look::Bold;
      for (const auto& [redundancy, accuracy] : points) series.points << QPointF(redundancy, accuracy);
    }
    return curves;
  }

  // While the agent learns, its episodes lead.
  std::vector<Figure> figures() const {
    std::vector<Figure> figures = agents_.figures();
    if (choice_.schemes.empty()) {
      if (brief_.wantsAgent) figures[1].standsBeside = true;
      return figures;
    }
    Curves schemes = againstRate({"custom", "best", "agent", "msb", "top-k", "hamming", "none"});
    schemes.isComparable = true;
    schemes.note = noteOnCode();
    std::vector<Figure> leading{{"accuracy", Text::tr("Accuracy under faults"), schemes},
                                choice_.figureOf(choice_.schemes.front())};
    if (brief_.wantsBest)
      leading.insert(
          leading.begin(),
          {"front", filled(Text::tr("Accuracy for the memory, at a BER of %1"), berText(brief_.ber)),
           front()});
    leading.push_back({"codes", Text::tr("Real codes on whole words"),
                       againstRate({"hamming", "sec-ded", "bch", "parity", "tmr", "none"})});
    leading.append_range(figures);
    return leading;
  }

  ProtectionBrief brief_;
  const ProtectionState& state_;
  AgentReport agents_;
  double confidence_;
  double faultFree_;
  MaskChoice choice_;
  std::vector<Measured> measured_;  // by rate
};

}  // namespace

Results describeProtection(const Settings& settings, const std::string& state) {
  return ProtectionReport(settings, parseState<ProtectionState>(state)).results();
}

}  // namespace seula
