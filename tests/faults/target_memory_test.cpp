#include "core/faults/target_memory.h"

#include <ATen/ops/fake_quantize_per_channel_affine.h>

#include <catch2/catch_test_macros.hpp>

#include "core/engine/engine.h"
#include "core/graph/architectures.h"
#include "core/graph/error.h"
#include "tests/engine/random_graph.h"

namespace seula {

TEST_CASE("INT8 with a scale for each output channel is LibTorch's quantisation") {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    const Graph graph = test::randomGraph(seed);
    const TargetMemory memory(graph, {}, NumberFormat("int8-channel"));
    for (const StoredTensor& stored : memory.targets()) {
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
  const TargetMemory memory(graph, {}, NumberFormat("q1.3"));
  CHECK(memory.targets().size() == 5);
  CHECK(memory.saturated() == 0);
  for (std::size_t index = 0; index < graph.parameters.size(); ++index) {
    const bool isWeight = graph.parameters[index].name.ends_with("weight");
    CHECK(memory.graph().tensorOf(index).is_same(graph.tensorOf(index)) != isWeight);
  }
  CHECK_THROWS_AS(TargetMemory(graph, {.weights = false, .norms = true}, NumberFormat("int8")), Error);
}

TEST_CASE("An upset lands in its word alone") {
  const TargetMemory memory(test::randomGraph(5), {true, true, true}, NumberFormat("int8"));
  for (const StoredTensor& stored : memory.targets()) {
    const auto element = static_cast<std::uint32_t>(stored.words() / 2);
    const Fault fault = stored.flip(element, 6);
    const at::Tensor faulty = withFaults(memory.graph(), {fault})[stored.value()];
    CHECK((fault.before ^ fault.after) == 0x40);
    CHECK(faulty.ne(stored.values()).flatten().nonzero().item<std::int64_t>() == element);
    CHECK(stored.land({.element = element, .clear = 0x0F}).after == (fault.before & 0xF0));
    CHECK(stored.land({.element = element, .clear = 0x0F, .toggle = 0x0F}).after == (fault.before | 0x0F));
  }
}

TEST_CASE("Noise is measured in the tensor's root mean square") {
  const TargetMemory memory(test::randomGraph(5), {}, std::nullopt);
  const StoredTensor& stored = memory.targets().front();
  const double moved = stored.land({.noise = 2}).value - stored.values().flatten()[0].item<double>();
  CHECK(std::abs(moved / stored.values().square().mean().sqrt().item<double>() - 2) < 1e-5);
}

TEST_CASE("The input and each layer's output are stored after the parameters, and float32 changes nothing") {
  const Graph graph = buildArchitecture("cnn", {1, 8, 8}, 3, randomParameters(1));
  const TargetMemory memory(graph, {.activations = true, .inputs = true}, std::nullopt);
  REQUIRE(memory.targets().size() == 11);
  CHECK(memory.targets()[5].name() == "input");
  CHECK(memory.targets()[6].name() == "conv1.output");
  CHECK(memory.targets()[6].shape() == Shape{16, 8, 8});
  CHECK(memory.targets().back().value() == memory.graph().output);
  const at::Tensor sample = graph.tensorOf(0).new_ones({1, 1, 8, 8});
  CHECK(run(memory.graph(), sample).equal(run(graph, sample)));
}

}  // namespace seula
