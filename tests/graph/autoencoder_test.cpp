#include "core/graph/autoencoder.h"

#include <ATen/ops/tensor.h>

#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>
#include <numbers>

namespace seula {
namespace {

using Catch::Approx;

constexpr double log3 = 1.0986122886681098;  // whose sigmoid is 3/4

ParameterSource given(const std::map<std::string, std::vector<double>>& numbers) {
  return [numbers](const std::string& name, const Shape& shape) {
    return at::tensor(numbers.at(name)).to(at::kFloat).view(shape);
  };
}

}  // namespace

TEST_CASE("A sparse autoencoder's loss is the one worked out by hand") {
  // The samples (1, 0) and (0, 0) give the hidden unit 3/4 and 1/2, and come back as (3/4, 1/2) and (1/2,
  // 1/2).
  const Graph graph = buildAutoencoder(1, 2, 1,
                                       given({{"encoder1.weight", {log3, 2}},
                                              {"encoder1.bias", {0}},
                                              {"decoder1.weight", {4 * log3, 0}},
                                              {"decoder1.bias", {-2 * log3, 0}}}));
  const at::Tensor samples = at::tensor({1.0F, 0.0F, 0.0F, 0.0F}).view({2, 2});
  const auto lossWith = [&](double sparsityWeight, double weightDecay) {
    return Trainer(graph, 1, Optimiser::Adam, sparseReconstruction(0.25, sparsityWeight, weightDecay))
        .step(samples, samples, 0);
  };
  const double error = (0.0625 + 0.25 + 0.25 + 0.25) / (2 * 2);
  const double divergence = 0.25 * std::log(0.25 / 0.625) + 0.75 * std::numbers::ln2;
  const double squaredWeights = 17 * log3 * log3 + 4;
  CHECK(lossWith(0, 0) == Approx(error));
  CHECK(lossWith(3, 0) == Approx(error + 3 * divergence));
  CHECK(lossWith(3, 0.1) == Approx(error + 3 * divergence + 0.1 / 2 * squaredWeights));
}

TEST_CASE("The softmax layer's loss and its step have the weight decay, which leaves the biases alone") {
  const Graph graph =
      buildSoftmaxLayer(1, 2, given({{"classifier.weight", {log3, 0}}, {"classifier.bias", {5, 5}}}));
  Trainer trainer(graph, 1, Optimiser::SgdWithMomentum, {.weightDecay = 0.5});
  const double loss = trainer.step(at::tensor({1.0F}).view({1, 1}), at::tensor({0}, at::kLong), 1);
  CHECK(loss == Approx(-std::log(0.75) + 0.25 * log3 * log3));
  CHECK(trainer.parameters().at("classifier.weight")[0].item<double>() == Approx(log3 + 0.25 - 0.5 * log3));
  CHECK(trainer.parameters().at("classifier.bias")[0].item<double>() == Approx(5.25));
}

}  // namespace seula
