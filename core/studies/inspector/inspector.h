#pragma once

#include <map>
#include <stop_token>

#include "core/campaign/campaigns.h"
#include "core/faults/memory_layout.h"
#include "core/studies/shared/target_info.h"

namespace seula {

/// What the fault-free network makes of the samples of one class. Without labels, a sample's class is the
/// network's answer.
struct ClassProfile {
  std::int64_t samples = 0;
  std::vector<double> logitSums;
  std::vector<double> logitSquares;
  std::vector<double> featureSums;
};
struct ClassProfiles {
  std::map<std::int64_t, ClassProfile> byClass;  // those that have samples
  bool isComplete = false;
};

/// One sample under some upsets, of which one word is looked at.
struct Probe {
  std::int64_t sample = 0;
  std::vector<Upset> upsets;  // one a word at most
  std::uint32_t target = 0;
  std::uint32_t element = 0;

  /// Flips a bit of the word that is looked at, or flips it back.
  void toggle(int bit);
  bool operator==(const Probe&) const = default;
};

struct WordView {
  Word before = 0;
  Word after = 0;
  float valueBefore = 0;
  float valueAfter = 0;
  int bits = 0;
  int exponentBits = 0;  // they follow the sign
  int fractionBits = 0;  // the lowest; any between are an integer's
  Address address;       // of its bit 0
};

struct Inspection {
  Probe probe;
  WordView word;
  Outcome outcome = Outcome::Masked;
  Results results;  // the finding, and the figures that inspectorFigures names
  QString verdict;  // the supervisor's, if there is one
};

/// Random single flips on one sample.
struct HarmfulFlip {
  std::optional<Probe> probe;  // with one of those that failed
  Rate rarity;

  QString finding() const;
};

inline const QStringList inspectorFigures{"inspector", "spread", "feature-relations", "logit-relations"};

/// What to inspect.
struct InspectorSource {
  Settings settings;                // of any campaign with a model and data
  std::vector<InputRecord> inputs;  // the hashes that its files must have
  QString database;
  std::optional<CampaignId> supervisor;  // in the database

  /// With the supervisor that the campaign carries, or is.
  static InspectorSource of(const CampaignView& view, const QString& database);
  bool operator==(const InspectorSource&) const = default;
};

/// A close look at single trials of a model and its data. Any threads may use it at once.
class Inspector {
 public:
  static std::shared_ptr<const Inspector> open(const InspectorSource& source);
  virtual ~Inspector() = default;

  virtual const std::vector<TargetInfo>& targets() const = 0;
  virtual std::int64_t sampleCount() const = 0;
  /// By sample; empty without labels.
  virtual std::vector<std::int64_t> labels() const = 0;

  /// Looks at the word whose value the upsets change most.
  virtual Probe probeOf(std::int64_t sample, std::vector<Upset> upsets) const = 0;
  virtual Inspection inspect(const Probe& probe, const ClassProfiles& profiles) const = 0;
  /// Takes the classes in turn, and hands over what it has every half second. Incomplete if stopped.
  virtual ClassProfiles profileClasses(
      std::stop_token stop, const std::function<void(const ClassProfiles&)>& progress = {}) const = 0;
  /// Each `attempt` draws other flips. No trials if stopped.
  virtual HarmfulFlip findHarmfulFlip(std::int64_t sample, std::uint32_t attempt,
                                      std::stop_token stop) const = 0;
};

}  // namespace seula
