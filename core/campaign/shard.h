#pragma once

#include "core/campaign/study_kind.h"

namespace seula {

/// One of `count` parts of a campaign: a stretch of the units of each round.
struct Shard {
  std::int64_t index = 0;
  std::int64_t count = 1;

  static constexpr std::int64_t most = 100'000;
  /// Where a shard keeps the hash of its device and its study's first state, which say how the work is cut
  /// up.
  static constexpr const char* planName = "plan";

  /// Of a text such as "0/4". Nothing if it is no such text.
  static std::optional<Shard> parse(const QString& text);
  /// The whole, if the settings have no key `shard`. Throws if it is malformed.
  static Shard of(const Settings& settings);

  std::int64_t firstOf(std::int64_t units) const { return units * index / count; }
  std::int64_t endOf(std::int64_t units) const { return units * (index + 1) / count; }
};

/// Throws if what such a campaign does next depends on its results so far.
void checkShardable(const Settings& settings, StudyKinds kinds);

}  // namespace seula
