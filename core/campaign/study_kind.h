#pragma once

#include <functional>
#include <memory>
#include <span>

#include "core/campaign/settings.h"
#include "core/campaign/trial_reader.h"
#include "core/engine/options.h"
#include "core/results/results.h"
#include "core/store/records.h"

namespace seula {

class Store;
class Study;

/// Notes the hash of each file that a study loads, and on resuming holds it to the stored one.
class InputLedger {
 public:
  explicit InputLedger(QString database = {}, std::vector<InputRecord> stored = {})
      : database_(std::move(database)), stored_(std::move(stored)) {}

  /// Where the campaigns are that the settings name.
  const QString& database() const { return database_; }

  void note(const InputRecord& input);
  const std::vector<InputRecord>& inputs() const { return inputs_; }
  /// Something about them that the user should know before the campaign runs. An empty text is ignored.
  void caution(const QString& text);
  const QStringList& cautions() const { return cautions_; }

  bool needsReferenceEngine = false;

 private:
  QString database_;
  std::vector<InputRecord> stored_;
  std::vector<InputRecord> inputs_;
  QStringList cautions_;
};

using RowSink = std::function<void(const Row&)>;

struct StoredCampaign {
  const Store& store;
  CampaignId id;
  Settings settings;
  std::string state;
};

/// A table too long to hold, which streams from the store. Its first row names the columns.
struct LongTable {
  QString name;
  std::function<void(const StoredCampaign&, const RowSink&)> write;
};

/// What the user has chosen in place of a campaign's own.
struct ExportChoice {
  std::optional<Threshold> threshold;
  QString scheme;                    // whose masks, network or plan to take
  std::optional<SchemeMasks> masks;  // or these
};

/// A file that a finished campaign can be exported as. Its name is also its ending.
struct Product {
  QString name;
  std::function<QByteArray(const StoredCampaign&, const ExportChoice&)> bytes;
  std::function<bool(const Settings&)> isOffered = [](const Settings&) { return true; };
  bool isExecutable = false;
};

/// All that the rest of Seula knows about a kind of campaign.
struct StudyKind {
  QString name;
  std::vector<Key> keys;
  /// Loads and checks the inputs. Whatever is wrong with them is reported here, before anything is stored.
  std::function<std::unique_ptr<Study>(const Settings&, const EngineOptions&, InputLedger&)> prepare;
  /// From a checkpoint's state alone, so that results outlive the model and the data.
  std::function<Results(const Settings&, const std::string& state)> describe;
  std::vector<LongTable> longTables;
  /// Empty for a kind that stores no trials.
  std::function<std::unique_ptr<TrialReader>(const Settings&, const std::string& state)> readTrials;
  std::vector<Product> products;
  /// Then prepare() must wait until the user starts a campaign.
  bool runsPrograms = false;
  /// Adds a finished shard's state to that of the shards before it. Empty if a round depends on earlier
  /// results.
  std::function<std::string(const std::string& state, const std::string& shard)> addShard;
  /// Adds the keys that the campaign takes from stored ones, before it is prepared and stored.
  std::function<void(Settings&, const QString& database)> inherit = [](Settings&, const QString&) {};
};

using StudyKinds = std::span<const StudyKind>;

/// The keys that every campaign has, and then the kind's own.
std::vector<Key> keysOf(const StudyKind& kind);

/// Throws UserError if there is none.
const StudyKind& kindNamed(StudyKinds kinds, QStringView name);

}  // namespace seula
