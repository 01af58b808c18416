#include "core/studies/inspector/inspection_figures.h"

#include <bit>
#include <numeric>
#include <ranges>
#include <set>

#include "core/results/wording.h"
#include "core/studies/shared/picture.h"
#include "core/support/language.h"
#include "core/support/messages.h"

namespace seula {
namespace {

constexpr std::size_t mostClassesShown = 20;
constexpr std::size_t classesThatMatter = 14;  // if there are more than that

/// The classes by falling score, with NaN last.
std::vector<std::int64_t> ranked(const auto& scores) {
  auto classes = std::views::iota(std::int64_t{0}, std::ssize(scores)) | std::ranges::to<std::vector>();
  std::ranges::stable_sort(classes, std::greater{}, [&](std::int64_t label) {
    return std::isnan(scores[label]) ? -HUGE_VAL : double{scores[label]};
  });
  return classes;
}

double cosine(const std::vector<double>& one, const std::vector<double>& other) {
  const auto dot = [](const auto& left, const auto& right) {
    return std::inner_product(left.begin(), left.end(), right.begin(), 0.0);
  };
  return dot(one, other) / std::sqrt(dot(one, one) * dot(other, other));
}

/// Among magnitudes, whose bits sort as they do, with NaN on top.
std::int32_t countAbove(const at::Tensor& magnitudes, float limit) {
  const auto* bits = static_cast<const std::int32_t*>(magnitudes.const_data_ptr());
  const auto limitBits = std::bit_cast<std::int32_t>(limit);
  const std::int64_t size = magnitudes.numel();
  std::int32_t count = 0;
#pragma omp simd reduction(+ : count)
  for (std::int64_t index = 0; index < size; ++index)
    count += static_cast<std::int32_t>(bits[index] > limitBits);
  return count;
}

/// For each threshold, how many of the values have moved further; last, how many are not finite.
std::vector<double> movedShares(const InspectedTrial::Layer& layer, std::span<const float> thresholds) {
  const auto count = static_cast<double>(layer.faultFree.numel());
  const auto unit = static_cast<float>(layer.faultFree.norm().item<double>() / std::sqrt(count));
  const at::Tensor moved = layer.faulty.sub(layer.faultFree).abs_();
  std::vector<double> shares;
  for (const float threshold : thresholds) shares.push_back(countAbove(moved, threshold * unit) / count);
  shares.push_back(countAbove(moved, std::numeric_limits<float>::max()) / count);
  return shares;
}

class TrialReport {
 public:
  TrialReport(const InspectedTrial& trial, const ClassProfiles& profiles,
              const std::vector<std::string>& classNames)
      : trial_(trial),
        profiles_(profiles),
        names_(classNames),
        outcome_(classify(trial.faultFree, trial.faulty)),
        faultFreeAnswer_(top1(trial.faultFree)),
        trueClass_(trial.label.value_or(faultFreeAnswer_)),
        answer_(isNonFinite(outcome_) ? trueClass_ : top1(trial.faulty)),
        shown_(shownClasses()) {}

  Results results() const {
    return {
        .finding = finding(),
        .figures = {logitFigure(), spreadFigure(),
                    relationFigure(inspectorFigures[2], Text::tr("Class relations, from feature centroids"),
                                   &ClassProfile::featureSums),
                    relationFigure(inspectorFigures[3], Text::tr("Class relations, from mean logits"),
                                   &ClassProfile::logitSums)}};
  }

 private:
  QString nameOf(std::int64_t label) const { return asText(names_[label]); }
  const ClassProfile* profileOf(std::int64_t label) const {
    const auto found = profiles_.byClass.find(label);
    return found == profiles_.byClass.end() ? nullptr : &found->second;
  }

