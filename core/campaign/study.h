#pragma once

#include <optional>
#include <stop_token>

#include "core/campaign/study_kind.h"

namespace seula {

/// A campaign at work: a sequence of rounds, each of numbered units.
///
/// A unit's records must follow from the settings, the state at the start of its round and its number alone.
/// The runner then gives the same results with any number of threads, and after any interruption.
class Study {
 public:
  virtual ~Study() = default;

  /// Lays out the round that the state names and returns how many units it has; 0 when the study is complete.
  /// On resuming it is called again, with some of the round's units absorbed.
  virtual std::int64_t planRound() = 0;
  /// Runs on any thread, beside other units and absorb(). Nothing if stopped.
  virtual std::optional<Records> runUnit(std::int64_t unit, std::stop_token stop) const = 0;
  /// Takes the records into the state, in the order of the units.
  virtual void absorb(const Records& records) = 0;
  /// All units are absorbed: decides what the next round is.
  virtual void closeRound() = 0;
  /// Writes any files of the complete study.
  virtual void finish() {}

  /// JSON. It is stored, so later releases have to read it.
  virtual std::string state() const = 0;
  virtual void restore(const std::string& state, const Store& store, CampaignId id) = 0;

  /// 0 to 1.
  virtual double progress() const = 0;
  /// How many units may run at once.
  virtual int threads() const = 0;
};

/// StudyKind::prepare for a study whose constructor does the loading.
template <typename Concrete>
std::unique_ptr<Study> prepareStudy(const Settings& settings, const EngineOptions& options,
                                    InputLedger& ledger) {
  return std::make_unique<Concrete>(settings, options, ledger);
}

}  // namespace seula
