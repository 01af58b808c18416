#pragma once

#include <QByteArray>
#include <QDateTime>
#include <QString>
#include <any>
#include <limits>
#include <vector>

#include "core/engine/outcome.h"
#include "core/faults/fault.h"

namespace seula {

using CampaignId = std::int64_t;

/// Interrupted is never stored: it is Running without a process that runs it.
enum class Status : std::uint8_t { Running, Finished, Cancelled, Failed, Interrupted };

/// The name for scripts and the database.
QString statusName(Status status);

/// A file that a campaign's results rest on.
struct InputRecord {
  QString role;  // "model", "data", ...
  QString path;
  QString hash;

  bool operator==(const InputRecord&) const = default;
};

struct CampaignRecord {
  CampaignId id = 0;
  QString kind;
  QString name;
  QString notes;
  Status status = Status::Running;
  QString error;     // why it failed
  QString settings;  // a campaign file, with every default written out
  std::int64_t seed = 0;
  QString version;
  QString engine;
  QDateTime created;
  double seconds = 0;   // of running, over all resumptions
  double progress = 0;  // 0 to 1
  std::vector<InputRecord> inputs;
};

/// Where a campaign stands: the study's state as JSON, and the first unit of its round that is not done.
struct Checkpoint {
  std::string state;
  std::int64_t nextUnit = 0;
};

/// A fault set and its outcomes on consecutive samples. A later row with the same number continues it.
struct FaultRow {
  std::int64_t number = 0;
  std::int64_t stratum = 0;
  double weight = 1;  // its share of the population over its share of the draws
  std::int64_t firstSample = 0;
  FaultSet faults;  // stored as words: `value` reads back as 0. Empty where the seed stands for them
  std::vector<Outcome> outcomes;
};

/// Which rows to read. By default, all.
struct RowQuery {
  std::int64_t firstNumber = 0;
  std::int64_t lastNumber = std::numeric_limits<std::int64_t>::max();
  std::int64_t stratumMask = 0;
  std::int64_t stratum = 0;  // under the mask
  bool failuresOnly = false;
};

/// Bulk results of a study's own, such as logits. A later one with the same name and number replaces it.
struct Attachment {
  std::string name;
  std::int64_t number = 0;
  QByteArray bytes;
};

struct Records {
  std::vector<FaultRow> rows;
  std::vector<Attachment> attachments;
  std::any unstored;  // whatever else the study's absorb() needs
};

}  // namespace seula