  /// All, or the two classes and those that lead any of the curves.
  std::vector<std::int64_t> shownClasses() const {
    std::vector<std::vector<std::int64_t>> rankings{ranked(trial_.faultFree), ranked(trial_.faulty)};
    for (const std::int64_t label : {trueClass_, answer_}) {
      if (const ClassProfile* profile = profileOf(label)) rankings.push_back(ranked(profile->logitSums));
    }
    const std::size_t wanted = names_.size() <= mostClassesShown ? names_.size() : classesThatMatter;
    std::set<std::int64_t> shown{trueClass_, answer_};
    for (std::size_t turn = 0; shown.size() < wanted; ++turn)
      shown.insert(rankings[turn % rankings.size()][turn / rankings.size()]);
    return {shown.begin(), shown.end()};
  }

  Axis classAxis(const QString& title) const {
    Axis axis{title};
    for (const std::int64_t label : shown_) axis.labels << nameOf(label);
    return axis;
  }

  QString finding() const {
    const QString before = nameOf(faultFreeAnswer_);
    if (trial_.faultyWords == 0) return filled(Text::tr("Without faults, the answer is \"%1\"."), before);
    const QString faults = trial_.faultyWords == 1
                               ? Text::tr("1 faulty word")
                               : filled(Text::tr("%1 faulty words"), countText(trial_.faultyWords));
    if (outcome_ == Outcome::Masked)
      return filled(Text::tr("Masked: with %1, the logits are the same, and the answer stays \"%2\"."),
                    faults, before);
    if (outcome_ == Outcome::Benign)
      return filled(Text::tr("Benign: with %1, the logits move, and the answer stays \"%2\"."), faults,
                    before);
    if (isNonFinite(outcome_))
      return filled(Text::tr("Non-finite: with %1, there is no answer. It was \"%2\"."), faults, before);
    return filled(Text::tr(R"(Critical: with %1, the answer changes from "%2" to "%3".)"), faults, before,
                  nameOf(answer_));
  }

  Series classSeries(std::int64_t label, const QString& role, int colour) const {
    const ClassProfile* profile = profileOf(label);
    if (!profile) {
      const QString reason = profiles_.isComplete ? Text::tr("no samples") : Text::tr("not measured yet");
      return {filled(Text::tr("%1 \"%2\": %3"), role, nameOf(label), reason)};
    }
    const auto count = static_cast<double>(profile->samples);
    Series series{
        .name = filled(Text::tr("%1 \"%2\" (n = %3)"), role, nameOf(label), countText(profile->samples)),
        .colour = colour};
    for (const std::int64_t logit : shown_) {
      const double mean = profile->logitSums[logit] / count;
      const double deviation =
          count < 2
              ? 0
              : std::sqrt(std::max(0.0, (profile->logitSquares[logit] - count * mean * mean) / (count - 1)));
      series.points << QPointF(static_cast<double>(series.points.size()), mean);
      series.band.push_back({mean - deviation, mean + deviation});
    }
    return series;
  }

  Series logitSeries(Series series, std::span<const float> logits) const {
    for (const auto [position, label] : shown_ | std::views::enumerate) {
      if (std::isfinite(logits[label]))
        series.points << QPointF(static_cast<double>(position), logits[label]);
    }
    return series;
  }

