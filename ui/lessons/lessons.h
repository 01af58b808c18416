#pragma once

#include "ui/workbench/workbench.h"

namespace seula {

struct LessonStep {
  QString text;
  QString example;               // a bundled campaign file, by its name
  QVariantMap changes;           // to its settings. Steps with the same settings share a campaign
  Cue cue;                       // one with a probe opens the Inspector, and runs no campaign
  bool overlaysEarlier = false;  // the lesson's earlier campaigns
};

struct Lesson {
  QString title;
  std::vector<LessonStep> steps;
};

const std::vector<Lesson>& lessons();

}  // namespace seula
