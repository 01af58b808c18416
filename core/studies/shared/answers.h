#pragma once

#include <mutex>
#include <nlohmann/json.hpp>

#include "core/studies/shared/workload.h"

namespace seula {

/// How a network did on some samples under one fault set. Without labels, the fault-free answers are right.
struct Answers {
  std::int64_t trials = 0;
  std::int64_t correct = 0;
  std::int64_t topFive = 0;
  std::int64_t failures = 0;
  std::int64_t nonFinite = 0;
  std::int64_t bitsHit = 0;  // the sum over the trials
  std::int64_t correctWithoutFaults = 0;

  Answers& operator+=(const Answers& other);
  double accuracy() const { return share(&Answers::correct); }
  /// For all samples, on which the fault-free accuracy is this. Those that were tried may be harder or
  /// easier, which is not the faults' doing.
  double accuracyScaledTo(double faultFree) const;
  double share(std::int64_t Answers::* count) const {
    return static_cast<double>(this->*count) / static_cast<double>(trials);
  }
};
// As an array of its seven numbers.
void to_json(nlohmann::json& json, const Answers& answers);    // NOLINT(readability-identifier-naming)
void from_json(const nlohmann::json& json, Answers& answers);  // NOLINT(readability-identifier-naming)

/// The mean over draws of the share that `shareOf` gives. A draw that has seen only some of the `samples`
/// counts as that part of one.
Estimate meanShare(std::span<const Answers> draws, const std::function<double(const Answers&)>& shareOf,
                   std::int64_t samples, double confidence);

/// One trial, with its logits.
struct Answer {
  std::int64_t sample = 0;
  std::span<const float> faultFree;
  std::span<const float> faulty;
  Outcome outcome = Outcome::Masked;

  Answers counted(const Dataset& data) const;
};

/// Each of `faultSets` on each sample of the block, in that order.
std::vector<Trial> everyTrial(std::size_t faultSets, Block block);
/// They point into `replayed`.
std::vector<Answer> answersOf(const Replayed& replayed, std::span<const Trial> trials, Block block);

/// A fault set that many units run: the first that needs it draws it and has the engine prepare it.
class SharedInjection {
 public:
  const Injection& get(const Workload& workload, const std::function<std::vector<Upset>()>& draw) const;
  /// After get().
  std::int64_t bitsHit() const { return bitsHit_; }

 private:
  mutable std::once_flag once_;
  mutable Injection injection_;
  mutable std::int64_t bitsHit_ = 0;
};

/// A value with noise counts as one.
std::int64_t bitsHitBy(std::span<const Upset> upsets);

}  // namespace seula
