#pragma once

#include "core/results/results.h"

namespace seula {

/// A tabular for the package booktabs, the same in every language. Text stays text.
QByteArray latexOf(const Table& table);

}  // namespace seula
