#include "core/store/store.h"

#include <SQLiteCpp/SQLiteCpp.h>
#include <SQLiteCpp/VariadicBind.h>

#include <QDir>
#include <QStandardPaths>
#include <limits>

#include "core/store/connection.h"
#include "core/store/fault_rows.h"
#include "core/support/messages.h"

namespace seula {
namespace {

constexpr auto immediately = SQLite::TransactionBehavior::IMMEDIATE;
const QStringList statusNames{"running", "finished", "cancelled", "failed", "interrupted"};

auto bindable(const QString& text) { return text.toStdString(); }
auto bindable(const auto& value) { return value; }

SQLite::Statement prepared(SQLite::Database& database, const char* sql, const auto&... values) {
  SQLite::Statement statement(database, sql);
  SQLite::bind(statement, bindable(values)...);
  return statement;
}

QString textAt(const SQLite::Statement& query, const char* column) {
  return asText(query.getColumn(column).getString());
}

/// Sets the record's id.
void insertCampaign(SQLite::Database& database, CampaignRecord& record) {
  prepared(database,
           "INSERT INTO campaigns (kind, name, notes, status, settings, seed, version, engine, created) "
           "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
           record.kind, record.name, record.notes, statusName(record.status), record.settings, record.seed,
           record.version, record.engine, record.created.toUTC().toString(Qt::ISODate))
      .exec();
  record.id = database.getLastInsertRowid();
  for (const InputRecord& input : record.inputs)
    prepared(database, "INSERT INTO inputs VALUES (?, ?, ?, ?)", record.id, input.role, input.path,
             input.hash)
        .exec();
}

void writeRecords(SQLite::Database& database, CampaignId id, const Records& records) {
  writeFaultRows(database, id, records.rows);
  for (const Attachment& attachment : records.attachments) {
    SQLite::Statement insert = prepared(database, "REPLACE INTO attachments VALUES (?, ?, ?, ?)", id,
                                        attachment.name, attachment.number);
    insert.bindNoCopy(4, attachment.bytes.data(), attachment.bytes.size());
    insert.exec();
  }
}

void writeProgress(SQLite::Database& database, const CampaignRecord& record, const Checkpoint& checkpoint) {
  prepared(database, "REPLACE INTO checkpoints VALUES (?, ?, ?)", record.id, checkpoint.nextUnit,
           checkpoint.state)
      .exec();
  prepared(database, "UPDATE campaigns SET status = ?, error = ?, seconds = ?, progress = ? WHERE id = ?",
           statusName(record.status), record.error, record.seconds, record.progress, record.id)
      .exec();
}

}  // namespace

QString statusName(Status status) { return statusNames[static_cast<int>(status)]; }

auto Store::guarded(auto action) const {
  try {
    return action();
  } catch (const SQLite::Exception& error) {
    fail(Text::tr("%1: %2"), path_, causeOf(error));
  }
}

Store::Store(QString path, Mode mode) : path_(std::move(path)) {
  const QFileInfo file(path_);
  const bool creates = mode == Mode::CreateIfMissing;
  if (!creates && !file.exists()) fail(Text::tr("%1: There is no such database."), path_);
  if (creates) QDir().mkpath(file.absolutePath());
  aboutFile(path_, [&] {
    try {
      database_ = connectTo(path_, creates);
    } catch (const SQLite::Exception& error) {
      throw UserError(causeOf(error));
    }
  });
}

Store::~Store() = default;

QString Store::defaultPath() {
  return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/seula/campaigns.db";
}

Store::Claim Store::claim(CampaignId id) const { return std::make_unique<RunLock>(path_, id); }

Store::Claim Store::create(CampaignRecord& record, const Checkpoint& checkpoint, const Records& first) {
  return guarded([&] {
    SQLite::Transaction transaction(*database_, immediately);
    insertCampaign(*database_, record);
    writeRecords(*database_, record.id, first);
    writeProgress(*database_, record, checkpoint);
    Claim lock = claim(record.id);
    transaction.commit();
    return lock;
  });
}

void Store::createFrom(std::span<const Source> sources, CampaignRecord& record,
                       const Checkpoint& checkpoint) {
  constexpr std::size_t rowsAtOnce = 4096;
  guarded([&] {
    SQLite::Transaction transaction(*database_, immediately);
    insertCampaign(*database_, record);
    for (const Source& source : sources) {
      const Store other(source.path, Mode::Existing);
      Records waiting;
      // An error in writing is this database's, though it comes while the other is read.
      const auto write = [&] {
        guarded([&] { writeRecords(*database_, record.id, std::exchange(waiting, {})); });
      };
      other.visitRows(source.id, {}, [&](const FaultRow& row) {
        waiting.rows.push_back(row);
        if (waiting.rows.size() == rowsAtOnce) write();
      });
      other.visitAttachments(source.id, "*", [&](const Attachment& attachment) {
        waiting.attachments.push_back(attachment);
        write();
      });
      write();
    }
    writeProgress(*database_, record, checkpoint);
    transaction.commit();
  });
}

void Store::commit(const CampaignRecord& record, const Checkpoint& checkpoint,
                   std::span<const Records> results) {
  guarded([&] {
    SQLite::Transaction transaction(*database_, immediately);
    for (const Records& records : results) writeRecords(*database_, record.id, records);
    writeProgress(*database_, record, checkpoint);
    transaction.commit();
  });
}

void Store::setText(CampaignId id, const char* statement, const QString& text) {
  guarded([&] { prepared(*database_, statement, text, record(id).id).exec(); });
}

void Store::rename(CampaignId id, const QString& name) {
  setText(id, "UPDATE campaigns SET name = ? WHERE id = ?", name);
}

void Store::setNotes(CampaignId id, const QString& notes) {
  setText(id, "UPDATE campaigns SET notes = ? WHERE id = ?", notes);
}

void Store::setInputs(const CampaignRecord& record) {
  guarded([&] {
    SQLite::Transaction transaction(*database_, immediately);
    prepared(*database_, "UPDATE campaigns SET settings = ? WHERE id = ?", record.settings, record.id).exec();
    for (const InputRecord& input : record.inputs)
      prepared(*database_, "UPDATE inputs SET path = ? WHERE campaign = ? AND role = ?", input.path,
               record.id, input.role)
          .exec();
    transaction.commit();
  });
}

void Store::attach(CampaignId id, const Attachment& attachment) {
  guarded([&] { writeRecords(*database_, record(id).id, {.attachments = {attachment}}); });
}

void Store::remove(CampaignId id) {
  const Claim lock = claim(id);
  guarded([&] { prepared(*database_, "DELETE FROM campaigns WHERE id = ?", id).exec(); });
}

void Store::snapshot(const std::function<void()>& read) const {
  guarded([&] {
    const SQLite::Transaction transaction(*database_);
    read();
  });
}

std::vector<CampaignRecord> Store::records(CampaignId first, CampaignId last) const {
  std::vector<CampaignRecord> found;
  SQLite::Statement query =
      prepared(*database_, "SELECT * FROM campaigns WHERE id BETWEEN ? AND ? ORDER BY id", first, last);
  SQLite::Statement inputs(*database_, "SELECT * FROM inputs WHERE campaign = ? ORDER BY rowid");
  while (query.executeStep()) {
    CampaignRecord record{.id = query.getColumn("id"),
                          .kind = textAt(query, "kind"),
                          .name = textAt(query, "name"),
                          .notes = textAt(query, "notes"),
                          .status = static_cast<Status>(statusNames.indexOf(textAt(query, "status"))),
                          .error = textAt(query, "error"),
                          .settings = textAt(query, "settings"),
                          .seed = query.getColumn("seed"),
                          .version = textAt(query, "version"),
                          .engine = textAt(query, "engine"),
                          .created = QDateTime::fromString(textAt(query, "created"), Qt::ISODate),
                          .seconds = query.getColumn("seconds"),
                          .progress = query.getColumn("progress")};
    if (record.status == Status::Running && !RunLock::isHeld(path_, record.id))
      record.status = Status::Interrupted;
    inputs.reset();
    inputs.bind(1, record.id);
    while (inputs.executeStep())
      record.inputs.push_back({textAt(inputs, "role"), textAt(inputs, "path"), textAt(inputs, "sha256")});
    found.push_back(std::move(record));
  }
  return found;
}

std::vector<CampaignRecord> Store::list() const {
  return guarded([&] { return records(1, std::numeric_limits<CampaignId>::max()); });
}

CampaignRecord Store::record(CampaignId id) const {
  const std::vector<CampaignRecord> found = guarded([&] { return records(id, id); });
  if (found.empty()) fail(Text::tr("%1: There is no campaign %2."), path_, id);
  return found.front();
}

Checkpoint Store::checkpoint(CampaignId id) const {
  return guarded([&] {
    SQLite::Statement query =
        prepared(*database_, "SELECT state, next_unit FROM checkpoints WHERE campaign = ?", id);
    query.executeStep();
    return Checkpoint{query.getColumn(0).getString(), query.getColumn(1)};
  });
}

void Store::visitRows(CampaignId id, const RowQuery& query,
                      const std::function<void(const FaultRow&)>& visit) const {
  guarded([&] { readFaultRows(*database_, id, query, visit); });
}

void Store::visitAttachments(CampaignId id, const std::string& name,
                             const std::function<void(const Attachment&)>& visit) const {
  guarded([&] {
    SQLite::Statement query =
        prepared(*database_,
                 "SELECT name, number, bytes FROM attachments WHERE campaign = ? AND name "
                 "GLOB ? ORDER BY name, number",
                 id, name);
    while (query.executeStep())
      visit({query.getColumn(0).getString(), query.getColumn(1),
             QByteArray::fromStdString(query.getColumn(2).getString())});
  });
}

}  // namespace seula
