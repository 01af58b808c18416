#include "core/campaign/settings.h"

namespace seula {

void Settings::set(const QString& key, const QVariant& value) {
  if (!value.isValid() || (value.typeId() == QMetaType::QString && value.toString().isEmpty())) {
    values_.remove(key);
  } else {
    values_[key] = value;
  }
}

std::vector<double> Settings::numbers(const QString& key) const {
  std::vector<double> numbers;
  for (const QVariant& item : values_.value(key).toList()) numbers.push_back(item.toDouble());
  return numbers;
}

}  // namespace seula
