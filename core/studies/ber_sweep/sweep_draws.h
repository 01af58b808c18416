#pragma once

#include "core/campaign/trial_reader.h"
#include "core/studies/ber_sweep/sweep_state.h"

namespace seula {

/// The upsets of a sweep's fault sets. They follow from the seed, and so are drawn again instead of stored.
class SweepDraws final : public TrialReader {
 public:
  SweepDraws(const Settings& settings, SweepState state);

  const MemoryLayout& layout() const { return source_.layout(); }
  /// In parameters, for all samples.
  std::vector<Upset> lasting(std::int64_t faultSet) const;
  /// In the input and the activations of one sample.
  std::vector<Upset> transient(std::int64_t faultSet, std::int64_t sample) const;
  /// How many bits of parameters a draw of this point hits on average.
  double expectedLastingBits(const SweepPoint& point) const;

  std::vector<Upset> upsets(const FaultRow& row, std::int64_t sample) const override;
  QString describe(const FaultRow& row) const override;

 private:
  std::vector<std::uint32_t> targetsOf(const SweepPoint& point, bool transient) const;
  std::vector<Upset> draw(std::int64_t faultSet, bool transient, RandomStream random) const;

  SweepState state_;  // for its targets and points
  UpsetSource source_;
  std::uint64_t seed_;
};

/// The tables `draws`, with a row for each, and `faults`, with a row for each bit that is hit.
std::vector<LongTable> sweepLongTables();

}  // namespace seula
