#include "core/results/wording.h"

#include "tests/scratch.h"

namespace seula::test {

TEST_CASE("A rate below 1 is never written as 100%") {
  CHECK(percentText(0.9995) == "99.95%");
  CHECK(percentText(0.99999, 2) == "99.999%");
  CHECK(percentText(1) == "100%");
}

}  // namespace seula::test
