#pragma once

#include "core/array/delay_table.h"
#include "core/campaign/study_kind.h"

namespace seula {

/// A CSV file with the column delay, and any of those of a DelayClass. Notes it in the ledger.
DelayTable readDelayTable(const QString& path, InputLedger& ledger);

/// As readDelayTable() reads it.
Table tableOfDelays(std::span<const double> delays);

}  // namespace seula
