#include "core/faults/parameter_memory.h"

#include <ATen/ops/fake_quantize_per_channel_affine.h>

#include <catch2/catch_test_macros.hpp>
#include <set>

#include "core/engine/engine.h"
#include "core/graph/architectures.h"
#include "core/graph/error.h"
#include "tests/engine/random_graph.h"

namespace seula {

TEST_CASE("INT8 with a scale for each output channel is LibTorch's quantisation") {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    const Graph graph = test::randomGraph(seed);
    const ParameterMemory memory(graph, {}, NumberFormat("int8-channel"));
    for (const StoredParameter& stored : memory.targets()) {
      const at::Tensor& source = graph.tensorOf(stored.parameter());
      const std::int64_t axis = graph.parameters[stored.parameter()].channelAxis;
      const at::Tensor scales = source.transpose(0, axis).flatten(1).abs().amax(1).div(127);
      const at::Tensor expected =
          at::fake_quantize_per_channel_affine(source, scales, scales.mul(0).to(at::kInt), axis, -127, 127);
      // LibTorch multiplies by 1 / scale, and so may round the other way halfway between two codes.
      const at::Tensor halfway = source.mul(2).isclose(stored.values().add(expected), 1e-6, 0);
      CHECK(stored.values().isclose(expected).logical_or(halfway).all().item<bool>());
    }
  }
}

TEST_CASE("A format converts only the targets") {
  const Graph graph = buildArchitecture("cnn", {1, 8, 8}, 3, randomParameters(1));
  const ParameterMemory memory(graph, {}, NumberFormat("q1.3"));
  CHECK(memory.targets().size() == 5);
  CHECK(memory.saturated() == 0);
  for (std::size_t index = 0; index < graph.parameters.size(); ++index) {
    const bool isWeight = graph.parameters[index].name.ends_with("weight");
    CHECK(memory.graph().tensorOf(index).is_same(graph.tensorOf(index)) != isWeight);
  }
  CHECK_THROWS_AS(ParameterMemory(graph, {.weights = false, .norms = true}, NumberFormat("int8")), Error);
}

TEST_CASE("Every bit has one address, and its flip lands in that word alone") {
  const ParameterMemory memory(test::randomGraph(5), {true, true, true}, NumberFormat("int8"));
  std::set<std::tuple<std::size_t, std::int64_t, int>> seen;
  for (std::int64_t number = 0; number < memory.bits(); ++number) {
    const auto [target, element, bit] = memory.locate(number);
    seen.emplace(target, element, bit);
    if (number % 97 != 0) continue;
    const StoredParameter& stored = memory.targets().at(target);
    const Fault fault = stored.flip(element, bit);
    const at::Tensor faulty =
        withFaults(memory.graph(), {fault})[memory.graph().parameters[fault.parameter].value];
    CHECK((fault.before ^ fault.after) == Word{1} << bit);
    CHECK(faulty.ne(stored.values()).flatten().nonzero().item<std::int64_t>() == element);
  }
  CHECK(std::ssize(seen) == memory.bits());
}

}  // namespace seula
