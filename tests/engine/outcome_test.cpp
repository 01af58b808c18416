#include "core/engine/outcome.h"

#include <ATen/ops/tensor.h>

#include <array>
#include <catch2/catch_test_macros.hpp>

namespace seula {
namespace {

constexpr float notANumber = std::numeric_limits<float>::quiet_NaN();
constexpr float infinity = std::numeric_limits<float>::infinity();

}  // namespace

TEST_CASE("Outcomes follow their definitions") {
  const auto outcomeOf = [](const std::vector<float>& faulty) {
    return classify(std::vector<float>{3, 1, 2}, faulty);
  };
  CHECK(outcomeOf({3, 1, 2}) == Outcome::Masked);
  CHECK(outcomeOf({3, 2.5, 2}) == Outcome::Benign);
  CHECK(outcomeOf({3, 1, 4}) == Outcome::Critical);
  CHECK(outcomeOf({3, -infinity, 2}) == Outcome::NonFinite);
  CHECK(outcomeOf({notANumber, notANumber, 2}) == Outcome::NonFinite);
  CHECK(outcomeOf({infinity, notANumber, 2}) == Outcome::NonFiniteChanged);
  CHECK(isFailure(Outcome::NonFinite));
  CHECK_FALSE(changesTop1(Outcome::NonFinite));
}

TEST_CASE("top1 is LibTorch's argmax, with ties, infinities and NaN") {
  const std::array values{0.0F, 1.0F, -1.0F, infinity, -infinity, notANumber};
  for (std::size_t code = 0; code < 216; ++code) {
    const std::vector<float> logits{values.at(code % 6), values.at(code / 6 % 6), values.at(code / 36)};
    CHECK(std::cmp_equal(top1(logits), at::tensor(logits).argmax().item<std::int64_t>()));
  }
}

}  // namespace seula