  Figure logitFigure() const {
    const QString xTitle = shown_.size() < names_.size() ? filled(Text::tr("Class (%1 of %2)"), shown_.size(),
                                                                  countText(std::ssize(names_)))
                                                         : Text::tr("Class");
    Curves curves{.x = {.title = xTitle, .labels = classAxis({}).labels},
                  .y = {Text::tr("Logit")},
                  .bandMeaning = Text::tr("Bands are one standard deviation about the mean of a class.")};
    curves.series.push_back(
        classSeries(trueClass_, trial_.label ? Text::tr("True class") : Text::tr("Fault-free answer"), 0));
    if (answer_ != trueClass_) curves.series.push_back(classSeries(answer_, Text::tr("Predicted class"), 2));
    curves.series.push_back(logitSeries({.name = Text::tr("Fault-free"), .colour = 5}, trial_.faultFree));

    // Faulty logits may stretch the axis, but not so far that they flatten the classes.
    Range usual{HUGE_VAL, -HUGE_VAL};
    const auto widen = [](Range& range, double value) {
      range = {std::min(range.low, value), std::max(range.high, value)};
    };
    for (const Series& series : curves.series) {
      for (const QPointF& point : series.points) widen(usual, point.y());
      for (const Range& band : series.band) {
        widen(usual, band.low);
        widen(usual, band.high);
      }
    }
    Range range = usual;
    if (trial_.faultyWords > 0) {
      curves.series.push_back(
          logitSeries({.name = Text::tr("Faulty"), .look = Series::Look::Bold, .colour = 4}, trial_.faulty));
      const double reach = usual.high - usual.low;
      double farthest = 0;
      for (const QPointF& point : curves.series.back().points) {
        const bool fits = point.y() >= usual.low - reach && point.y() <= usual.high + reach;
        widen(range, fits ? point.y() : std::clamp(point.y(), usual.low - reach / 5, usual.high + reach / 5));
        if (!fits && std::abs(point.y()) > std::abs(farthest)) farthest = point.y();
      }
      curves.note = noteOn(farthest);
    }
    curves.y.range = range;
    return {inspectorFigures[0], Text::tr("Logits, over their classes' mean ± standard deviation"), curves,
            picture()};
  }

  QString noteOn(double farthest) const {
    QStringList notes;
    if (farthest != 0)
      notes << filled(Text::tr("Triangles lie beyond the axis, as far as %1."),
                      numberLocale().toString(farthest, 'g', 3));
    if (const auto count =
            std::ranges::count_if(trial_.faulty, [](float logit) { return !std::isfinite(logit); });
        count > 0)
      notes << filled(Text::tr("Faulty logits that are NaN or infinite, and not drawn: %1 of %2."),
                      countText(count), countText(std::ssize(names_)));
    return notes.join(' ');
  }

  Picture picture() const {
    const QString caption =
        trial_.label ? filled(Text::tr("Sample %1\nTrue class: %2"), trial_.sample, nameOf(trueClass_))
                     : filled(Text::tr("Sample %1"), trial_.sample);
    return pictureOf(trial_.image, caption);
  }

  Figure spreadFigure() const {
    constexpr std::array thresholds{0.0F, 1e-4F, 1e-2F, 1e-1F, 1.0F, 1e1F, 1e3F, 1e6F};
    Matrix matrix{
        .rows = {Text::tr("Layer")},
        .columns = {Text::tr("Moved by more than (in root mean squares of the layer's fault-free output)"),
                    {"0", "1e-4", amountText(0.01), amountText(0.1), "1", "10", "1e3", "1e6",
                     Text::tr("NaN, Inf")}},
        .valueTitle = Text::tr("Share of values"),
        .holdsShares = true};
    for (const InspectedTrial::Layer& layer : trial_.layers) {
      matrix.rows.labels << asText(layer.name);
      matrix.values.append_range(movedShares(layer, thresholds));
    }
    return {inspectorFigures[1], Text::tr("How far the error has spread"), matrix};
  }

  Figure relationFigure(const QString& name, const QString& title,
                        std::vector<double> ClassProfile::* sums) const {
    Matrix matrix{classAxis(Text::tr("Class")), classAxis(Text::tr("Other class")),
                  Text::tr("Cosine similarity")};
    for (const auto [row, column] : std::views::cartesian_product(shown_, shown_)) {
      const ClassProfile* one = profileOf(row);
      const ClassProfile* other = profileOf(column);
      matrix.values.push_back(one && other ? cosine(one->*sums, other->*sums) : std::nan(""));
    }
    return {name, title, matrix};
  }

  const InspectedTrial& trial_;
  const ClassProfiles& profiles_;
  const std::vector<std::string>& names_;
  Outcome outcome_;
  std::int64_t faultFreeAnswer_;
  std::int64_t trueClass_;
  std::int64_t answer_;  // the true class if there is none
  std::vector<std::int64_t> shown_;
};

}  // namespace

Results describeTrial(const InspectedTrial& trial, const ClassProfiles& profiles,
                      const std::vector<std::string>& classNames) {
  return TrialReport(trial, profiles, classNames).results();
}

}  // namespace seula
