#pragma once

#include <QString>
#include <memory>

namespace SQLite {
class Database;
class Exception;
}  // namespace SQLite

namespace seula {

/// Opens a database as its file system and its permissions allow, and gives an empty one its tables.
std::unique_ptr<SQLite::Database> connectTo(const QString& path, bool creates);
/// By QStorageInfo::fileSystemType(). SQLite's write-ahead log needs memory that all its users share.
bool isNetworkFileSystem(const QByteArray& type);

/// With what the user can do about it.
QString causeOf(const SQLite::Exception& error);

}  // namespace seula
