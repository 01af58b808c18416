#pragma once

#include <atomic>

#include "core/engine/channel_summaries.h"
#include "core/studies/shared/workload.h"
#include "core/studies/supervisor/stored_supervisor.h"

namespace seula {

/// `study.supervisor`, and the keys of its threshold.
std::vector<Key> supervisionKeys();

/// A stored supervisor at work on a network. An image that its campaign used is judged by the fold that held
/// it out, and any other by the best fold, so no verdict comes from a supervisor that saw the image. Threads
/// share it.
class Supervision {
 public:
  /// Null if the settings name none. Throws if it is missing, unfinished, or for another model. The ledger
  /// has the model already.
  static std::unique_ptr<const Supervision> of(const Settings& settings, const Workload& workload,
                                               InputLedger& ledger);
  Supervision(StoredSupervisor stored, const Workload& workload);

  /// Those to summarise; none for the paper's variant.
  std::span<const LayerOutput> layers() const { return layers_; }

  /// Of the one that would be deployed.
  std::int64_t parameterCount() const { return stored_.best().parameterCount(); }

  struct Verdict {
    float score = 0;
    float threshold = 0;

    bool isAlarm() const { return score > threshold; }
  };
  /// For trials on these samples of the data. Logits that are not finite raise the alarm.
  std::vector<Verdict> judge(std::span<const std::int64_t> samples, const at::Tensor& logits,
                             const ChannelSummaries& summaries) const;

 private:
  std::size_t foldOf(std::int64_t sample) const;

  StoredSupervisor stored_;
  const Dataset& data_;
  std::vector<LayerOutput> layers_;
  mutable std::vector<std::atomic<std::size_t>>
      knownFolds_;  // by sample: its fold plus 1, or 0 until asked for
};

}  // namespace seula
