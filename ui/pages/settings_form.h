#pragma once

#include <QScrollArea>

#include "ui/workbench/workbench.h"

namespace seula {

/// Inputs for keys of the workbench's draft. The rarely needed ones are folded away.
class SettingsForm : public QScrollArea {
  Q_OBJECT

 public:
  /// Shows those of `keys` that `common` names first and in that order, the others under "More settings".
  SettingsForm(Workbench& workbench, const std::vector<Key>& keys, const QStringList& common);
};

}  // namespace seula
