#pragma once

#include <QString>

namespace seula {

/// The user's word for a name that scripts use: a column, a kind of campaign, a status, a choice, a figure.
/// A name without one comes back as it is.
QString wordFor(const QString& name);

/// How a form presents a key of campaign files.
struct KeyWording {
  QString label;
  QString help;
  QString placeholder;
  bool isPercent = false;  // the key holds a fraction
};
KeyWording wordingOf(const QString& key);

}  // namespace seula
