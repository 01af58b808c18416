#include <ATen/ops/ones.h>
#include <ATen/ops/randn.h>

#include <catch2/catch_test_macros.hpp>

#include "core/graph/architectures.h"
#include "core/graph/builder.h"
#include "core/graph/error.h"
#include "core/graph/threads.h"
#include "core/graph/trainer.h"

namespace seula {

TEST_CASE("The builder folds constants, drops what is unused and leaves off a final softmax") {
  GraphBuilder builder({1, 4});
  const Value two = builder.call("add.Tensor", {builder.scalar(1), builder.scalar(1)});
  builder.call("mul.Tensor", {builder.input(), builder.parameter("unused", at::ones({4}))});
  const Value doubled = builder.call("mul.Tensor", {builder.input(), two});
  const Value probabilities = builder.call("softmax.int", {doubled, 1});
  const Graph graph = std::move(builder).finish(probabilities);
  CHECK(graph.nodes.size() == 1);
  CHECK(graph.parameters.empty());
  CHECK(run(graph, at::ones({3, 4})).equal(at::ones({3, 4}).mul(2)));
}

TEST_CASE(
    "A network that was built on one sample runs each alone, and one that mixes a larger batch is refused") {
  const auto centring = [](std::int64_t batch) {
    GraphBuilder builder({batch, 4});
    const Value mean = builder.call("mean.dim", {builder.input(), Shape{0, 1}, true});
    const Value centred = builder.call("sub.Tensor", {builder.input(), mean});
    return std::move(builder).finish(centred);
  };
  const at::Tensor samples = at::randn({5, 4});
  CHECK(run(centring(1), samples).allclose(samples.sub(samples.mean(1, true))));
  CHECK_THROWS_AS(centring(2), Error);
}

TEST_CASE("A batch that moves to another axis stays on the first in the graph") {
  for (const std::int64_t batch : {1, 2}) {
    GraphBuilder builder({batch, 3, 4});
    const Value turned = builder.call("permute", {builder.input(), Shape{1, 0, 2}});
    const Value summed = builder.call("tanh", {builder.call("sum.dim_IntList", {turned, Shape{0}})});
    const Graph graph = std::move(builder).finish(summed);
    const at::Tensor samples = at::randn({5, 3, 4});
    CHECK(run(graph, graph.constants, samples, {}, [](ValueId, const at::Tensor& value) {
            CHECK(value.size(0) == 5);
          }).allclose(samples.sum(1).tanh(), 1e-5, 1e-6));
    CHECK(graph.repeatsSamples == (batch > 1));
    CHECK(graph.nodes.back().runsBySample() == (batch > 1));
  }
}

TEST_CASE("A graph runs on another device") {
  GraphBuilder builder({1, 4});
  const Value product =
      builder.call("linear", {builder.input(), builder.parameter("weight", at::ones({10, 4}))});
  const Value bounded = builder.call("tanh", {product});
  const at::Tensor logits =
      run(std::move(builder).finish(bounded).to(at::kMeta), at::ones({7, 4}).to(at::kMeta));
  CHECK(logits.is_meta());
  CHECK(logits.sizes() == Shape{7, 10});
}

TEST_CASE("Training learns, and gives the same bits with any threads and after a restore") {
  computeOnThisThread();
  const Graph graph = buildArchitecture("cnn", {1, 8, 8}, 2, randomParameters(1));
  const at::Tensor samples = at::randn({30, 1, 8, 8});
  const at::Tensor labels = samples.flatten(1).sum(1).gt(0).to(at::kLong);
  const auto train = [&](Trainer& trainer, int steps) {
    for (int step = 1; step < steps; ++step) trainer.step(samples, labels, 0.002);
    return trainer.step(samples, labels, 0.002);
  };
  Trainer alone(graph, 1);
  const double firstLoss = train(alone, 1);
  CHECK(train(alone, 39) < firstLoss / 4);

  Trainer firstHalf(graph, 2);
  train(firstHalf, 20);
  Trainer secondHalf(graph, 3);
  secondHalf.restore(firstHalf.state());
  train(secondHalf, 20);
  for (const auto& [name, tensor] : alone.parameters()) CHECK(tensor.equal(secondHalf.parameters().at(name)));
}

}  // namespace seula
