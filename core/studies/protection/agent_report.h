#pragma once

#include "core/studies/protection/protection_state.h"

namespace seula {

/// What the agents did, layer by layer.
class AgentReport {
 public:
  AgentReport(const ProtectionBrief& brief, const ProtectionState& state) : brief_(brief), state_(state) {}

  /// `episodes`, `reward`, `resiliency` and `transfer`.
  std::vector<Figure> figures() const;
  /// `agent`, `transfer`, `timing` and `episodes`.
  std::vector<Table> tables() const;
  Summary summary() const;
  /// The layers in which the requirement is not met.
  QStringList caveats() const;

 private:
  Curves byEpisode(const ValueAxis& axis, double Episode::* measure) const;
  Curves byLayer(const ValueAxis& axis, std::vector<Series> series) const;
  Table agentTable() const;
  /// The mean loss on the held-out images, and whether that meets the requirement.
  std::optional<std::pair<double, bool>> heldOut(std::size_t layer) const;
  /// The run that stands for training with transfer; null until both are done.
  const AgentRun* withTransfer(const LayerState& layer) const;

  const ProtectionBrief& brief_;
  const ProtectionState& state_;
};

}  // namespace seula
