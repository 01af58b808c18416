#pragma once

#include <functional>
#include <span>

#include "core/store/records.h"

namespace SQLite {
class Database;
}

namespace seula {

/// Inserts the rows, or extends those that are there. The caller holds a transaction.
void writeFaultRows(SQLite::Database& database, CampaignId campaign, std::span<const FaultRow> rows);

void readFaultRows(SQLite::Database& database, CampaignId campaign, const RowQuery& wanted,
                   const std::function<void(const FaultRow&)>& visit);

}  // namespace seula
