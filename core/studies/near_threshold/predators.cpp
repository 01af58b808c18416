#include "core/studies/near_threshold/predators.h"

#include <algorithm>
#include <ranges>

#include "core/faults/random.h"

namespace seula {
namespace {

constexpr double stepFactor = 0.5;  // P
constexpr double fadShare = 0.2;

/// A twentieth of a Lévy step with the exponent 1.5, by Mantegna's method.
double levyStep(RandomStream& random) {
  constexpr double exponent = 1.5;
  static const double deviation =
      std::pow(std::tgamma(1 + exponent) * std::sin(std::numbers::pi * exponent / 2) /
                   (std::tgamma((1 + exponent) / 2) * exponent * std::exp2((exponent - 1) / 2)),
               1 / exponent);
  const double above = deviation * random.normal();
  return 0.05 * above / std::pow(std::abs(random.normal()) + 1e-300, 1 / exponent);
}

/// CF, which falls from 1 to 0 as the time goes from 0 to 1.
double calmAt(double time) { return std::pow(1 - time, 2 * time); }

void hunt(std::vector<Position>& moved, const Position& elite, double time, RandomStream& random) {
  const bool isEarly = 3 * time < 1;
  const bool isLate = 3 * time >= 2;
  for (const auto [agent, position] : moved | std::views::enumerate) {
    const bool preyMoves = isEarly || (!isLate && 2 * agent < std::ssize(moved));
    const bool isBrownian = isEarly || (!isLate && !preyMoves);
    for (const auto [own, best] : std::views::zip(position, elite)) {
      const double step = isBrownian ? random.normal() : levyStep(random);
      own = preyMoves ? own + stepFactor * random.uniform() * step * (best - step * own)
                      : best + stepFactor * calmAt(time) * step * (step * best - own);
    }
  }
}

void meetFads(std::vector<Position>& moved, double time, RandomStream& random) {
  if (random.uniform() < fadShare) {
    for (double& own : moved | std::views::join) {
      if (random.uniform() < fadShare) own += calmAt(time) * (2 * random.uniform() - 1);
    }
    return;
  }
  const std::vector<Position> before = moved;
  const double factor = std::lerp(fadShare, 1, random.uniform());
  const std::vector<std::int64_t> ones = random.permutation(std::ssize(moved));
  const std::vector<std::int64_t> others = random.permutation(std::ssize(moved));
  for (const auto [position, one, other] : std::views::zip(moved, ones, others)) {
    for (const auto [own, to, from] : std::views::zip(position, before[one], before[other]))
      own += factor * (to - from);
  }
}

}  // namespace

Position randomPosition(std::size_t dimensions, RandomStream& random) {
  Position position(dimensions);
  for (double& coordinate : position) coordinate = 2 * random.uniform() - 1;
  return position;
}

Predators::Predators(std::size_t agents, std::size_t dimensions, std::int64_t iterationCount,
                     std::uint64_t seedOfMoves)
    : seed(seedOfMoves), iterations(iterationCount), prey(agents), scores(agents) {
  RandomStream random(seed, RandomStream::Purpose::Predators, 0);
  for (Position& position : prey) position = randomPosition(dimensions, random);
}

std::vector<Position> Predators::propose() const {
  std::vector<Position> moved = prey;
  if (step == 0) return moved;
  RandomStream random(seed, RandomStream::Purpose::Predators, step);
  const std::int64_t iteration = (step - 1) / 2;
  const double time = static_cast<double>(iteration) / static_cast<double>(iterations);
  step % 2 == 1 ? hunt(moved, prey[best()], time, random) : meetFads(moved, time, random);
  for (double& coordinate : moved | std::views::join) coordinate = std::clamp(coordinate, -1.0, 1.0);
  return moved;
}

void Predators::accept(std::span<const double> proposedScores) {
  const std::vector<Position> proposed = propose();
  for (std::size_t agent = 0; agent < prey.size(); ++agent) {
    if (step > 0 && proposedScores[agent] > scores[agent]) continue;
    prey[agent] = proposed[agent];
    scores[agent] = proposedScores[agent];
  }
  ++step;
}

std::size_t Predators::best() const { return std::ranges::min_element(scores) - scores.begin(); }

}  // namespace seula
