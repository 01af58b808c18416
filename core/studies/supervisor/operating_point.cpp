#include "core/studies/supervisor/operating_point.h"

namespace seula {
namespace {

using enum RowKind;

double share(std::int64_t part, std::int64_t whole) {
  return whole == 0 ? std::nan("") : static_cast<double>(part) / static_cast<double>(whole);
}

}  // namespace

Confusion& Confusion::operator+=(const Confusion& other) {
  tested += other.tested;
  flagged += other.flagged;
  return *this;
}

double Confusion::flaggedShare(RowKind kind) const { return share(flagged[kind], tested[kind]); }

double Confusion::accuracy() const {
  return share(flagged[Error] + tested.negatives() - flagged.negatives(), tested[Error] + tested.negatives());
}

double Confusion::falsePositiveRate() const { return share(flagged.negatives(), tested.negatives()); }

double Confusion::precision() const { return share(flagged[Error], flagged[Error] + flagged.negatives()); }

double Confusion::f2() const {
  return share(5 * flagged[Error], 4 * tested[Error] + flagged[Error] + flagged.negatives());
}

double Confusion::falseAlarmRate() const { return share(flagged.faultFree(), tested.faultFree()); }

double Confusion::precisionAt(double upsetShare, double errorRate) const {
  const double caught = upsetShare * errorRate * recall();
  return caught /
         (caught + upsetShare * (1 - errorRate) * flaggedShare(Silent) + (1 - upsetShare) * falseAlarmRate());
}

OperatingPoint::OperatingPoint(const SupervisorState& state, Threshold wanted, Threshold own,
                               const std::string& detector)
    : shown(wanted) {
  const bool isScore = wanted.kind == Threshold::Kind::Score;
  const std::vector<double>& known = isScore ? scoreSteps() : state.budgets;
  const auto nearest =
      std::ranges::min_element(known, {}, [&](double each) { return std::abs(each - wanted.value); });
  const bool isOwnScore = isScore && wanted == own;
  const std::size_t position = isOwnScore ? known.size() : nearest - known.begin();
  if (!isOwnScore) shown.value = *nearest;
  for (const auto [number, fold] : state.folds | std::views::enumerate) {
    if (fold.epochs.empty()) continue;
    const DetectorResult& result = fold.detectors.at(detector);
    const Alarms& alarms = (isScore ? fold.scores : result.budgets).at(position);
    pooled += folds.emplace_back(number, &result, alarms.threshold, Confusion{fold.tested, alarms.flagged})
                  .confusion;
    if (number == state.bestFold()) bestThreshold = alarms.threshold;
  }
}

std::vector<double> OperatingPoint::each(const std::function<double(const OfFold&)>& metric) const {
  auto values = folds | std::views::transform(metric) | std::ranges::to<std::vector>();
  std::erase_if(values, [](double value) { return std::isnan(value); });
  return values;
}

}  // namespace seula
