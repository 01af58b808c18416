#pragma once

#include "core/graph/graph.h"

namespace seula {

/// A value of a batch of trials where it differs from the fault-free one.
struct Change {
  at::Tensor values;          // undefined: no change. Else [trials, all channels or those below, ...]
  at::Tensor channels;        // undefined: all channels. Else [trials, how many]
  at::Tensor delta;           // values less the fault-free ones, once something has asked for it
  std::optional<float> peak;  // once known: at least the largest magnitude, or NaN if a value is NaN

  bool exists() const { return values.defined(); }
  bool isSparse() const { return channels.defined(); }
};

/// How an operation treats a change in a few channels (axis 1), if the change stays in a few.
enum class ChannelRule : std::uint8_t { None, Pointwise, Norm, Spatial, Pad, Reshape, Concat };

ChannelRule channelRuleOf(const Graph& graph, const Node& node);

/// Whether `parameter`, an input of a node with this rule, holds exactly one number for each channel.
bool isPerChannel(const Graph& graph, const Node& node, ChannelRule rule, ValueId parameter);

/// The fault-free planes of a value that depends on the input: [trials, channels.size(1), ...].
using PlaneSource = c10::function_ref<at::Tensor(ValueId, const at::Tensor& channels)>;

/// Runs the node on the changed channels alone; a faulty per-channel parameter counts as a change too.
/// Nothing if the rule does not fit these changes.
std::optional<Change> applyChannelRule(const Graph& graph, const Node& node, ChannelRule rule,
                                       const std::vector<Change>& changes, PlaneSource faultFreePlanes);

}  // namespace seula
