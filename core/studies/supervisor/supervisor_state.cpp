#include "core/studies/supervisor/supervisor_state.h"

#include "core/campaign/threshold_keys.h"

namespace seula {

std::int64_t SupervisorState::bestFold() const {
  const auto lossOf = [](const FoldResult& fold) {
    return fold.epochs.empty() ? std::numeric_limits<double>::max() : fold.epochs.back().validationLoss;
  };
  return std::ranges::min_element(folds, {}, lossOf) - folds.begin();
}

const std::vector<double>& falseAlarmSteps() {
  static const std::vector<double> steps = [] {
    std::vector<double> rates;
    for (int thousandths = 0; thousandths <= 1000; thousandths += thousandths < 50 ? 1 : 10)
      rates.push_back(thousandths / 1000.0);
    return rates;
  }();
  return steps;
}

const std::vector<double>& scoreSteps() {
  static const std::vector<double> steps = [] {
    std::vector<double> scores;
    for (int tenths = -150; tenths <= 150; ++tenths) scores.push_back(tenths / 10.0);
    return scores;
  }();
  return steps;
}

bool isPaperVariant(const Settings& settings) { return settings.text("study.variant") == "paper"; }

Threshold thresholdOf(const Settings& settings) {
  return thresholdIn(settings).value_or(isPaperVariant(settings)
                                            ? Threshold{Threshold::Kind::Score, 0}
                                            : Threshold{Threshold::Kind::FalseAlarms, 0.01});
}

}  // namespace seula
