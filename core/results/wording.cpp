#include "core/results/wording.h"

#include <algorithm>
#include <cmath>

#include "core/support/language.h"
#include "core/support/messages.h"

namespace seula {
namespace {

QString exponentText(double number) {
  if (number == 0) return "0";
  const QStringList parts = QString::number(number, 'e', 2).split('e');
  return filled("%1e%2", numberLocale().toString(parts[0].toDouble()), parts.value(1).toInt());
}

}  // namespace

QString countText(std::int64_t count) {
  if (isWordingPlain()) return asText(count);
  QLocale locale;
  locale.setNumberOptions(QLocale::DefaultNumberOptions);  // the C locale would not group the digits
  return locale.toString(static_cast<qlonglong>(count));
}

QString percentText(double rate, int digits) {
  const double percent = 100 * rate;
  const int leading = percent != 0 && std::isfinite(percent)
                          ? static_cast<int>(std::floor(std::log10(std::abs(percent)) + 1e-9)) + 1
                          : digits;
  int decimals = std::clamp(digits - leading, 0, 12);
  while (rate < 1 - 1e-9 && 100 - percent < 0.51 * std::pow(10, -decimals)) ++decimals;  // "100%" means all
  return filled(Text::tr("%1%"), numberLocale().toString(percent, 'f', decimals));
}

QString confidenceText(double confidence) {
  return filled(Text::tr("%1%"), numberLocale().toString(100 * confidence));
}

QString intervalText(const Estimate& estimate) {
  return filled(Text::tr("%1 to %2"), percentText(estimate.low), percentText(estimate.high));
}

QString pointsText(double difference) {
  const QString points = numberLocale().toString(100 * difference);
  return points == "1" ? Text::tr("1 point") : filled(Text::tr("%1 points"), points);
}

QString berText(double rate) {
  return rate >= 0.1 ? numberLocale().toString(rate, 'g', 3) : exponentText(rate);
}

QString amountText(double amount) {
  if (amount >= 1000 && amount < 1e9) return countText(std::llround(amount));
  return amount >= 1e-3 && amount < 1e9 ? numberLocale().toString(amount, 'g', amount < 999.5 ? 3 : 4)
                                        : exponentText(amount);
}

QString provisionalUnless(bool isComplete, const QString& finding) {
  return isComplete ? finding : filled(Text::tr("Provisional: %1"), finding);
}

QString durationText(double seconds) {
  if (seconds < 90) return filled(Text::tr("%1 s"), std::max(1L, std::lround(seconds)));
  if (seconds < 90 * 60) return filled(Text::tr("%1 min"), std::lround(seconds / 60));
  return filled(Text::tr("%1 h"), numberLocale().toString(seconds / 3600, 'f', 1));
}

}  // namespace seula
