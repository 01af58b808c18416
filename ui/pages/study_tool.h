#pragma once

#include <QWidget>

#include "ui/workbench/workbench.h"

namespace seula {

/// A row of controls above a study's figures, with which the user varies the results that are shown. It hides
/// itself for results that it has nothing to do with.
class StudyTool : public QWidget {
  Q_OBJECT

 public:
  /// Forgets the user's choice.
  virtual void reset() = 0;
  /// Applies it to the campaign that is about to be shown.
  virtual void adjust(CampaignView& view) = 0;
  virtual void addTo(ExportChoice& choice) const = 0;

 Q_SIGNALS:
  void changed();
};

}  // namespace seula
