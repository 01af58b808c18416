#pragma once

#include <QFrame>

#include "ui/lessons/tutor.h"

namespace seula {

/// A lesson's text above the pages, with the buttons that move through it. Hidden outside a lesson.
class LessonBar : public QFrame {
  Q_OBJECT

 public:
  explicit LessonBar(Tutor& tutor);
};

}  // namespace seula
