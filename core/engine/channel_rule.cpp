#include "core/engine/channel_rule.h"

#include <ATen/TensorOperators.h>
#include <ATen/ops/arange.h>
#include <ATen/ops/constant_pad_nd.h>
#include <ATen/ops/zeros_like.h>

#include <algorithm>
#include <set>

#include "core/graph/roles.h"

namespace seula {
namespace {

const std::set<std::string> pools = {"max_pool2d", "avg_pool2d"};
const std::set<std::string> reductions = {"mean", "sum", "amax"};

/// The size that a tensor of this shape has on the channel axis when it is broadcast to `rank` axes.
std::int64_t broadcastChannels(const Shape& shape, std::size_t rank) {
  return shape.size() + 1 < rank ? 1 : shape[shape.size() + 1 - rank];
}

bool keepsChannelsApart(const Node& node, std::size_t rank) {
  if (pools.contains(node.op)) return rank == 4;
  if (node.op == "slice") return node.literalAt(1).toInt() >= 2;
  if (!reductions.contains(node.op) || node.arguments.size() < 2 || !node.literalAt(1).isIntList())
    return false;
  const std::vector<std::int64_t> axes = node.literalAt(1).toIntVector();
  return !axes.empty() && std::ranges::min(axes) >= 2;
}

ChannelRule padRule(const Node& node, std::size_t rank) {
  const std::vector<std::int64_t> pads = node.literalAt(1).toIntVector();  // in pairs, from the last axis
  if (pads.size() <= 2 * (rank - 2)) return ChannelRule::Spatial;
  const bool onlyGrows = pads.size() == 2 * (rank - 1) && std::ranges::min(pads) >= 0;
  return onlyGrows ? ChannelRule::Pad : ChannelRule::None;
}

/// The channels that all changed inputs share; undefined if one is dense or two differ.
at::Tensor commonChannels(const Node& node, const std::vector<Change>& changes) {
  at::Tensor common;
  for (const ValueId value : node.inputs) {
    const Change& change = changes[value];
    if (!change.exists()) continue;
    if (!change.isSparse()) return {};
    if (common.defined() && !common.is_same(change.channels) && !common.equal(change.channels)) return {};
    common = change.channels;
  }
  return common;
}

std::optional<Change> applyPointwise(const Graph& graph, const Node& node, const std::vector<Change>& changes,
                                     const at::Tensor& channels, PlaneSource faultFreePlanes) {
  const Shape& result = graph.values[node.output].shape;
  const auto isBroadcast = [&](ValueId value) {
    return broadcastChannels(graph.values[value].shape, result.size()) != result[1];
  };
  if (std::ranges::any_of(node.inputs,
                          [&](ValueId value) { return changes[value].exists() && isBroadcast(value); })) {
    return std::nullopt;
  }
  const auto operand = [&](ValueId value) {
    if (changes[value].exists()) return changes[value].values;
    if (graph.values[value].dependsOnInput) {
      return faultFreePlanes(value, isBroadcast(value) ? at::zeros_like(channels) : channels);
    }
    const at::Tensor& fixed = graph.constants[value];
    if (isBroadcast(value) || fixed.dim() + 1 < std::ssize(result)) return fixed;
    return (fixed.dim() == std::ssize(result) ? fixed[0] : fixed).index({channels});
  };
  return Change{evaluate(node, operand), channels};
}

// The trials' planes become the channels of a single sample, each with its own parameters.
Change applyNorm(const Graph& graph, const Node& node, const std::vector<Change>& changes,
                 const at::Tensor& channels, PlaneSource faultFreePlanes) {
  const ValueId input = node.inputs.front();
  const at::Tensor planes =
      changes[input].exists() ? changes[input].values : faultFreePlanes(input, channels);
  const auto operand = [&](ValueId value) {
    if (value == input) return planes.flatten(0, 1).unsqueeze(0);
    return (changes[value].exists() ? changes[value].values : graph.constants[value].index({channels}))
        .flatten();
  };
  return {evaluate(node, operand).reshape(planes.sizes()), channels};
}

Change applyPad(const Node& node, const Change& change) {
  const std::vector<std::int64_t> pads = node.literalAt(1).toIntVector();
  const at::IntArrayRef spatial(pads.data(), pads.size() - 2);
  return {at::constant_pad_nd(change.values, spatial, node.literalAt(2).toScalar()),
          change.channels + pads[spatial.size()]};
}

Change applyReshape(const Graph& graph, const Node& node, const Change& change) {
  Shape shape = graph.values[node.output].shape;
  const std::int64_t split = shape[1] / graph.values[node.inputs.front()].shape[1];
  const at::Tensor channels =
      split == 1
          ? change.channels
          : (change.channels.unsqueeze(2) * split + at::arange(split, change.channels.options())).flatten(1);
  shape[0] = channels.size(0);
  shape[1] = channels.size(1);
  return {change.values.reshape(shape), channels};
}

std::optional<Change> applyConcat(const Graph& graph, const Node& node, const std::vector<Change>& changes) {
  const auto isChanged = [&](ValueId value) { return changes[value].exists(); };
  if (std::ranges::count_if(node.inputs, isChanged) != 1) return std::nullopt;
  std::int64_t offset = 0;
  auto value = node.inputs.begin();
  for (; !isChanged(*value); ++value) offset += graph.values[*value].shape[1];
  return Change{changes[*value].values, changes[*value].channels + offset};
}

}  // namespace

ChannelRule channelRuleOf(const Graph& graph, const Node& node) {
  if (node.runsBySample()) return ChannelRule::None;
  const Shape& result = graph.values[node.output].shape;
  std::vector<Shape> varying;
  for (const ValueId value : node.inputs) {
    if (graph.values[value].dependsOnInput) varying.push_back(graph.values[value].shape);
  }
  if (result.size() < 2 || std::ranges::any_of(varying, [](const Shape& each) { return each.size() < 2; })) {
    return ChannelRule::None;
  }
  if (isElementwise(node)) {
    const bool aligned =
        std::ranges::all_of(varying, [&](const Shape& each) { return each.size() == result.size(); });
    return aligned ? ChannelRule::Pointwise : ChannelRule::None;
  }
  if (node.op == "cat" && c10::maybe_wrap_dim(node.literalAt(1).toInt(), std::ssize(result)) == 1)
    return ChannelRule::Concat;
  if (varying.size() != 1 || !graph.values[node.inputs.front()].dependsOnInput) return ChannelRule::None;

  const Shape& input = varying.front();
  if (node.op == "batch_norm") return ChannelRule::Norm;
  if (node.op == "constant_pad_nd") return padRule(node, input.size());
  if (node.op == "reshape" && result[1] % input[1] == 0) return ChannelRule::Reshape;
  return keepsChannelsApart(node, input.size()) ? ChannelRule::Spatial : ChannelRule::None;
}

bool isPerChannel(const Graph& graph, const Node& node, ChannelRule rule, ValueId parameter) {
  if (rule != ChannelRule::Pointwise) return rule == ChannelRule::Norm;
  const Shape& result = graph.values[node.output].shape;
  const Shape& shape = graph.values[parameter].shape;
  return broadcastChannels(shape, result.size()) == result[1] && elementCount(shape) == result[1];
}

std::optional<Change> applyChannelRule(const Graph& graph, const Node& node, ChannelRule rule,
                                       const std::vector<Change>& changes, PlaneSource faultFreePlanes) {
  const at::Tensor channels = rule == ChannelRule::None ? at::Tensor() : commonChannels(node, changes);
  if (!channels.defined()) return std::nullopt;
  const Change& first = changes[node.inputs.front()];
  switch (rule) {
    case ChannelRule::Pointwise:
      return applyPointwise(graph, node, changes, channels, faultFreePlanes);
    case ChannelRule::Norm:
      return applyNorm(graph, node, changes, channels, faultFreePlanes);
    case ChannelRule::Spatial:
      return Change{evaluate(node, [&](ValueId) { return first.values; }), channels};
    case ChannelRule::Pad:
      return applyPad(node, first);
    case ChannelRule::Reshape:
      return applyReshape(graph, node, first);
    case ChannelRule::Concat:
      return applyConcat(graph, node, changes);
    case ChannelRule::None:
      break;
  }
  return std::nullopt;
}

}  // namespace seula
