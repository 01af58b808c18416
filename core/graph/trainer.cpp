#include "core/graph/trainer.h"

#include <ATen/TensorOperators.h>
#include <ATen/ops/_fused_adamw.h>
#include <ATen/ops/cross_entropy_loss.h>
#include <ATen/ops/zeros.h>
#include <ATen/ops/zeros_like.h>
#include <torch/csrc/autograd/autograd.h>

#include <exception>

#include "core/graph/threads.h"

namespace seula {
namespace {

// A batch is always cut into this many parts, whose gradients are added in order.
constexpr std::int64_t partsOfBatch = 4;
constexpr double weightDecay = 0.01;

struct Gradient {
  double loss = 0;
  std::vector<at::Tensor> byParameter;
  std::exception_ptr failure;
};

Gradient gradientOf(const Graph& graph, const at::Tensor& samples, const at::Tensor& labels, double weight) {
  computeOnThisThread();
  const at::AutoGradMode recording(true);
  Values constants = graph.constants;
  std::vector<at::Tensor> leaves;
  for (const Parameter& parameter : graph.parameters) {
    constants[parameter.value] = constants[parameter.value].detach().requires_grad_();
    leaves.push_back(constants[parameter.value]);
  }
  const at::Tensor batch = samples.dim() == 4 ? samples.to(at::MemoryFormat::ChannelsLast) : samples;
  const at::Tensor logits = run(graph, std::move(constants), batch);
  const at::Tensor loss = at::cross_entropy_loss(logits, labels, {}, at::Reduction::Sum) * weight;
  return {loss.item<double>(), torch::autograd::grad({loss}, leaves)};
}

}  // namespace

Trainer::Trainer(const Graph& graph, int threads)
    : graph_(graph), threads_(threads), steps_(at::zeros({}, graph.device())) {
  for (const Parameter& parameter : graph_.parameters) {
    at::Tensor& tensor = graph_.constants[parameter.value];
    tensor = tensor.clone();
    parameters_.push_back(tensor);
    means_.push_back(at::zeros_like(tensor));
    squares_.push_back(at::zeros_like(tensor));
  }
}

double Trainer::step(const at::Tensor& samples, const at::Tensor& labels, double learningRate) {
  const std::vector<at::Tensor> sampleParts = samples.to(graph_.device()).chunk(partsOfBatch);
  const std::vector<at::Tensor> labelParts = labels.to(graph_.device()).chunk(partsOfBatch);
  const double weight = 1.0 / static_cast<double>(samples.size(0));
  std::vector<Gradient> parts(sampleParts.size());
#pragma omp parallel for num_threads(std::min<std::int64_t>(threads_, partsOfBatch))
  for (std::size_t part = 0; part < parts.size(); ++part) {
    try {
      parts[part] = gradientOf(graph_, sampleParts[part], labelParts[part], weight);
    } catch (...) {
      parts[part].failure = std::current_exception();  // none may leave an OpenMP region
    }
  }

  double loss = 0;
  std::vector<at::Tensor> gradients;
  gradients.reserve(parameters_.size());
  for (const at::Tensor& parameter : parameters_) gradients.push_back(at::zeros_like(parameter));
  for (const Gradient& part : parts) {
    if (part.failure) std::rethrow_exception(part.failure);
    loss += part.loss;
    for (std::size_t index = 0; index < gradients.size(); ++index)
      gradients[index] += part.byParameter[index];
  }
  steps_ += 1;
  at::_fused_adamw_(parameters_, gradients, means_, squares_, {}, std::vector(parameters_.size(), steps_),
                    learningRate, 0.9, 0.999, weightDecay, 1e-8, false, false);
  return loss;
}

NamedTensors Trainer::parameters() const {
  NamedTensors named;
  for (std::size_t index = 0; index < parameters_.size(); ++index) {
    named[graph_.parameters[index].name] = parameters_[index];
  }
  return named;
}

NamedTensors Trainer::state() const {
  NamedTensors named = parameters();
  named["adamw/steps"] = steps_;
  for (std::size_t index = 0; index < parameters_.size(); ++index) {
    named["adamw/mean/" + graph_.parameters[index].name] = means_[index];
    named["adamw/square/" + graph_.parameters[index].name] = squares_[index];
  }
  return named;
}

// NOLINTNEXTLINE(readability-make-member-function-const): it writes through the tensors
void Trainer::restore(const NamedTensors& state) {
  for (const auto& [name, tensor] : this->state()) tensor.copy_(state.at(name));
}

}  // namespace seula
