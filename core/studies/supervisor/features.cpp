#include "core/studies/supervisor/features.h"

#include <ATen/TensorOperators.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/linalg_qr.h>
#include <ATen/ops/stack.h>
#include <ATen/ops/tensor.h>

namespace seula {
namespace {

constexpr std::int64_t mostPatterns = 64;
constexpr int iterations = 8;

// The names are part of the database format.
const std::map<std::string, at::Tensor Features::*> members{
    {"features/centre", &Features::centre},
    {"features/scale", &Features::scale},
    {"features/basis", &Features::basis},
    {"features/residual_scale", &Features::residualScale},
    {"features/feature_centre", &Features::featureCentre},
    {"features/feature_scale", &Features::featureScale},
    {"features/ceiling", &Features::ceiling}};

/// The inverse of each column's deviation. A share of the others' keeps a channel that is nearly always 0
/// from raising alarms.
at::Tensor scaleOf(const at::Tensor& rows, double shareOfOthers) {
  const at::Tensor deviation = rows.std(0, false);
  return (deviation + shareOfOthers * deviation.mean()).clamp_min(1e-6).reciprocal();
}

/// Nearly the principal components, by subspace iteration.
at::Tensor mainPatterns(const at::Tensor& rows) {
  const std::int64_t count =
      std::clamp<std::int64_t>(std::min(rows.size(0) / 8, rows.size(1) / 4), 1, mostPatterns);
  at::Tensor basis = rows.slice(0, 0, count).t();
  for (int iteration = 0; iteration < iterations; ++iteration)
    basis = std::get<0>(at::linalg_qr(rows.t().mm(rows.mm(basis))));
  return basis.contiguous();
}

/// What `convert` makes of the rows, a few at a time, so that its intermediate results stay in the cache.
at::Tensor inParts(const at::Tensor& rows, const auto& convert) {
  constexpr std::int64_t rowsAtOnce = 256;
  if (rows.size(0) <= rowsAtOnce) return convert(rows);
  std::vector<at::Tensor> parts = rows.split(rowsAtOnce);
  for (at::Tensor& part : parts) part = convert(part);
  return at::cat(parts);
}

at::Tensor residualsOf(const Features& features, const at::Tensor& observations) {
  const at::Tensor standard = (observations - features.centre).mul_(features.scale);
  return standard.addmm_(standard.mm(features.basis), features.basis.t(), 1, -1);
}

at::Tensor unscaled(const Features& features, const at::Tensor& observations) {
  static const at::Tensor units = at::tensor(at::ArrayRef(Features::units));
  const at::Tensor logits = observations.slice(1, 0, features.classes);
  const at::Tensor best = std::get<0>(logits.topk(2, 1));
  const at::Tensor top = best.select(1, 0);
  const at::Tensor sizes = residualsOf(features, observations).mul_(features.residualScale).abs_();
  return at::stack({top - logits.amin(1), top - best.select(1, 1), top, logits.mean(1), sizes.amax(1),
                    sizes.mean(1)},
                   1)
      .mul_(units)
      .asinh_();
}

}  // namespace

Features Features::fitted(std::int64_t classes, const at::Tensor& faultFree, const at::Tensor& mixed) {
  Features features{classes, faultFree.mean(0), scaleOf(faultFree, 0.1)};
  features.basis = mainPatterns((faultFree - features.centre) * features.scale);
  features.residualScale = scaleOf(residualsOf(features, faultFree), 0.1);
  at::Tensor numbers = inParts(mixed, [&](const at::Tensor& part) { return unscaled(features, part); });
  numbers = numbers.index({numbers.isfinite().all(1)});
  features.featureCentre = numbers.mean(0);
  features.featureScale = scaleOf(numbers, 0.01);
  // Far above any fault-free row, however small the faults.
  const at::Tensor ceiling = numbers.select(1, largestResidual)
                                 .quantile(0.99)
                                 .maximum(unscaled(features, faultFree).select(1, largestResidual).max() + 2);
  features.ceiling =
      ((ceiling - features.featureCentre) * features.featureScale).narrow(0, largestResidual, 1);
  return features;
}

Features Features::stored(std::int64_t classes, const NamedTensors& tensors) {
  Features features{classes};
  for (const auto& [name, member] : members) {
    if (tensors.contains(name)) features.*member = tensors.at(name);
  }
  return features;
}

NamedTensors Features::tensors() const {
  NamedTensors named;
  for (const auto& [name, member] : members) {
    if (isExtended()) named[name] = this->*member;
  }
  return named;
}

at::Tensor Features::of(const at::Tensor& observations) const {
  if (isExtended()) {
    return inParts(observations, [this](const at::Tensor& part) {
      return unscaled(*this, part).sub_(featureCentre).mul_(featureScale);
    });
  }
  const at::Tensor logits = observations.slice(1, 0, classes);
  const at::Tensor shifted = logits - logits.amin(1, true);
  return shifted / shifted.amax(1, true).clamp_min(std::numeric_limits<float>::min());
}

at::Tensor Features::scores(const Graph& network, const at::Tensor& inputs) const {
  const at::Tensor scores =
      inParts(inputs, [&](const at::Tensor& part) { return run(network, part); }).view(-1);
  if (isExtended()) scores.masked_fill_(inputs.select(1, largestResidual) > ceiling, certain);
  return scores.nan_to_num_(std::numeric_limits<float>::max());
}

at::Tensor Features::areLearnable(const at::Tensor& inputs) const {
  const at::Tensor areFinite = inputs.isfinite().all(1);
  return isExtended() ? areFinite & (inputs.select(1, largestResidual) <= ceiling) : areFinite;
}

}  // namespace seula
