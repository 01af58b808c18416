#include "core/engine/poison.h"

#include <ATen/CPUGeneratorImpl.h>
#include <ATen/ops/randn.h>

#include <catch2/catch_test_macros.hpp>
#include <random>

#include "core/graph/architectures.h"
#include "tests/engine/random_graph.h"

namespace seula::test {

TEST_CASE("One NaN in a poisonous value makes all logits NaN") {
  int tried = 0;
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    const Graph graph = randomGraph(seed);
    const std::vector<bool> poisonous = poisonousValues(graph);
    const at::Tensor sample =
        at::randn(batchShape(1, graph.sampleShape()), at::detail::createCPUGenerator(seed));
    std::mt19937_64 random(seed);
    for (const Node& node : graph.nodes) {
      const std::int64_t count = elementCount(graph.values[node.output].shape);
      if (!poisonous[node.output]) continue;
      // The last element is the one that a stride leaves out.
      for (const std::int64_t element : {count - 1, static_cast<std::int64_t>(random() % count)}) {
        CAPTURE(seed, node.op, element);
        const auto spoil = [&](ValueId value, at::Tensor& tensor) {
          if (value != node.output) return;
          tensor = tensor.clone(at::MemoryFormat::Contiguous);
          tensor.view(-1)[element] = std::nan("");
        };
        CHECK(run(graph, graph.constants, sample, {}, spoil).isnan().all().item<bool>());
        ++tried;
      }
    }
  }
  CHECK(tried > 1000);
}

TEST_CASE("A value is not poisonous if a pool leaves out its last row") {
  for (const auto& [side, expected] : {std::pair{8, true}, std::pair{9, false}}) {
    const Graph graph = buildArchitecture("cnn", {1, side, side}, 3, randomParameters(1));
    CHECK(poisonousValues(graph)[graph.nodes.front().output] == expected);
  }
}

}  // namespace seula::test
