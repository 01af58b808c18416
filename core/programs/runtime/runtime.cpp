// It is linked into a studied program, and needs no C++ library. The program runs once without faults, and
// forks at each one. Its file calls, which the sandbox traps, are answered from memory.

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <ucontext.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>

#include "core/programs/runtime/clocks.h"
#include "core/programs/runtime/memory_files.h"

extern "C" [[gnu::weak]] std::int64_t seulaCountdowns[];  // NOLINT(modernize-avoid-c-arrays): by segment

namespace seula {
namespace {

constexpr std::int64_t never = std::int64_t{1} << 62;
constexpr std::int64_t reportBytes = 2 * mostOutputBytes;
constexpr std::int64_t signalStackBytes = 1 << 16;

struct Run {
  JobHeader job;
  OperandFault* trials;
  std::int64_t* nextTrial;  // by segment
  std::int64_t trialsLeft;
  RunHeader* report;  // a trial shares it with the fault-free run, and its files follow
  std::int64_t started;
  bool isTrial;
};
Run* run = nullptr;

long ownCall(long number, auto first, auto second, long third = 0) {
  const long result = syscall(number, first, second, third, 0L, 0L, ownCallMark);
  asm volatile("xor %%r9d, %%r9d" ::: "r9");  // or the program's next call could carry the mark
  return result;
}

[[noreturn]] void quit() {
  ownCall(SYS_exit_group, 0L, 0L);
  __builtin_unreachable();
}

void transfer(long call, long descriptor, void* memory, std::int64_t count) {
  for (char* bytes = static_cast<char*>(memory); count > 0;) {
    const long done = ownCall(call, descriptor, bytes, count);
    if (done <= 0) quit();
    bytes += done;
    count -= done;
  }
}

void sendReport() {
  run->report->bytes = std::clamp<std::int64_t>(run->report->bytes, 0, reportBytes);
  transfer(SYS_write, 1, run->report, std::int64_t{sizeof(RunHeader)} + run->report->bytes);
}

[[noreturn]] void end(Ending ending, int code) {
  const std::int64_t nanoseconds = realTime() - run->started;
  if (!run->isTrial && run->job.trials > 0) quit();  // Seula will miss the trials that are left
  const std::int64_t written = run->job.outputBytes - files::outputLeft();
  if (!run->isTrial) {
    for (std::int64_t& countdown : std::span(seulaCountdowns, run->job.segments))
      countdown = never - countdown;
    files::limitOutput(never);
    files::close(0);  // so that a descriptor is free
    files::write(files::open(segmentRuns, O_CREAT | O_WRONLY), reinterpret_cast<char*>(seulaCountdowns),
                 8 * run->job.segments);
  }
  const std::int64_t bytes = ending == Ending::TooMuchOutput
                                 ? 0
                                 : files::collect({reinterpret_cast<char*>(run->report + 1), reportBytes});
  *run->report = {0, bytes < 0 ? Ending::TooMuchOutput : ending, code, nanoseconds, written, bytes};
  if (!run->isTrial) sendReport();
  quit();
}

void limitTime() {
  const itimerval limit{.it_value = {run->job.microseconds / 1'000'000, run->job.microseconds % 1'000'000}};
  setitimer(ITIMER_PROF, &limit, nullptr);
}

/// True in the trial. The fault-free run comes back once it has ended.
bool forkTrial(std::int64_t trial) {
  *run->report = {};
  const long child = ownCall(SYS_clone, long{SIGCHLD}, 0L);
  if (child == 0) {
    run->isTrial = true;
    std::fill_n(seulaCountdowns, run->job.segments, run->job.hangRuns);
    limitTime();
    return true;
  }
  if (child < 0 || ownCall(SYS_wait4, child, 0L) != child) quit();
  run->report->trial = trial;
  sendReport();
  if (--run->trialsLeft == 0) quit();
  return false;
}

template <typename T>
T* pointer(long argument) {
  return reinterpret_cast<T*>(argument);  // NOLINT(performance-no-int-to-ptr)
}

long withinLimits(long result) {
  if (result == -ENOSPC) end(Ending::TooMuchOutput, 0);
  return result;
}

long writeOrEnd(long descriptor, const void* bytes, long count) {
  return withinLimits(files::write(descriptor, static_cast<const char*>(bytes), count));
}

long describeFile(long size, long status) {
  if (size >= 0)
    *pointer<struct stat>(status) = {.st_mode = S_IFREG | 0644, .st_size = size, .st_blksize = 4096};
  return std::min(0L, size);
}

long answer(long call, long first, long second, long third) {
  switch (call) {
    case SYS_read:
      return files::read(first, pointer<char>(second), third);
    case SYS_write:
      return writeOrEnd(first, pointer<char>(second), third);
    case SYS_writev: {
      long written = 0;
      for (const iovec& part : std::span(pointer<iovec>(second), third))
        written += writeOrEnd(first, part.iov_base, static_cast<long>(part.iov_len));
      return written;
    }
    case SYS_open:
      return withinLimits(files::open(pointer<char>(first), second));
    case SYS_openat:
      return withinLimits(files::open(pointer<char>(second), third));
    case SYS_close:
      return files::close(first);
    case SYS_lseek:
      return files::seek(first, second, third);
    case SYS_fstat:
      return describeFile(files::size(first), second);
    case SYS_newfstatat:
      return describeFile(
          *pointer<char>(second) == 0 ? files::size(first) : files::size(pointer<char>(second)), third);
    case SYS_access:
      return std::min(0L, files::size(pointer<char>(first)));
    case SYS_unlink:
      return files::remove(pointer<char>(first));
    case SYS_dup2:
    case SYS_dup3:
      return files::duplicate(first, second);
    case SYS_fcntl:
      return second == F_GETFL ? files::flags(first) : -EINVAL;
    case SYS_exit:
    case SYS_exit_group:
      end(Ending::Exit, static_cast<int>(first & 255));
    case SYS_tgkill:  // as from abort()
      end(Ending::Signal, static_cast<int>(third));
    default:
      return -EPERM;
  }
}

void onSignal(int number, siginfo_t* information, void* context) {
  if (number != SIGSYS) end(number == SIGPROF ? Ending::TooLong : Ending::Signal, number);
  greg_t* registers = static_cast<ucontext_t*>(context)->uc_mcontext.gregs;
  registers[REG_RAX] =
      answer(information->si_syscall, registers[REG_RDI], registers[REG_RSI], registers[REG_RDX]);
}

void readJob() {
  transfer(SYS_read, 0, &run->job, sizeof run->job);
  const JobHeader& job = run->job;
  run->trialsLeft = job.trials;
  run->trials = reinterpret_cast<OperandFault*>(
      files::mapMemory((job.trials + 1) * std::int64_t{sizeof(OperandFault)}));
  transfer(SYS_read, 0, run->trials, job.trials * std::int64_t{sizeof(OperandFault)});
  run->trials[job.trials].segment = -1;
  for (std::int64_t file = 0; file < job.files; ++file) {
    FileHeader header;
    transfer(SYS_read, 0, &header, sizeof header);
    transfer(SYS_read, 0, files::provide(header), header.size);
  }
  run->nextTrial = reinterpret_cast<std::int64_t*>(files::mapMemory(8 * job.segments));
  std::fill_n(seulaCountdowns, job.segments, never);
  for (std::int64_t trial = job.trials - 1; trial >= 0; --trial) {
    run->nextTrial[run->trials[trial].segment] = trial;
    seulaCountdowns[run->trials[trial].segment] = run->trials[trial].run;
  }
}

bool isSameRun(const OperandFault& one, const OperandFault& other) {
  return one.segment == other.segment && one.run == other.run;
}

}  // namespace

extern "C" [[gnu::constructor(101)]] void seulaStart() {
  run = reinterpret_cast<Run*>(files::mapMemory(sizeof(Run)));
  files::start();
  readJob();
  const stack_t stack{.ss_sp = files::mapMemory(signalStackBytes), .ss_size = signalStackBytes};
  sigaltstack(&stack, nullptr);
  struct sigaction action{};
  action.sa_sigaction = onSignal;
  action.sa_flags = SA_SIGINFO | SA_ONSTACK;
  for (const int number : {SIGSYS, SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGTRAP, SIGPROF})
    sigaction(number, &action, nullptr);
  run->report =
      reinterpret_cast<RunHeader*>(files::mapMemory(std::int64_t{sizeof(RunHeader)} + reportBytes, true));
  files::limitOutput(run->job.outputBytes);
  setClocks(run->job.clockSetting);
  if (run->job.trials == 0) limitTime();
  run->started = realTime();
}

/// A segment's countdown has run out. Returns the first trial in this run of it.
extern "C" std::int64_t seulaEnter(std::int64_t segment) {
  if (run->isTrial) end(Ending::TooLong, 0);
  const std::int64_t first = run->nextTrial[segment];
  std::int64_t& next = run->nextTrial[segment];
  while (isSameRun(run->trials[next], run->trials[first])) ++next;
  const OperandFault& coming = run->trials[next];
  seulaCountdowns[segment] = coming.segment == segment ? coming.run - run->trials[first].run : never;
  return first;
}

/// The bit to flip in an operand, whose bits are these among the instruction's; -1 for none.
extern "C" std::int64_t seulaBit(std::int64_t first, std::int64_t instruction, std::int64_t firstBit,
                                 std::int64_t bits) {
  for (std::int64_t trial = first; !run->isTrial && isSameRun(run->trials[trial], run->trials[first]);
       ++trial) {
    const std::int64_t bit = run->trials[trial].bit - firstBit;
    if (run->trials[trial].instruction == instruction && bit >= 0 && bit < bits && forkTrial(trial))
      return bit;
  }
  return -1;
}

}  // namespace seula
