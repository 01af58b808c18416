#pragma once

#include "core/faults/upset_source.h"
#include "core/studies/shared/named_campaign.h"

namespace seula {

/// `study.campaign`, and the keys that are inherited from it.
std::vector<Key> sourceKeys();
/// Throws if the campaign cannot give the faults, or the settings contradict it.
NamedCampaign sourceOf(const Settings& settings, const QString& database);
/// StudyKind::inherit.
void inheritFromSource(Settings& settings, const QString& database);

/// A uniform sample of the exposed bits, which takes the stored campaign's faults for as long as they last. A
/// larger one starts with a smaller one.
struct SourceFaults {
  /// `memory` has no check bits. `count` is by default a replay's whole list, and else 2,000 at most.
  SourceFaults(const NamedCampaign& source, const UpsetSource& memory, std::optional<std::int64_t> count,
               std::uint64_t seed);

  std::vector<Location> bits;
  std::int64_t stored = 0;  // among them
};

}  // namespace seula
