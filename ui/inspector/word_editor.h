#pragma once

#include <QWidget>

#include "core/studies/inspector/inspector.h"

class QGridLayout;
class QToolButton;

namespace seula {

/// A stored word as a row of buttons, one a bit, under the names of its parts. Those that differ from the
/// fault-free word stand out.
class WordEditor : public QWidget {
  Q_OBJECT

 public:
  WordEditor();

  void setWord(const WordView& word);

 Q_SIGNALS:
  void bitClicked(int bit);

 private:
  void rebuild(const WordView& word);
  void addPart(const QString& name, const char* part, int bits);

  QGridLayout* grid_;
  QList<QToolButton*> buttons_;  // the most significant first
  WordView shown_;
};

}  // namespace seula
