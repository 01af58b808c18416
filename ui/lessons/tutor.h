#pragma once

#include "ui/lessons/lessons.h"

namespace seula {

/// Takes the pages through a lesson's steps, and gives the forms their values back afterwards.
class Tutor : public QObject {
  Q_OBJECT

 public:
  explicit Tutor(Workbench& workbench);
  ~Tutor() override;

  /// From its first step, with everything computed anew.
  void begin(std::size_t lesson);
  void goTo(std::size_t step);
  /// The current step, if there is one, for pages that are new.
  void repeat() {
    if (lesson_) goTo(step_);
  }
  void end();

  /// Nothing outside a lesson.
  std::optional<std::size_t> lesson() const { return lesson_; }
  std::size_t step() const { return step_; }

 Q_SIGNALS:
  void changed();

 private:
  struct Run {
    Settings settings;
    ViewPointer view;  // once it has finished
  };

  const LessonStep& stepAt(std::size_t step) const {
    return lessons().at(lesson_.value_or(0)).steps.at(step);
  }
  Settings settingsAt(std::size_t step) const;
  void follow(const ViewPointer& view);
  void present(const ViewPointer& view);

  Workbench& workbench_;
  std::optional<std::size_t> lesson_;
  std::size_t step_ = 0;
  Settings ownDraft_;  // the user's
  std::vector<Run> runs_;
};

}  // namespace seula
