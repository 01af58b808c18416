#pragma once

#include "core/studies/worst_case/search_state.h"

namespace seula {

/// One upset for each word that the flips hit, in the order of the memory.
std::vector<Upset> upsetsOf(std::vector<Location> flips);

/// One step of the progressive bit search of the bit-flip attack (BFA): the gradient proposes a flip in each
/// layer, and running them decides. It works on a random few of the workload's samples.
class FlipSearch {
 public:
  FlipSearch(const Workload& workload, const MemoryLayout& layout, const std::vector<std::int64_t>& samples,
             const EngineOptions& options);

  /// The most promising first. Nothing if stopped.
  std::optional<std::vector<Candidate>> propose(const std::vector<Location>& flips,
                                                std::stop_token stop) const;
  /// The loss under these flips. Nothing if stopped.
  std::optional<double> lossOf(const std::vector<Location>& flips, std::stop_token stop) const;

 private:
  /// The margin still has a slope where the loss is flat: when all samples are lost, or all are certain.
  enum class Aim : std::uint8_t { Loss, Margin };

  at::Tensor batch(Block block) const;
  std::vector<Block> blocks() const;
  at::Tensor lossesOf(const at::Tensor& logits, const at::Tensor& labels) const;
  std::optional<std::vector<at::Tensor>> gradients(const std::vector<Upset>& upsets, Aim aim,
                                                   std::stop_token stop) const;

  const Workload& workload_;
  const MemoryLayout& layout_;
  at::Tensor samples_;
  at::Tensor labels_;
  double mostLoss_;  // of a sample
  std::unique_ptr<Engine> engine_;
};

}  // namespace seula
