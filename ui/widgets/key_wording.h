#pragma once

#include <QString>

namespace seula {

/// How a form presents a key of campaign files.
struct KeyWording {
  QString label;
  QString help;
  QString placeholder;
  bool isPercent = false;  // the key holds a fraction
};
KeyWording wordingOf(const QString& key);

}  // namespace seula
