#include "core/studies/supervisor/stored_supervisor.h"

#include <ATen/ops/tensor.h>

#include "core/import/safetensors.h"
#include "core/stats/roc.h"
#include "core/store/store.h"
#include "core/studies/supervisor/recipe.h"
#include "core/support/files.h"
#include "core/support/raw_tensor.h"

namespace seula {
namespace {

// Part of the database format.
constexpr const char* calibrationName = "calibration";
constexpr const char* heldOutName = "held_out";

}  // namespace

Attachment FoldSupervisor::attachment(std::int64_t fold, const Trainer& trainer, const Features& features,
                                      const at::Tensor& calibration, std::vector<std::int64_t> heldOut) {
  std::ranges::sort(heldOut);
  heldOut.erase(std::ranges::unique(heldOut).begin(), heldOut.end());
  NamedTensors tensors = trainer.state();
  tensors.merge(features.tensors());
  tensors[calibrationName] = calibration.contiguous();
  tensors[heldOutName] = at::tensor(heldOut);
  return {attachmentName, fold, writeSafetensors({tensors})};
}

FoldSupervisor::FoldSupervisor(const SupervisorState& state, const QByteArray& attachment, Threshold rule) {
  const NamedTensors tensors = parseSafetensors(attachment).tensors;
  features = Features::stored(std::ssize(state.classes), tensors);
  network = supervisorNetwork(features.count(), state.widths,
                              [&](const std::string& name, const Shape&) { return tensors.at(name); });
  threshold = rule.kind == Threshold::Kind::Score
                  ? static_cast<float>(rule.value)
                  : thresholdWithin(rule.value, numbersIn<float>(tensors.at(calibrationName)));
  heldOut.assign_range(numbersIn<std::int64_t>(tensors.at(heldOutName)));
}

at::Tensor FoldSupervisor::scores(const at::Tensor& observations) const {
  return features.scores(network, features.of(observations));
}

std::int64_t FoldSupervisor::parameterCount() const {
  std::int64_t count = network.parameterCount();
  for (const auto& [name, tensor] : features.tensors()) count += tensor.numel();
  return count;
}

StoredSupervisor::StoredSupervisor(const StoredCampaign& campaign, std::optional<Threshold> threshold)
    : state(parseState<SupervisorState>(campaign.state)) {
  HashingReader digest;
  campaign.store.visitAttachments(campaign.id, FoldSupervisor::attachmentName, [&](const Attachment& stored) {
    digest.add(stored.bytes);
    folds.emplace_back(state, stored.bytes, threshold.value_or(thresholdOf(campaign.settings)));
  });
  hash = digest.hash();
}

}  // namespace seula
