#pragma once

#include <QWidget>

#include "core/results/results.h"

class QComboBox;
class QDoubleSpinBox;

namespace seula {

/// Chooses a detector's threshold, by a preset or as a score, and leads on to a sweep with it.
class ThresholdBar : public QWidget {
  Q_OBJECT

 public:
  ThresholdBar();

  /// Hides it if the results have no threshold.
  void setResults(const Results& results, bool isFinished);

 Q_SIGNALS:
  void chosen(seula::Threshold threshold);
  void sweepWanted();

 private:
  QComboBox* presetBox_;
  QDoubleSpinBox* score_;
  QWidget* sweep_;
  std::vector<Threshold> presets_;
};

}  // namespace seula
