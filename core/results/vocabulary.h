#pragma once

#include "core/results/results.h"

namespace seula {

/// The user's word for a name that scripts use: a column, a kind of campaign, a status, a choice, a figure.
/// A name without one comes back as it is.
QString wordFor(const QString& name);
/// Of an InputRecord.
QString roleWord(const QString& role);
/// Whether the table is for reading. The others repeat a figure, and are only exported.
bool isForReading(const Table& table);

/// A table's cell or a summary's value for people: rates in percent, names in words.
QString cellText(const Field& field, const QString& column);
/// "1.28% (1.21% to 1.35%)"
QString cellText(const Estimate& estimate, const QString& column);

}  // namespace seula
