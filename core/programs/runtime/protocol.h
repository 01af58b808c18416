#pragma once

#include <array>
#include <cstdint>

// What Seula and the runtime inside a studied program send each other, over its standard input and output.

namespace seula {

/// In the sixth argument of the runtime's own system calls, which the sandbox tells from the program's by it.
constexpr std::int64_t ownCallMark = 0x5E01A5E01A5E01A;
constexpr std::int64_t mostOutputBytes = 16 << 20;  // of a run, in all its files

constexpr int mostFiles = 256;  // of a run, its inputs included

/// After it come the trials, sorted, and then the files.
struct JobHeader {
  std::int64_t segments = 0;  // 0 if the program is not instrumented
  std::int64_t trials = 0;    // without any, the fault-free run is reported
  std::int64_t files = 0;
  std::int64_t microseconds = 0;  // of processor time: for each trial, or else for the fault-free run
  std::int64_t outputBytes = 0;   // likewise
  std::int64_t hangRuns = 0;      // of any one segment after a fault
  std::int64_t clockSetting = 0;
};

/// A bit among the operands of an instruction, in one run of its segment.
struct OperandFault {
  std::int64_t segment = 0;
  std::int64_t run = 0;  // from 1
  std::int64_t instruction = 0;
  std::int64_t bit = 0;

  auto operator<=>(const OperandFault&) const = default;
};

/// After it come the bytes.
struct FileHeader {
  std::array<char, 504> name{};  // ends with a 0
  std::int64_t size = 0;
};
// These names stand for no files.
constexpr const char* standardInput = "/dev/stdin";
constexpr const char* standardOutput = "/dev/stdout";
constexpr const char* standardError = "/dev/stderr";
constexpr const char* segmentRuns = "/dev/runs";  // an int64 for each, after a fault-free run

enum class Ending : std::uint8_t { Signal, Exit, TooLong, TooMuchOutput };

/// After it come the files that the run wrote.
struct RunHeader {
  std::int64_t trial = 0;
  Ending ending = Ending::Signal;
  std::int32_t code = 0;  // the signal or the exit status
  std::int64_t nanoseconds = 0;
  std::int64_t bytesWritten = 0;  // also those that were overwritten
  std::int64_t bytes = 0;         // of the files, with their headers
};

}  // namespace seula
