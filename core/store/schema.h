#pragma once

namespace SQLite {
class Database;
}

namespace seula {

/// Whether the database has Seula's tables; false for an empty one. Throws UserError, having changed nothing,
/// for one of another program or of a newer Seula.
bool hasSchema(SQLite::Database& database);

void createSchema(SQLite::Database& database);

}  // namespace seula
