#pragma once

#include "core/programs/executable.h"

namespace seula {

/// Stored campaigns depend on this order.
enum class RunOutcome : std::uint8_t { Benign, Sdc, Crash, Hang, Detected };
inline const QStringList runOutcomeNames{"benign", "sdc", "crash", "hang", "detected"};

/// What counts as the same output.
struct OutputRule {
  QStringList files;    // "stdout" for that. Without any: it and all files that are written
  double relative = 0;  // by which a printed number may differ from the fault-free one
  double absolute = 0;

  NamedFiles comparedOf(const ProgramRun& run) const;
  bool accepts(const QByteArray& faultFree, const QByteArray& other) const;
  /// Another exit status counts as a crash, since the error is not silent.
  RunOutcome judge(const ProgramRun& faultFree, const ProgramRun& run) const;
};

}  // namespace seula
