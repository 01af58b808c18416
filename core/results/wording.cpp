#include "core/results/wording.h"

#include <QLocale>
#include <algorithm>
#include <cmath>

#include "core/support/messages.h"

namespace seula {

QString countText(std::int64_t count) {
  QLocale locale;
  locale.setNumberOptions(QLocale::DefaultNumberOptions);  // the C locale would not group the digits
  return locale.toString(static_cast<qlonglong>(count));
}

QString percentText(double rate, int digits) {
  const double percent = 100 * rate;
  const int leading = percent > 0 ? static_cast<int>(std::floor(std::log10(percent) + 1e-9)) + 1 : digits;
  return filled(Text::tr("%1%"), QLocale().toString(percent, 'f', std::clamp(digits - leading, 0, 12)));
}

QString confidenceText(double confidence) {
  return filled(Text::tr("%1%"), QLocale().toString(100 * confidence));
}

QString intervalText(const Estimate& estimate) {
  return filled(Text::tr("%1 to %2"), percentText(estimate.low), percentText(estimate.high));
}

QString durationText(double seconds) {
  if (seconds < 90) return filled(Text::tr("%1 s"), std::max(1L, std::lround(seconds)));
  if (seconds < 90 * 60) return filled(Text::tr("%1 min"), std::lround(seconds / 60));
  return filled(Text::tr("%1 h"), QLocale().toString(seconds / 3600, 'f', 1));
}

}  // namespace seula
