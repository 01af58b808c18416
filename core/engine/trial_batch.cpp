#include "core/engine/trial_batch.h"

#include <ATen/TensorOperators.h>
#include <ATen/ops/arange.h>

#include <algorithm>

#include "core/engine/index_tensor.h"
#include "core/engine/magnitude.h"

namespace seula {

TrialBatch::TrialBatch(const Plan& plan, const GoldenBlock& golden, at::Tensor samples, at::Tensor rows)
    : plan_(plan),
      golden_(golden),
      samples_(std::move(samples)),
      rows_(std::move(rows)),
      changes_(plan.graph.values.size()),
      hasTransients_(plan.graph.values.size()) {}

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
  if (step.rule != ChannelRule::Pointwise && index >= afterLastFault_ && knowsFaultFree_) dropVanished(step);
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
  const bool moderate = input.isSparse() && !layer.overTokens && peakOf(layer.input) < moderateMagnitude;
  if (moderate && layer.isDepthwise()) {
    const at::Tensor weights = layer.folded.index({input.channels}).unsqueeze(2);
    const at::Tensor planes = golden_.planes(layer.output, samples_, input.channels);
    const at::Tensor moved = (layer.windows(delta(layer.input)) * weights).sum({4, 5});
    changes_[layer.output] = {planes + moved.reshape(planes.sizes()), input.channels};
    return index + 1;
  }
  if (moderate && layer.groups == 1 && 2 * input.channels.size(1) <= layer.folded.size(1))
    return spread(index, delta(layer.input), input.channels);
  if (step.response && knowsFaultFree_) return respond(index);
  if (step.packed) return runPacked(index, *step.packed);
  runUnfolded(step);
  return index + 1;
}

// A change that no rule has followed may still lie in few channels or few positions. A look at it tells.
std::size_t TrialBatch::respond(std::size_t index) {
  const Step& step = plan_.steps[index];
  const Layer& layer = *step.layer;
  const at::Tensor input = whole(layer.input);
  const Footprint footprint(layer.asRows(input), layer.asRows(golden_[layer.input]), samples_);
  const float peak = peakOf(layer.input);
  if (layer.groups == 1 && peak < moderateMagnitude && !step.onlyToken) {
    if (const at::Tensor channels = footprint.changedChannels(layer.folded.size(1) / 8); channels.defined()) {
      const at::Tensor planes = layer.asImage(input).index({counting(samples_).unsqueeze(1), channels});
      return spread(index, planes - planesOf(layer, layer.input, channels), channels);
    }
  }
  const bool needsAllTokens = summaries_ || index < afterLastTransient_;
  const auto [values, outputPeak] =
      step.response->run({input, footprint, peak, golden_.peak(layer.input), golden_[layer.output],
                          residualOf(step), step.relu, needsAllTokens ? std::nullopt : step.onlyToken});
  return handOn(index, {.values = values, .peak = outputPeak});
}

std::size_t TrialBatch::runPacked(std::size_t index, const PackedLayer& layer) {
  const Step& step = plan_.steps[index];
  const auto [values, peak] = layer.run(whole(step.layer->input), residualOf(step), step.relu, {});
  return handOn(index, {.values = values, .peak = peak});
}

/// `output` is that of the last step that is fused with this one.
std::size_t TrialBatch::handOn(std::size_t index, Change output) {
  const std::size_t last = index + plan_.steps[index].fusedSteps();
  changes_[plan_.steps[last].output] = std::move(output);
  return last + 1;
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
std::size_t TrialBatch::spread(std::size_t index, const at::Tensor& delta, const at::Tensor& channels) {
  const Step& step = plan_.steps[index];
  const Layer& layer = *step.layer;
  const std::int64_t trials = samples_.size(0);
  const at::IntArrayRef sizes = layer.byTap.sizes();
  const at::Tensor taps = at::arange(0, sizes[0] * sizes[1], sizes[1], channels.options());
  const at::Tensor weights = layer.byTap.flatten(0, 1)
                                 .index_select(0, (channels.unsqueeze(2) + taps).flatten())
                                 .view({trials, -1, sizes[2]});
  const at::Tensor patches =
      layer.windows(delta).permute({0, 1, 4, 5, 2, 3}).reshape({trials, weights.size(1), -1});
  const at::Tensor output = golden_.rows(layer.output, samples_);
  layer.asRows(output).baddbmm_(patches.transpose(1, 2), weights);
  if (step.residual) output.add_(whole(*step.residual));
  if (step.relu) output.relu_();
  return handOn(index, {output});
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

void TrialBatch::dropVanished(const Step& next) {
  std::vector<ValueId> live;
  for (ValueId value = 0; value < changes_.size(); ++value) {
    if (!changes_[value].exists()) continue;
    const bool isCheap = changes_[value].isSparse() || next.response;
    if (!isCheap || !plan_.cached[value] || changes_[value].values.scalar_type() != at::kFloat) return;
    live.push_back(value);
  }
  at::Tensor size;
  for (const ValueId value : live) {
    const at::Tensor own =
        changes_[value].isSparse() ? delta(value).abs().flatten(1).sum(1) : changedTrials(value);
    size = size.defined() ? size + own : own;
  }
  const at::Tensor kept = size.nonzero().flatten();  // NaN counts as a change
  // Leaving copies all that stays. In dense values, that costs more than the company of a few trials.
  const bool allSparse =
      std::ranges::all_of(live, [this](ValueId value) { return changes_[value].isSparse(); });
  if (allSparse || 8 * kept.size(0) <= 7 * rows_.size(0)) keepOnly(kept);
}

at::Tensor TrialBatch::changedTrials(ValueId value) const {
  const auto flat = [&](const at::Tensor& tensor) {
    return (plan_.channelsLast[value] ? tensor.permute({0, 2, 3, 1}) : tensor)
        .reshape({tensor.size(0), 1, -1});
  };
  return Footprint(flat(changes_[value].values), flat(golden_[value]), samples_).changedTrials();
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
  if (!change.peak) change.peak = peakIn(change.values);
  return *change.peak;
}

const at::Tensor& TrialBatch::delta(ValueId value) {
  Change& change = changes_[value];
  if (!change.delta.defined())
    change.delta = change.values - golden_.planes(value, samples_, change.channels);
  return change.delta;
}

/// The fault-free planes of the layer's input or output.
at::Tensor TrialBatch::planesOf(const Layer& layer, ValueId value, const at::Tensor& channels) const {
  return layer.asImage(golden_[value]).index({samples_.unsqueeze(1), channels});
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
