// The array beside its scalar oracle on one core, and the delay table beside the gates. Prints Markdown.

#include <hwy/highway.h>

#include <chrono>
#include <print>

#include "tests/array/scalar_array.h"

namespace {

using namespace seula;

/// Operations a second, in millions, of the fastest of three runs.
double speedOf(auto array, const Int8Matrix& activations, const Int8Matrix& weights,
               std::vector<std::int64_t>& results) {
  double seconds = 1e9;
  for (int run = 0; run < 3; ++run) {
    const auto start = std::chrono::steady_clock::now();
    results = array.multiply(activations, weights);
    seconds =
        std::min(seconds, std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
  }
  return 1e-6 * static_cast<double>(std::ssize(activations.numbers) * weights.columns) / seconds;
}

}  // namespace

int main() {  // NOLINT(bugprone-exception-escape)
  const ArrayDesign design{256, 256, 0.5F, 64};
  const std::vector<std::int8_t> inputs = test::randomCodes(std::int64_t{256} * 784, 0.5, 1);
  const std::vector<std::int8_t> stored = test::randomCodes(std::int64_t{784} * 256, 0, 2);
  const Int8Matrix activations{inputs, 256, 784};
  const Int8Matrix weights{stored, 784, 256};
  const std::int64_t widest = hwy::SupportedAndGeneratedTargets().front();
  std::println("| mitigation | clock | scalar | {} | ratio | AVX2 | ratio |\n|---|---|---|---|---|---|---|",
               hwy::TargetName(widest));
  for (const auto& [name, mitigation] : {std::pair{"none", Mitigation::None},
                                         {"te-drop", Mitigation::TeDrop},
                                         {"mrff", Mitigation::Mrff},
                                         {"boost", Mitigation::Boost}}) {
    for (const double frequency : {1, 2, 4}) {
      const ArrayTiming timing =
          Chip(test::usualTechnology, design, 1, 0).timingAt({0.45, frequency, mitigation});
      std::vector<std::int64_t> expected;
      const double scalar =
          speedOf(test::ScalarArray(design, DelayTable::fitted(), timing), activations, weights, expected);
      std::print("| {} | {}x | {:.0f} |", name, frequency, scalar);
      for (const std::int64_t target : {widest, std::int64_t{HWY_AVX2}}) {
        hwy::SetSupportedTargetsForTest(target);
        std::vector<std::int64_t> results;
        const double speed =
            speedOf(SystolicArray(design, DelayTable::fitted(), timing), activations, weights, results);
        if (results != expected) return 1;
        std::print(" {:.0f} | {:.1f} |", speed, speed / scalar);
      }
      std::println();
    }
  }
  const DelayAgreement agreement = agreementOn(randomOperations(100'000, 1));
  std::println("\nNew random operands: R² {:.3f}, mean error {:.3f} of the longest delay, {} gates",
               agreement.rSquared, agreement.meanError, DelayTable::fitted().longest());
}
