#pragma once

#include "core/studies/supervisor/supervisor_state.h"

namespace seula {

/// What the table `scores` reads of one fold. All have an entry for each test row, and `scores` a column for
/// each of detectorNames.
Attachment scoreAttachment(std::int64_t fold, const at::Tensor& rows, const at::Tensor& images,
                           std::span<const RowKind> kinds, const at::Tensor& scores);

/// `scores`, with each detector's for every test row, and `faults`, with the words that each row hit.
std::vector<LongTable> rowTables();

}  // namespace seula
