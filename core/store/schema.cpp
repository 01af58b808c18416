#include "core/store/schema.h"

#include <SQLiteCpp/SQLiteCpp.h>

#include <format>

#include "core/support/messages.h"

namespace seula {
namespace {

constexpr int applicationId = 0x5365756C;  // "Seul"
constexpr int formatVersion = 1;

// docs/database.md describes the columns.
constexpr const char* tables = R"(
CREATE TABLE campaigns (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  kind TEXT NOT NULL,
  name TEXT NOT NULL,
  notes TEXT NOT NULL DEFAULT '',
  status TEXT NOT NULL CHECK (status IN ('running', 'finished', 'cancelled', 'failed')),
  error TEXT NOT NULL DEFAULT '',
  settings TEXT NOT NULL,
  seed INTEGER NOT NULL,
  version TEXT NOT NULL,
  engine TEXT NOT NULL,
  created TEXT NOT NULL,
  seconds REAL NOT NULL DEFAULT 0,
  progress REAL NOT NULL DEFAULT 0
) STRICT;
CREATE TABLE inputs (
  campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  role TEXT NOT NULL,
  path TEXT NOT NULL,
  sha256 TEXT NOT NULL,
  PRIMARY KEY (campaign, role)
) STRICT;
CREATE TABLE checkpoints (
  campaign INTEGER PRIMARY KEY REFERENCES campaigns ON DELETE CASCADE,
  next_unit INTEGER NOT NULL,
  state TEXT NOT NULL
) STRICT;
CREATE TABLE fault_sets (
  campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  number INTEGER NOT NULL,
  stratum INTEGER NOT NULL,
  weight REAL NOT NULL,
  first_sample INTEGER NOT NULL,
  trials INTEGER NOT NULL,
  failures INTEGER NOT NULL CHECK (failures BETWEEN 0 AND trials),
  faults BLOB NOT NULL,
  outcomes BLOB NOT NULL CHECK (length(outcomes) = (trials + 1) / 2),
  PRIMARY KEY (campaign, number)
) STRICT, WITHOUT ROWID;
CREATE TABLE attachments (
  campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  name TEXT NOT NULL,
  number INTEGER NOT NULL,
  bytes BLOB NOT NULL,
  PRIMARY KEY (campaign, name, number)
) STRICT;
)";

}  // namespace

bool hasSchema(SQLite::Database& database) {
  // One statement, so that all three come from one moment even while another process creates the tables.
  SQLite::Statement header(database,
                           "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema) "
                           "FROM pragma_application_id, pragma_user_version");
  header.executeStep();
  const int application = header.getColumn(0);
  const int version = header.getColumn(1);
  if (application == 0 && header.getColumn(2).getInt() == 0) return false;
  if (application != applicationId) fail(Text::tr("This database belongs to another program."));
  if (version > formatVersion) {
    fail(Text::tr("A newer Seula wrote this database (format %1; this one reads %2). Please update."),
         version, formatVersion);
  }
  return true;
}

void createSchema(SQLite::Database& database) {
  SQLite::Transaction transaction(database, SQLite::TransactionBehavior::IMMEDIATE);
  if (hasSchema(database)) return;  // another process was faster
  database.exec(tables);
  database.exec(
      std::format("PRAGMA application_id = {}; PRAGMA user_version = {}", applicationId, formatVersion));
  transaction.commit();
}

}  // namespace seula
