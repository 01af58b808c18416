#pragma once

#include "core/support/text_table.h"

namespace seula {

/// The column that the header names `given`, or without that one that it names as labels usually are; -1 if
/// there is none.
qsizetype labelColumnOf(const TextTable& table, const QString& given);

}  // namespace seula
