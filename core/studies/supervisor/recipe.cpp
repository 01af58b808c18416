#include "core/studies/supervisor/recipe.h"

#include <numbers>

namespace seula {
namespace {

/// PyTorch's ReduceLROnPlateau, with the paper's settings.
double afterPlateaus(double rate, std::span<const double> losses) {
  constexpr double factor = 0.1;
  constexpr int patience = 5;
  constexpr double leastGain = 0.01;
  constexpr double leastChange = 1e-8;
  double best = std::numeric_limits<double>::infinity();
  int withoutGain = 0;
  bool isCoolingDown = false;  // for one epoch
  for (const double loss : losses) {
    const bool gains = loss < best * (1 - leastGain);
    if (gains) best = loss;
    withoutGain = std::exchange(isCoolingDown, false) || gains ? 0 : withoutGain + 1;
    if (withoutGain <= patience) continue;
    if (rate - rate * factor > leastChange) rate *= factor;
    isCoolingDown = true;
  }
  return rate;
}

}  // namespace

Recipe::Recipe(bool ofPaper, std::int64_t classes) : isPaper(ofPaper), widths{32, 16, 1} {
  if (!isPaper) return;
  // The paper widens ten logits before it narrows them, and narrows a thousand at once.
  const bool hasFew = classes <= 100;
  widths = hasFew ? Shape{100, 80, 60, 40, 20, 1} : Shape{std::max<std::int64_t>(100, classes / 4), 100, 1};
  batchSize = hasFew ? 64 : 512;
  optimiser = Optimiser::SgdWithMomentum;
}

double Recipe::learningRate(std::span<const double> losses, std::int64_t epochs) const {
  if (isPaper) return afterPlateaus(0.01, losses);
  return 0.003 *
         (1 + std::cos(std::numbers::pi * static_cast<double>(losses.size()) / static_cast<double>(epochs))) /
         2;
}

Graph supervisorNetwork(std::int64_t features, const Shape& widths, const ParameterSource& source) {
  return buildPerceptron(features, widths, "leaky_relu", source);
}

}  // namespace seula
