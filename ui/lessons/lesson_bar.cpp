#include "ui/lessons/lesson_bar.h"

#include <QGridLayout>
#include <QPushButton>

#include "ui/widgets/labels.h"

namespace seula {

LessonBar::LessonBar(Tutor& tutor) {
  setObjectName("lessonBar");
  QLabel* title = plainLabel({}, "heading");
  QLabel* text = plainLabel({}, "lesson");
  auto* top = new QHBoxLayout;
  top->addWidget(title, 1);
  const auto addButton = [&](const QString& label, const char* name, const std::function<void()>& action) {
    auto* button = new QPushButton(label);
    button->setObjectName(name);
    connect(button, &QPushButton::clicked, this, action);
    top->addWidget(button);
    return button;
  };
  const auto isLastStep = [&tutor] {
    return tutor.step() + 1 == lessons().at(tutor.lesson().value_or(0)).steps.size();
  };
  addButton(tr("Close"), "closeLesson", [&tutor] { tutor.end(); });
  addButton(tr("Reset"), "resetLesson", [&tutor] { tutor.begin(tutor.lesson().value_or(0)); });
  QPushButton* back = addButton(tr("Back"), "previousStep", [&tutor] { tutor.goTo(tutor.step() - 1); });
  QPushButton* next = addButton({}, "nextStep", [&tutor, isLastStep] {
    isLastStep() ? tutor.begin(tutor.lesson().value_or(0) + 1) : tutor.goTo(tutor.step() + 1);
  });
  next->setProperty("role", "primary");
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(20, 6, 16, 8);
  column->setSpacing(2);
  column->addLayout(top);
  column->addWidget(text);

  const auto refresh = [=, this, &tutor] {
    const std::optional<std::size_t> number = tutor.lesson();
    setHidden(!number);
    if (!number) return;
    const Lesson& lesson = lessons().at(*number);
    title->setText(filled(tr("Lesson %1: %2 · step %3 of %4"), *number + 1, lesson.title, tutor.step() + 1,
                          lesson.steps.size()));
    text->setText(lesson.steps.at(tutor.step()).text);
    back->setEnabled(tutor.step() > 0);
    next->setText(isLastStep() ? tr("Next lesson") : tr("Next"));
    next->setEnabled(!isLastStep() || *number + 1 < lessons().size());
    // What a presenter's remote control sends. A new text clears the shortcut.
    back->setShortcut(Qt::Key_PageUp);
    next->setShortcut(Qt::Key_PageDown);
  };
  connect(&tutor, &Tutor::changed, this, refresh);
  QMetaObject::invokeMethod(this, refresh, Qt::QueuedConnection);  // once it has a parent
  hide();
}

}  // namespace seula
