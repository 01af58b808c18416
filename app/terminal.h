#pragma once

#include <QElapsedTimer>
#include <thread>

#include "core/campaign/campaigns.h"

namespace seula {

/// While it lives, Ctrl-C and SIGTERM request a stop instead of ending the process. A second one ends it.
class InterruptWatch {
 public:
  InterruptWatch();

  std::stop_token token() const { return interrupted_.get_token(); }

 private:
  std::stop_source interrupted_;
  std::jthread watcher_;
};

/// Progress on standard error: one line that is rewritten on a terminal, else a line every few seconds.
class ProgressLine {
 public:
  ProgressLine();
  ~ProgressLine();

  void show(const Progress& progress);

 private:
  bool onTerminal_;
  QElapsedTimer sinceLine_;
};

}  // namespace seula
