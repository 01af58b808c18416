#include "core/programs/executable.h"

#include <QProcess>
#include <csignal>
#include <cstring>

#include "core/programs/sandbox.h"
#include "core/support/messages.h"

namespace seula {
namespace {

constexpr std::int64_t runtimeBytes = 6 * mostOutputBytes;  // of address space

template <typename Header>
Header headerAt(QByteArrayView bytes) {
  Header header;
  std::memcpy(&header, bytes.data(), sizeof header);
  return header;
}

void send(QProcess& process, const auto& header) {
  process.write(reinterpret_cast<const char*>(&header), sizeof header);
}

/// A faulty run wrote these bytes, so they may be anything.
NamedFiles filesIn(QByteArrayView bytes) {
  NamedFiles files;
  while (std::cmp_greater_equal(bytes.size(), sizeof(FileHeader))) {
    auto header = headerAt<FileHeader>(bytes);
    bytes.slice(sizeof header);
    header.name.back() = 0;
    const qsizetype size = std::clamp<qsizetype>(header.size, 0, bytes.size());
    files[asText(header.name.data())] = bytes.first(size).toByteArray();
    bytes.slice(size);
  }
  return files;
}

}  // namespace

Executable::Executable(const QByteArray& program, std::int64_t segments, ProgramSetup setup)
    : segments_(segments), setup_(std::move(setup)) {
  buildExecutable(workshop_, program, segments > 0 ? Build::Instrumented : Build::Confined);
}

std::int64_t Executable::runJob(JobHeader job, std::span<const OperandFault> faults,
                                const std::function<void(std::int64_t, ProgramRun)>& take,
                                std::stop_token stop) const {
  QProcess process;
  confine(process, setup_.memoryBytes + runtimeBytes, std::llround(5 * setup_.seconds) + 60);
  process.setWorkingDirectory(workshop_.folder());
  process.setStandardErrorFile(QProcess::nullDevice());
  process.start(QString("./") + executableName, setup_.arguments);
  if (!process.waitForStarted(-1))
    fail(Text::tr("The program cannot be started in its sandbox: %1"), process.errorString());
  const auto group = static_cast<pid_t>(process.processId());

  job.segments = segments_;
  job.trials = std::ssize(faults);
  job.files = std::ssize(setup_.inputs);
  send(process, job);
  for (const OperandFault& fault : faults) send(process, fault);
  for (const auto& [name, bytes] : setup_.inputs) {
    FileHeader header{.size = bytes.size()};
    qstrncpy(header.name.data(), name.toUtf8().constData(), header.name.size());
    send(process, header);
    process.write(bytes);
  }
  process.closeWriteChannel();

  std::int64_t runs = 0;
  constexpr qint64 headerBytes = sizeof(RunHeader);
  while (!stop.stop_requested() && runs < std::max<std::int64_t>(1, job.trials)) {
    const bool hasHeader = process.bytesAvailable() >= headerBytes;
    const RunHeader header = hasHeader ? headerAt<RunHeader>(process.peek(headerBytes)) : RunHeader();
    if (header.bytes < 0 || header.bytes > runtimeBytes) break;
    if (hasHeader && process.bytesAvailable() >= headerBytes + header.bytes) {
      process.skip(headerBytes);
      take(header.trial, {header.ending, header.code, 1e-9 * static_cast<double>(header.nanoseconds),
                          header.bytesWritten, filesIn(process.read(header.bytes))});
      ++runs;
    } else if (process.state() == QProcess::NotRunning) {
      break;
    } else {
      process.waitForReadyRead(50);
    }
  }
  if (process.state() != QProcess::NotRunning) kill(-group, SIGKILL);
  process.waitForFinished(-1);
  return runs;
}

std::optional<ProgramRun> Executable::runFaultFree(std::stop_token stop, int clockSetting) const {
  ProgramRun result{.code = SIGKILL};  // if it reports nothing
  runJob(
      {.microseconds = std::llround(1e6 * setup_.seconds),
       .outputBytes = mostOutputBytes,
       .clockSetting = clockSetting},
      {}, [&](std::int64_t /*trial*/, ProgramRun run) { result = std::move(run); }, stop);
  return stop.stop_requested() ? std::nullopt : std::optional(result);
}

bool Executable::inject(std::vector<OperandFault> faults, JobHeader limits,
                        const std::function<void(const OperandFault&, const ProgramRun&)>& take,
                        std::stop_token stop) const {
  if (faults.empty()) return true;
  std::ranges::sort(faults);
  const std::int64_t runs = runJob(
      limits, faults, [&](std::int64_t trial, const ProgramRun& run) { take(faults.at(trial), run); }, stop);
  if (stop.stop_requested()) return false;
  if (runs < std::ssize(faults))
    fail(Text::tr("The program reached only %1 of %2 faults. It does not run the same way each time, or no "
                  "process could be started."),
         runs, faults.size());
  return true;
}

}  // namespace seula
