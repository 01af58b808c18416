#pragma once

#include "core/campaign/shard.h"
#include "core/campaign/study.h"

namespace seula {

/// Takes a study through its rounds, with the units of each spread over threads.
class Runner {
 public:
  /// `nextUnit` is where a checkpoint left the study's current round.
  explicit Runner(Study& study, std::int64_t nextUnit = 0, Shard shard = {})
      : study_(study), nextUnit_(nextUnit), shard_(shard) {}

  /// Returns whether the study is complete; false if stopped. `tick` runs on the calling thread after each
  /// unit, and ten times a second while none finishes. In it, and after a return or an exception, the
  /// checkpoint matches the records so far.
  bool run(std::stop_token stop, const std::function<void()>& tick);

  /// 0 to 1, of the shard.
  double progress() const { return std::min(1.0, study_.progress() * static_cast<double>(shard_.count)); }
  Checkpoint checkpoint() const { return {study_.state(), nextUnit_}; }
  /// The records since the last call.
  std::vector<Records> takeRecords();
  std::size_t waitingRows() const { return waitingRows_; }

 private:
  bool runRound(std::int64_t units, std::stop_token stop, const std::function<void()>& tick);

  Study& study_;
  std::int64_t nextUnit_;
  Shard shard_;
  std::vector<Records> records_;
  std::size_t waitingRows_ = 0;
};

}  // namespace seula
