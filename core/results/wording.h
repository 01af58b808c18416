#pragma once

#include <QString>

#include "core/stats/intervals.h"

namespace seula {

// Numbers for people, in their locale. Data files never use these.

QString countText(std::int64_t count);
/// Three significant digits, and never an exponent: "1.28%", "0.000369%".
QString percentText(double rate, int digits = 3);
/// As few digits as it takes: "95%", "99.9%".
QString confidenceText(double confidence);
/// "1.21% to 1.35%"
QString intervalText(const Estimate& estimate);
/// A difference of rates: "1 point", "0.5 points".
QString pointsText(double difference);
/// "1e-8", "3.16e-5", "0.1", "0"
QString berText(double rate);
/// A number that is not negative, of any size: "8,000", "16.2", "0.034", "6.1e-5"
QString amountText(double amount);
QString provisionalUnless(bool isComplete, const QString& finding);
/// "12 s", "3 min", "1.5 h"
QString durationText(double seconds);

}  // namespace seula
