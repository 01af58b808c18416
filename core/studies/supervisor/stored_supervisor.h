#pragma once

#include "core/studies/supervisor/features.h"
#include "core/studies/supervisor/supervisor_state.h"

namespace seula {

/// The supervisor of one fold, as its campaign stores it.
struct FoldSupervisor {
  static constexpr const char* attachmentName = "supervisor";

  /// `calibration` are the falling scores of fault-free validation images, and `heldOut` the fingerprints of
  /// the test images. It also holds all that Trainer::restore() needs.
  static Attachment attachment(std::int64_t fold, const Trainer& trainer, const Features& features,
                               const at::Tensor& calibration, std::vector<std::int64_t> heldOut);
  FoldSupervisor(const SupervisorState& state, const QByteArray& attachment, Threshold rule);

  at::Tensor scores(const at::Tensor& observations) const;
  /// Learnt or fitted.
  std::int64_t parameterCount() const;

  Features features;
  Graph network;
  float threshold = 0;  // a score above it raises the alarm
  std::vector<std::int64_t> heldOut;
};

/// The supervisors of a finished campaign.
struct StoredSupervisor {
  /// `threshold` stands in for the campaign's own.
  StoredSupervisor(const StoredCampaign& campaign, std::optional<Threshold> threshold);

  const FoldSupervisor& best() const { return folds.at(state.bestFold()); }

  SupervisorState state;
  std::vector<FoldSupervisor> folds;
  QString hash;
};

}  // namespace seula
