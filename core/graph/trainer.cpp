#include "core/graph/trainer.h"

#include <ATen/TensorOperators.h>
#include <ATen/ops/_fused_adamw.h>
#include <ATen/ops/cross_entropy_loss.h>
#include <ATen/ops/zeros.h>
#include <ATen/ops/zeros_like.h>
#include <torch/csrc/autograd/autograd.h>

#include <exception>
#include <numbers>
#include <ranges>

#include "core/graph/threads.h"

namespace seula {
namespace {

constexpr double adamWDecay = 0.01;
constexpr double momentum = 0.9;  // of SGD
constexpr double normMomentum = 0.1;
constexpr double largestFaultyGradient = 5;  // its norm

struct Gradient {
  double loss = 0;
  std::vector<at::Tensor> byParameter;
  std::vector<at::Tensor> statistics;
  std::exception_ptr failure;
};

Gradient gradientOf(const Graph& graph, Values constants, const std::vector<ValueId>& learnt,
                    const std::vector<ValueId>& statistics, const Objective& objective,
                    const at::Tensor& samples, const at::Tensor& targets) {
  computeOnThisThread();
  const at::AutoGradMode recording(true);
  Gradient gradient;
  std::vector<at::Tensor> leaves;
  leaves.reserve(learnt.size());
  for (const ValueId value : learnt)
    leaves.push_back(constants[value] = constants[value].detach().requires_grad_());
  for (const ValueId value : statistics)
    gradient.statistics.push_back(constants[value] = constants[value].clone());
  const at::Tensor batch = samples.dim() == 4 ? samples.to(at::MemoryFormat::ChannelsLast) : samples;
  const at::Tensor outputs = run(graph, std::move(constants), batch);
  const at::Tensor loss = objective.loss ? objective.loss(outputs, targets)
                                         : at::cross_entropy_loss(outputs, targets, {}, at::Reduction::Sum);
  gradient.loss = loss.item<double>();
  gradient.byParameter = torch::autograd::grad({loss}, leaves, {}, false, false, true);
  return gradient;
}

/// Scales them down to the largest norm allowed; false if they are not finite.
bool clip(const std::vector<at::Tensor>& gradients) {
  double norm = 0;
  for (const at::Tensor& gradient : gradients) norm = std::hypot(norm, gradient.norm().item<double>());
  for (const at::Tensor& gradient : gradients) gradient.mul_(std::min(1.0, largestFaultyGradient / norm));
  return std::isfinite(norm);
}

}  // namespace

double cosineDecay(std::int64_t step, std::int64_t steps) {
  return (1 + std::cos(std::numbers::pi * static_cast<double>(step) / static_cast<double>(steps))) / 2;
}

Trainer::Trainer(const Graph& graph, int threads, Optimiser optimiser, Objective objective)
    : graph_(graph),
      threads_(threads),
      optimiser_(optimiser),
      objective_(std::move(objective)),
      steps_(at::zeros({}, graph.device())) {
  for (const Parameter& parameter : graph_.parameters) {
    at::Tensor& tensor = graph_.constants[parameter.value];
    tensor = tensor.clone();
    if (graph_.isRunningStatistic(parameter.value)) statistics_.push_back(parameter.value);
    // Such as the mean of the input, where that is part of the graph.
    const bool isFixed = parameter.role == ParameterRole::Other && tensor.numel() <= 4;
    if (isFixed || graph_.isRunningStatistic(parameter.value)) continue;
    learnt_.push_back(parameter.value);
    parameters_.push_back(tensor);
    gradients_.push_back(at::zeros_like(tensor));
    means_.push_back(at::zeros_like(tensor));
    squares_.push_back(optimiser != Optimiser::SgdWithMomentum ? at::zeros_like(tensor) : at::zeros({0}));
  }
  inTraining_ = graph_;
  for (Node& node : inTraining_.nodes) {
    const auto isLearnt = [&](std::size_t position) {
      return std::ranges::contains(statistics_, node.tensorAt(position));
    };
    if (node.op != "batch_norm" || node.runsBySample() || !isLearnt(3) || !isLearnt(4)) continue;
    node.arguments[5].literal = true;
    node.arguments[6].literal = normMomentum;
  }
}

double Trainer::step(const at::Tensor& samples, const at::Tensor& targets, double learningRate,
                     const Values* faulty) {
  const std::vector<at::Tensor> sampleParts = samples.to(graph_.device()).chunk(objective_.parts);
  const std::vector<at::Tensor> targetParts = targets.to(graph_.device()).chunk(objective_.parts);
  std::vector<Gradient> parts(sampleParts.size());
#pragma omp parallel for num_threads(std::min<std::int64_t>(threads_, objective_.parts))
  for (std::size_t part = 0; part < parts.size(); ++part) {
    try {
      // One sample has no variance, and a batch's own statistics would hide the faults.
      const Graph& graph = sampleParts[part].size(0) > 1 && !faulty ? inTraining_ : graph_;
      parts[part] = gradientOf(graph, faulty ? *faulty : graph_.constants, learnt_, statistics_, objective_,
                               sampleParts[part], targetParts[part]);
    } catch (...) {
      parts[part].failure = std::current_exception();  // none may leave an OpenMP region
    }
  }

  const double weight = 1.0 / static_cast<double>(samples.size(0));
  double loss = 0;
  for (const at::Tensor& sum : gradients_) sum.zero_();
  for (const Gradient& part : parts) {
    if (part.failure) std::rethrow_exception(part.failure);
    loss += weight * part.loss;
    for (const auto& [sum, own] : std::views::zip(gradients_, part.byParameter)) {
      if (own.defined()) sum.add_(own, weight);
    }
  }
  if (objective_.weightDecay > 0) loss += decayWeights();
  if (faulty && !(clip(gradients_) && std::isfinite(loss))) return std::nan("");
  update(learningRate);
  for (std::size_t index = 0; index < statistics_.size() && !faulty; ++index) {
    const at::Tensor& running = graph_.constants[statistics_[index]].zero_();
    for (const Gradient& part : parts)
      running.add_(part.statistics[index], 1.0 / static_cast<double>(parts.size()));
  }
  return loss;
}

double Trainer::decayWeights() {
  double squares = 0;
  for (const auto& [value, parameter, gradient] : std::views::zip(learnt_, parameters_, gradients_)) {
    if (std::ranges::find(graph_.parameters, value, &Parameter::value)->role != ParameterRole::Weight)
      continue;
    squares += parameter.flatten().dot(parameter.flatten()).item<double>();
    gradient.add_(parameter, objective_.weightDecay);
  }
  return objective_.weightDecay * squares / 2;
}

void Trainer::update(double learningRate) {
  steps_ += 1;
  if (optimiser_ != Optimiser::SgdWithMomentum) {
    at::_fused_adamw_(parameters_, gradients_, means_, squares_, {}, std::vector(parameters_.size(), steps_),
                      learningRate, 0.9, 0.999, optimiser_ == Optimiser::AdamW ? adamWDecay : 0, 1e-8, false,
                      false);
    return;
  }
  for (const auto& [parameter, velocity, gradient] : std::views::zip(parameters_, means_, gradients_))
    parameter.sub_(velocity.mul_(momentum).add_(gradient), learningRate);
}

NamedTensors Trainer::parameters() const {
  NamedTensors named;
  for (const Parameter& parameter : graph_.parameters)
    named[parameter.name] = graph_.constants[parameter.value];
  return named;
}

// The names are part of the database format. SGD keeps its velocities as the means.
NamedTensors Trainer::state() const {
  NamedTensors named = parameters();
  named["adamw/steps"] = steps_;
  for (const auto& [value, mean, square] : std::views::zip(learnt_, means_, squares_)) {
    const std::string& name = std::ranges::find(graph_.parameters, value, &Parameter::value)->name;
    named["adamw/mean/" + name] = mean;
    named["adamw/square/" + name] = square;
  }
  return named;
}

// NOLINTNEXTLINE(readability-make-member-function-const): it writes through the tensors
void Trainer::restore(const NamedTensors& state) {
  for (const auto& [name, tensor] : this->state()) tensor.copy_(state.at(name));
}

}  // namespace seula
