#include "app/terminal.h"

#include <unistd.h>

#include <atomic>
#include <csignal>
#include <iostream>

#include "core/results/wording.h"
#include "core/support/messages.h"

namespace seula {
namespace {

constexpr const char* clearLine = "\r\033[K";

std::atomic<bool> signalled = false;

extern "C" void noteSignal(int number) {
  signalled = true;
  std::signal(number, SIG_DFL);
}

}  // namespace

// Requesting a stop runs callbacks, which a signal handler must not do.
InterruptWatch::InterruptWatch()
    : watcher_([this](std::stop_token done) {
        while (!done.stop_requested() && !signalled)
          std::this_thread::sleep_for(std::chrono::milliseconds(10));
        if (signalled) interrupted_.request_stop();
      }) {
  std::signal(SIGINT, noteSignal);
  std::signal(SIGTERM, noteSignal);
}

ProgressLine::ProgressLine() : onTerminal_(isatty(STDERR_FILENO) != 0) {}

ProgressLine::~ProgressLine() {
  if (onTerminal_) std::cerr << clearLine;
}

void ProgressLine::show(const Progress& progress) {
  if (!onTerminal_ && sinceLine_.isValid() && sinceLine_.elapsed() < 5000) return;
  sinceLine_.start();
  const int percent = static_cast<int>(100 * progress.fraction);
  const QString line = progress.secondsLeft ? filled(Text::tr("Campaign %1: %2%, about %3 left"), progress.id,
                                                     percent, durationText(*progress.secondsLeft))
                                            : filled(Text::tr("Campaign %1: %2%"), progress.id, percent);
  std::cerr << (onTerminal_ ? clearLine : "") << line.toStdString() << (onTerminal_ ? "" : "\n");
}

}  // namespace seula
