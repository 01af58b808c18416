#pragma once

#include <functional>
#include <map>
#include <span>
#include <stop_token>

#include "core/programs/runtime/protocol.h"
#include "core/programs/toolchain.h"

namespace seula {

using NamedFiles = std::map<QString, QByteArray>;

/// What a program is run with.
struct ProgramSetup {
  QStringList arguments;
  NamedFiles inputs;    // the standard input among them
  double seconds = 10;  // of processor time, for the fault-free run
  std::int64_t memoryBytes = 512 << 20;
};

struct ProgramRun {
  Ending ending = Ending::Signal;
  int code = 0;
  double seconds = 0;
  std::int64_t bytesWritten = 0;
  NamedFiles written;  // the standard output and error among them
};

/// A program that runs in the sandbox. Safe to use from several threads.
class Executable {
 public:
  /// `segments` are those of an instrumented build, or else 0.
  Executable(const QByteArray& program, std::int64_t segments, ProgramSetup setup);

  /// It has the file segmentRuns too. Trials have the clock setting 0. Nothing if stopped.
  std::optional<ProgramRun> runFaultFree(std::stop_token stop = {}, int clockSetting = 0) const;
  /// Gives each fault with its run to `take`, in no set order. `limits` has those of a trial. False if
  /// stopped.
  bool inject(std::vector<OperandFault> faults, JobHeader limits,
              const std::function<void(const OperandFault&, const ProgramRun&)>& take,
              std::stop_token stop) const;

 private:
  /// Returns the number of runs that were reported.
  std::int64_t runJob(JobHeader job, std::span<const OperandFault> faults,
                      const std::function<void(std::int64_t, ProgramRun)>& take, std::stop_token stop) const;

  Workshop workshop_;
  std::int64_t segments_;
  ProgramSetup setup_;
};

}  // namespace seula
