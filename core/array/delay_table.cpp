#include "core/array/delay_table.h"

#include <algorithm>
#include <boost/math/statistics/univariate_statistics.hpp>
#include <ranges>

#include "core/faults/random.h"

namespace seula {
namespace {

constexpr std::int64_t fittedOperations = 100'000;

struct Mean {
  double sum = 0;
  double count = 0;

  /// As if a few more observations had been `prior`, so that a rare class cannot set the clock by chance.
  double drawnTo(double prior) const { return (sum + 4 * prior) / (count + 4); }
};

bool isIdle(const MacOperation& operation) {
  return operation.activation == operation.activationBefore && operation.sum == operation.sumBefore;
}

std::vector<double> fitDelays() {
  // Each class leans on that of all activations, and that on the one of all carry chains too.
  const auto ancestry = [](DelayClass own) {
    return std::array{DelayClass{0, own.weightBits}.number(),
                      DelayClass{0, own.weightBits, own.carryBits}.number(), own.number()};
  };
  std::vector means(3, std::vector<Mean>(DelayClass::count));
  for (const MacOperation& operation : randomOperations(fittedOperations, 0)) {
    if (isIdle(operation)) continue;
    const int delay = simulateGates(operation).delay;
    for (const auto [level, number] : std::views::zip(means, ancestry(DelayClass::of(operation)))) {
      level[number].sum += delay;
      ++level[number].count;
    }
  }
  std::vector<double> delays(DelayClass::count);
  for (int own = 0; own < DelayClass::count; ++own) {
    for (const auto [level, number] : std::views::zip(means, ancestry(DelayClass::numbered(own))))
      delays[own] = level[number].drawnTo(delays[own]);
    delays[own] = std::round(100 * delays[own]) / 100;
  }
  return delays;
}

}  // namespace

DelayClass DelayClass::of(const MacOperation& operation) {
  const auto differing = static_cast<std::uint32_t>(operation.sum ^ operation.weight * operation.activation);
  const int chain = std::countl_one(differing << (32 - sumBits));
  if (operation.activation == operation.activationBefore) return {0, 0, chain};
  return {operandWidth(operation.activation), operandWidth(operation.weight), chain};
}

DelayTable::DelayTable(std::vector<double> delays)
    : delays_(std::move(delays)), longest_(std::ranges::max(delays_)) {
  for (const double delay : delays_) shares_.push_back(static_cast<float>(delay / longest_));
}

const DelayTable& DelayTable::fitted() {
  static const DelayTable table(fitDelays());
  return table;
}

float DelayTable::shareOf(const MacOperation& operation) const {
  return isIdle(operation) ? 0 : shares_[DelayClass::of(operation).number()];
}

std::vector<MacOperation> randomOperations(std::int64_t count, std::uint64_t seed) {
  RandomStream random(seed, RandomStream::Purpose::Operands, 0);
  const auto powerOfTwo = [&](double least, double most) {
    return std::exp2(std::lerp(least, most, random.uniform()));
  };
  const auto whole = [&](double mean, double deviation, double least, double most) {
    return static_cast<std::int32_t>(
        std::lround(std::clamp(mean + deviation * random.normal(), least, most)));
  };
  std::vector<MacOperation> operations(count);
  for (MacOperation& operation : operations) {
    const double least = random.uniform() < 0.7 ? 0 : -127;  // most follow a ReLU
    const double activations = powerOfTwo(3, 6.5);
    const double sums = powerOfTwo(8, 16);
    const double common = sums * random.normal();  // to the sums of both cycles
    operation = {whole(0, powerOfTwo(4, 6), -127, 127), whole(0, activations, least, 127),
                 whole(0, activations, least, 127), whole(common, sums, -8e6, 8e6),
                 whole(common, sums, -8e6, 8e6)};
  }
  return operations;
}

DelayAgreement agreementOn(std::span<const MacOperation> operations) {
  const DelayTable& table = DelayTable::fitted();
  const double weight = 1 / static_cast<double>(operations.size());
  DelayAgreement agreement{.operations = std::ssize(operations),
                           .lateness = {{1}, {0.8}, {0.6}, {0.4}, {0.2}}};
  std::vector<double> truths;
  double squaredError = 0;
  for (const MacOperation& operation : operations) {
    const double truth = truths.emplace_back(simulateGates(operation).delay / table.longest());
    const double guess = table.shareOf(operation);
    squaredError += weight * (guess - truth) * (guess - truth);
    agreement.meanError += weight * std::abs(guess - truth);
    for (DelayAgreement::Lateness& at : agreement.lateness) {
      at.byGates += truth > at.period ? weight : 0;
      at.byTable += guess > at.period ? weight : 0;
      at.sameVerdict += (truth > at.period) == (guess > at.period) ? weight : 0;
    }
  }
  const double variance = boost::math::statistics::variance(truths);
  agreement.rSquared = variance > 0 ? 1 - squaredError / variance : 0;
  return agreement;
}

}  // namespace seula
