#include "core/engine/trial_batch.h"

#include <ATen/TensorOperators.h>
#include <ATen/ops/aminmax.h>
#include <ATen/ops/arange.h>

#include <algorithm>

#include "core/engine/index_tensor.h"

namespace seula {
namespace {

// The sparse rules use folded weights, which moves the point at which a sum overflows. Below this magnitude a
// fault-free layer would have to amplify a value 10^23 times for that to matter.
constexpr float moderateMagnitude = 1e15F;

/// One number a trial, shaped to broadcast over planes with `rank` axes.
at::Tensor perTrial(const at::Tensor& numbers, std::size_t rank) {
  Shape shape(rank, 1);
  shape[0] = -1;
  return numbers.view(shape);
}

at::Tensor counting(const at::Tensor& like) { return at::arange(like.size(0), like.options()); }

}  // namespace

TrialBatch::TrialBatch(const Plan& plan, const GoldenBlock& golden, at::Tensor samples, at::Tensor rows)
    : plan_(plan),
      golden_(golden),
      samples_(std::move(samples)),
      rows_(std::move(rows)),
      changes_(plan.graph.values.size()),
      hasTransients_(plan.graph.values.size()) {}

void TrialBatch::injectEach(std::span<const FaultSet* const> faultSets, std::span<const float> original) {
  const auto faultsAt = [&](std::size_t position) {
    return faultSets | std::views::transform([position](const FaultSet* set) { return (*set)[position]; }) |
           std::ranges::to<std::vector>();
  };
  std::vector<Fault> faults = faultsAt(0);
  const Entry& entry = plan_.entries[faults.front().parameter];
  const ValueId parameter = plan_.graph.parameters[faults.front().parameter].value;
  const Step& step = plan_.steps[entry.step];
  const std::size_t rank = plan_.graph.values[step.output].shape.size();
  const auto each = [&](auto number) {
    return perTrial(tensorFrom<float>(faults, number, samples_.device()), rank);
  };
  const auto difference = [&](const Fault& fault) { return fault.value - original[fault.element]; };
  firstStep_ = entry.step + 1;

  if (entry.kind == Entry::Kind::Weight) {
    for (std::size_t position = 0; position < faultSets.front()->size(); ++position) {
      faults = faultsAt(position);
      moveByWeights(*step.layer, faults, each(difference));
    }
    return;
  }
  const at::Tensor channels = tensorFrom(faults, &Fault::element, samples_.device()).unsqueeze(1);
  if (entry.kind == Entry::Kind::Bias) {
    const at::Tensor shift = each(difference) * perTrial(step.layer->scale.index({channels}), rank);
    changes_[step.output] = {golden_.planes(step.output, samples_, channels) + shift, channels};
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
                               const at::Tensor& differences) {
  using Position = Layer::WeightPosition;
  std::vector<Position> positions;
  positions.reserve(faults.size());
  for (const Fault& fault : faults) positions.push_back(layer.locate(fault.element));
  const auto each = [&](auto member) { return tensorFrom(positions, member, samples_.device()); };

  Change& change = changes_[layer.output];
  if (!change.exists()) {
    change.channels = each(&Position::output).unsqueeze(1);
    change.values = golden_.planes(layer.output, samples_, change.channels);
  }
  const at::Tensor read =
      layer.windows(golden_.planes(layer.input, samples_, each(&Position::input).unsqueeze(1)))
          .permute({0, 4, 5, 1, 2, 3})
          .index({counting(samples_), each(&Position::row), each(&Position::column)});
  // In this order, the product overflows where the unfolded layer's does.
  const at::Tensor moved = read.reshape(change.values.sizes()) * differences;
  change.values.addcmul_(moved, perTrial(layer.scale.index({change.channels}), change.values.dim()));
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

void TrialBatch::startAtInput() { changes_[plan_.graph.input] = {golden_.rows(plan_.graph.input, samples_)}; }

bool TrialBatch::finish(const at::Tensor& logits, std::stop_token stop) {
  if (firstStep_ > 0) summarise(plan_.steps[firstStep_ - 1].output);
  for (std::size_t index = firstStep_; index < plan_.steps.size() && rows_.size(0) > 0;) {
    if (stop.stop_requested()) return false;
    const Step& step = plan_.steps[index];
    // A transient could still turn a NaN into a number.
    if (step.layer && index >= afterLastTransient_ && !watch_) dropPoisoned(step.layer->input, logits);
    if (rows_.size(0) == 0) break;
    for (const std::size_t next = advance(index); index < next; ++index) {
      for (const ValueId value : plan_.steps[index].released) changes_[value] = {};
    }
    if (hasTransients_[step.output]) landTransients(step.output);
    const ValueId done = plan_.steps[index - 1].output;
    if (watch_) (*watch_)(done, changes_[done].values);
    summarise(done);
  }
  const ValueId output = plan_.graph.output;
  if (rows_.size(0) > 0 && changes_[output].exists()) logits.index_copy_(0, rows_, whole(output));
  return true;
}

/// Runs the step, and those fused with it; returns the step to go on with.
std::size_t TrialBatch::advance(std::size_t index) {
  const Step& step = plan_.steps[index];
  if (faulty_ && faulty_->hits(index)) {
    if (const PackedLayer* layer = faulty_->layerAt(index)) return runPacked(index, *layer);
    runUnfolded(step);
    return index + 1;
  }
  if (std::ranges::none_of(step.inputs, [this](ValueId value) { return changes_[value].exists(); }))
    return index + 1;
  if (step.rule != ChannelRule::Pointwise && index >= afterLastFault_) dropVanished();
  if (rows_.size(0) == 0) return index + 1;

  if (step.layer) return advanceLayer(index);
  if (std::optional<Change> change = applyRule(plan_.graph.nodes[step.nodes[0]], step.rule)) {
    changes_[step.output] = std::move(*change);
  } else {
    runUnfolded(step);
  }
  return index + 1;
}

std::size_t TrialBatch::advanceLayer(std::size_t index) {
  const Step& step = plan_.steps[index];
  const Layer& layer = *step.layer;
  const Change& input = changes_[layer.input];
  const bool moderate = input.isSparse() && peakOf(layer.input) < moderateMagnitude;
  if (moderate && layer.isDepthwise()) {
    const at::Tensor weights = layer.folded.index({input.channels}).unsqueeze(2);
    const at::Tensor planes = golden_.planes(layer.output, samples_, input.channels);
    const at::Tensor moved = (layer.windows(delta(layer.input)) * weights).sum({4, 5});
    changes_[layer.output] = {planes + moved.reshape(planes.sizes()), input.channels};
    return index + 1;
  }
  if (moderate && layer.groups == 1 && 2 * input.channels.size(1) <= layer.folded.size(1)) {
    const at::Tensor output = spread(layer);
    if (step.residual) output.add_(whole(*step.residual));
    if (step.relu) output.relu_();
    changes_[plan_.steps[index + step.fusedSteps()].output] = {.values = output, .peak = 0};
    return index + step.fusedSteps() + 1;
  }
  if (step.packed) return runPacked(index, *step.packed);
  runUnfolded(step);
  return index + 1;
}

std::size_t TrialBatch::runPacked(std::size_t index, const PackedLayer& layer) {
  const Step& step = plan_.steps[index];
  const auto [values, peak] =
      layer.run(whole(step.layer->input), step.residual ? whole(*step.residual) : at::Tensor(), step.relu);
  changes_[plan_.steps[index + step.fusedSteps()].output] = {.values = values, .peak = peak};
  return index + step.fusedSteps() + 1;
}

void TrialBatch::landTransients(ValueId value) {
  const at::Tensor rows = rows_.cpu();
  changes_[value] = {withTransients(whole(value), value, trials_,
                                    std::span(rows.const_data_ptr<std::int64_t>(), rows.numel()), landed_)};
}

void TrialBatch::summarise(ValueId value) {
  const Change& change = changes_[value];
  const LayerOutput* layer = summaries_ && change.exists() ? summaries_->layerOf(value) : nullptr;
  if (!layer) return;
  if (layer->channelAxis == 1) {
    summaries_->record(value, change.values, rows_, change.channels);
  } else {
    summaries_->record(value, whole(value), rows_);
  }
}

// The layer is linear, so its output moves by its response to the changed channels alone.
at::Tensor TrialBatch::spread(const Layer& layer) {
  const std::int64_t trials = samples_.size(0);
  const std::int64_t outputs = layer.folded.size(0);
  const at::Tensor weights =
      layer.byInput.index_select(0, changes_[layer.input].channels.flatten()).view({trials, -1, outputs});
  const at::Tensor patches =
      layer.windows(delta(layer.input)).permute({0, 1, 4, 5, 2, 3}).reshape({trials, weights.size(1), -1});
  at::Tensor output = golden_.rows(layer.output, samples_);
  inMemoryOrder(output).view({trials, -1, outputs}).baddbmm_(patches.transpose(1, 2), weights);
  return output;
}

std::optional<Change> TrialBatch::applyRule(const Node& node, ChannelRule rule) const {
  return applyChannelRule(plan_.graph, node, rule, changes_,
                          [this](ValueId value, const at::Tensor& channels) {
                            return golden_.planes(value, samples_, channels);
                          });
}

void TrialBatch::runUnfolded(const Step& step) {
  changes_[step.output] = {plan_.evaluateStep(step, [this](ValueId value) { return whole(value); })};
}

void TrialBatch::dropVanished() {
  std::vector<ValueId> live;
  for (ValueId value = 0; value < changes_.size(); ++value) {
    if (!changes_[value].exists()) continue;
    if (!changes_[value].isSparse() || !plan_.cached[value] || !changes_[value].values.is_floating_point())
      return;
    live.push_back(value);
  }
  at::Tensor size;
  for (const ValueId value : live) {
    const at::Tensor own = delta(value).abs().flatten(1).sum(1);
    size = size.defined() ? size + own : own;
  }
  keepOnly(size.nonzero().flatten());  // NaN counts as a change
}

void TrialBatch::dropPoisoned(ValueId value, const at::Tensor& logits) {
  if (!plan_.poisonous[value] || !std::isnan(peakOf(value))) return;
  Change& change = changes_[value];
  const at::Tensor poisoned = inMemoryOrder(change.values).flatten(1).amax(1).isnan();
  logits.index_fill_(0, rows_.masked_select(poisoned), std::numeric_limits<float>::quiet_NaN());
  keepOnly(poisoned.logical_not().nonzero().flatten());
  change.peak.reset();
}

void TrialBatch::keepOnly(const at::Tensor& positions) {
  if (positions.size(0) == rows_.size(0)) return;
  const auto keep = [&](at::Tensor& tensor) {
    if (tensor.defined()) tensor = tensor.index_select(0, positions);
  };
  keep(samples_);
  keep(rows_);
  for (Change& change : changes_) {
    if (change.isSparse()) {
      keep(change.values);
      keep(change.channels);
      keep(change.delta);
    } else if (change.exists()) {
      change.values = rowsOf(change.values, positions);
    }
  }
}

float TrialBatch::peakOf(ValueId value) {
  Change& change = changes_[value];
  if (!change.exists()) return 0;
  if (!change.peak) {
    const auto [least, most] = at::aminmax(change.isSparse() ? change.values : inMemoryOrder(change.values));
    change.peak = std::max(most.item<float>(), -least.item<float>());  // both are NaN, or neither
  }
  return *change.peak;
}

const at::Tensor& TrialBatch::delta(ValueId value) {
  Change& change = changes_[value];
  if (!change.delta.defined())
    change.delta = change.values - golden_.planes(value, samples_, change.channels);
  return change.delta;
}

/// The value in all its channels, changed or not.
at::Tensor TrialBatch::whole(ValueId value) const {
  if (!plan_.graph.values[value].dependsOnInput) {
    return (faulty_ ? faulty_->constants() : plan_.graph.constants)[value];
  }
  const Change& change = changes_[value];
  if (change.exists() && !change.isSparse()) return change.values;
  at::Tensor rows = golden_.rows(value, samples_);
  if (change.exists()) rows.index_put_({counting(samples_).unsqueeze(1), change.channels}, change.values);
  return rows;
}

}  // namespace seula
