// How the trials of a TrialBatch start from their faults.
#include <ATen/TensorOperators.h>

#include "core/engine/index_tensor.h"
#include "core/engine/trial_batch.h"

namespace seula {
namespace {

/// One number a trial, shaped to broadcast over planes with `rank` axes.
at::Tensor perTrial(const at::Tensor& numbers, std::size_t rank) {
  Shape shape(rank, 1);
  shape[0] = -1;
  return numbers.view(shape);
}

}  // namespace

void TrialBatch::injectEach(std::span<const FaultSet* const> faultSets, std::span<const float> original) {
  const auto faultsAt = [&](std::size_t position) {
    return faultSets | std::views::transform([position](const FaultSet* set) { return (*set)[position]; }) |
           std::ranges::to<std::vector>();
  };
  std::vector<Fault> faults = faultsAt(0);
  const Entry& entry = plan_.entries[faults.front().parameter];
  const ValueId parameter = plan_.graph.parameters[faults.front().parameter].value;
  const Step& step = plan_.steps[entry.step];
  const std::size_t rank =
      step.layer && step.layer->overTokens ? 4 : plan_.graph.values[step.output].shape.size();
  const auto each = [&](auto number) {
    return perTrial(tensorFrom<float>(faults, number, samples_.device()), rank);
  };
  const auto difference = [&](const Fault& fault) { return fault.value - original[fault.element]; };
  firstStep_ = entry.step + 1;

  if (entry.kind == Entry::Kind::Weight) {
    Change planes;
    for (std::size_t position = 0; position < faultSets.front()->size(); ++position) {
      faults = faultsAt(position);
      moveByWeights(*step.layer, faults, each(difference), planes);
    }
    setPlanes(*step.layer, planes);
    return;
  }
  const at::Tensor channels = tensorFrom(faults, &Fault::element, samples_.device()).unsqueeze(1);
  if (entry.kind == Entry::Kind::Bias) {
    const at::Tensor shift = each(difference) * perTrial(step.layer->scale.index({channels}), rank);
    setPlanes(*step.layer, {planesOf(*step.layer, step.output, channels) + shift, channels});
  } else if (entry.kind == Entry::Kind::FoldedNorm) {
    changes_[step.output] = foldedNormChange(step, parameter, {each(&Fault::value), channels});
  } else {
    changes_[parameter] = {each(&Fault::value), channels};
    changes_[step.output] = applyRule(plan_.graph.nodes[step.nodes[0]], step.rule).value_or(Change{});
    changes_[parameter] = {};
  }
}

// One output channel moves by the weight's change times one input plane.
void TrialBatch::moveByWeights(const Layer& layer, std::span<const Fault> faults,
                               const at::Tensor& differences, Change& planes) const {
  using Position = Layer::WeightPosition;
  std::vector<Position> positions;
  positions.reserve(faults.size());
  for (const Fault& fault : faults) positions.push_back(layer.locate(fault.element));
  const auto each = [&](auto member) { return tensorFrom(positions, member, samples_.device()); };

  if (!planes.exists()) {
    planes.channels = each(&Position::output).unsqueeze(1);
    planes.values = planesOf(layer, layer.output, planes.channels);
  }
  const at::Tensor read = layer.windows(planesOf(layer, layer.input, each(&Position::input).unsqueeze(1)))
                              .permute({0, 4, 5, 1, 2, 3})
                              .index({counting(samples_), each(&Position::row), each(&Position::column)});
  // In this order, the product overflows where the unfolded layer's does.
  const at::Tensor moved = read.reshape(planes.values.sizes()) * differences;
  planes.values.addcmul_(moved, perTrial(layer.scale.index({planes.channels}), planes.values.dim()));
}

// A sparse change lies on axis 1, where a layer over tokens does not have its channels.
void TrialBatch::setPlanes(const Layer& layer, const Change& planes) {
  Change& change = changes_[layer.output] = planes;
  if (!layer.overTokens) return;
  change = {golden_.rows(layer.output, samples_).contiguous()};
  layer.asImage(change.values).index_put_({counting(samples_).unsqueeze(1), planes.channels}, planes.values);
}

// The norm's input is not cached, so the layer runs once more without the norm.
Change TrialBatch::foldedNormChange(const Step& step, ValueId parameter, const Change& faulty) {
  const Node& norm = plan_.graph.nodes[step.nodes.back()];
  const Step unnormalised{.nodes = {step.nodes.begin(), step.nodes.end() - 1}};
  const at::Tensor planes = plan_.evaluateStep(unnormalised, [this](ValueId value) { return whole(value); })
                                .index({counting(samples_).unsqueeze(1), faulty.channels});
  changes_[norm.inputs.front()] = {planes, faulty.channels};
  const at::Tensor before = applyRule(norm, ChannelRule::Norm).value_or(Change{}).values;
  changes_[parameter] = faulty;
  const at::Tensor after = applyRule(norm, ChannelRule::Norm).value_or(Change{}).values;
  changes_[parameter] = changes_[norm.inputs.front()] = {};
  return {golden_.planes(step.output, samples_, faulty.channels) + (after - before), faulty.channels};
}

void TrialBatch::injectShared(const FaultyWeights& weights) {
  faulty_ = &weights;
  afterLastFault_ = std::max(afterLastFault_, weights.endStep());
}

void TrialBatch::injectTransients(std::span<const Trial> trials, std::span<FaultSet> landed) {
  trials_ = trials;
  landed_ = landed;
  const at::Tensor rows = rows_.cpu();
  for (const std::int64_t row : std::span(rows.const_data_ptr<std::int64_t>(), rows.numel())) {
    for (const Transient& transient : trials[row].transients)
      hasTransients_[transient.tensor->value()] = true;
  }
  for (std::size_t index = 0; index < plan_.steps.size(); ++index) {
    if (hasTransients_[plan_.steps[index].output]) afterLastTransient_ = index + 1;
  }
  afterLastFault_ = std::max(afterLastFault_, afterLastTransient_);
}

void TrialBatch::startAtInput() {
  changes_[plan_.graph.input] = {golden_.rows(plan_.graph.input, samples_)};
  knowsFaultFree_ = false;
}

}  // namespace seula
