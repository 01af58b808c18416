#pragma once

#include <QWidget>

#include "core/studies/inspector/inspector.h"

class QComboBox;
class QLabel;
class QPushButton;
class QSpinBox;

namespace seula {

class WordEditor;

/// Chooses a sample and a word, shows the word, and flips its bits.
class ProbePanel : public QWidget {
  Q_OBJECT

 public:
  ProbePanel();

  /// Starts again without faults, on the same sample and layer if they exist.
  void setModel(const Inspector& inspector);
  void setProbe(const Probe& probe);
  const Probe& probe() const { return probe_; }
  /// Looks at the first word of this layer, if it is a target and not looked at already.
  void showTarget(const QString& name);
  void showWord(const Inspection& inspection);

 Q_SIGNALS:
  void probeChanged();
  void targetChosen(const QString& name);
  void harmfulFlipWanted();

 private:
  QLayout* buildChoosers();
  QLayout* buildValueLine();
  void change(const std::function<void(Probe&)>& edit);
  void showNextFaultyWord();

  std::vector<TargetInfo> targets_;
  Probe probe_;
  QSpinBox* sample_;
  QComboBox* target_;
  QSpinBox* element_;
  WordEditor* word_;
  QLabel* value_;
  QPushButton* next_;
  QPushButton* clear_;
};

}  // namespace seula
