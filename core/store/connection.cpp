#include "core/store/connection.h"

#include <SQLiteCpp/SQLiteCpp.h>
#include <sqlite3.h>

#include <QDeadlineTimer>
#include <QRegularExpression>
#include <QStorageInfo>
#include <QThread>
#include <QUrl>

#include "core/store/schema.h"
#include "core/support/messages.h"

namespace seula {
namespace {

constexpr int busyMilliseconds = 600'000;  // a large merge holds the lock for minutes

// SQLite does not wait by itself where two connections change the journal at once.
void setJournal(SQLite::Database& database, const char* statement) {
  const QDeadlineTimer deadline(5'000);
  while (database.tryExec(statement) == SQLITE_BUSY && !deadline.hasExpired()) QThread::msleep(10);
}

}  // namespace

bool isNetworkFileSystem(const QByteArray& type) {
  static const QRegularExpression names(
      "^(nfs|cifs|smb|lustre|gpfs|beegfs|ceph|afs|9p|drvfs|panfs|wekafs|vboxsf|fuse\\.(ssh|gluster|ceph))");
  return QString::fromLatin1(type).contains(names);
}

std::unique_ptr<SQLite::Database> connectTo(const QString& path, bool creates) {
  const QFileInfo file(path);
  const bool isReadOnly =
      file.exists() && (!file.isWritable() || !QFileInfo(file.absolutePath()).isWritable());
  if (isReadOnly && creates) throw SQLite::Exception("", SQLITE_READONLY);
  const bool hasJournal = QFileInfo::exists(path + "-wal") || QFileInfo::exists(path + "-journal");
  // A reader of a write-ahead log would have to make files beside it.
  auto database = std::make_unique<SQLite::Database>(
      (QUrl::fromLocalFile(file.absoluteFilePath()).toEncoded() +
       (isReadOnly && !hasJournal ? "?immutable=1" : ""))
          .toStdString(),
      SQLite::OPEN_URI | SQLite::OPEN_NOMUTEX |
          (isReadOnly ? SQLite::OPEN_READONLY : SQLite::OPEN_READWRITE) | (creates ? SQLite::OPEN_CREATE : 0),
      busyMilliseconds);
  const bool isNew = !hasSchema(*database);
  if (isNew) database->exec("PRAGMA auto_vacuum = FULL");  // deleting a campaign then frees the disk
  if ((isNew || creates) && isNetworkFileSystem(QStorageInfo(file.absolutePath()).fileSystemType())) {
    setJournal(*database, "PRAGMA journal_mode = DELETE");
  } else if (isNew) {
    setJournal(*database, "PRAGMA journal_mode = WAL");
  }
  if (isNew) createSchema(*database);
  database->exec("PRAGMA foreign_keys = ON; PRAGMA journal_size_limit = 67108864");
  return database;
}

QString causeOf(const SQLite::Exception& error) {
  switch (error.getErrorCode()) {
    case SQLITE_READONLY:
      return Text::tr(
          "The database or its folder is read-only. Its campaigns can be read; to run one, use a copy.");
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
      return Text::tr(
          "The file is damaged, or no database. Restore a backup, or try sqlite3's .recover on a copy.");
    case SQLITE_FULL:
    case SQLITE_IOERR:
      return filled(Text::tr("The database cannot be written: %1. The disk may be full. What was stored is "
                             "whole, and can be resumed."),
                    error.what());
    default:
      return filled(Text::tr("The database cannot be used: %1."), error.what());
  }
}

}  // namespace seula
