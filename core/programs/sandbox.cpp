#include "core/programs/sandbox.h"

#include <linux/filter.h>
#include <linux/seccomp.h>
#include <seccomp.h>
#include <sys/mman.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <QProcess>
#include <QTemporaryFile>
#include <csignal>

#include "core/programs/runtime/protocol.h"
#include "core/support/messages.h"

namespace seula {
namespace {

/// Every call that is not listed fails with EPERM.
QByteArray compiledFilter() {
  const std::unique_ptr<void, decltype(&seccomp_release)> filter(seccomp_init(SCMP_ACT_ERRNO(EPERM)),
                                                                 seccomp_release);
  int failure = 0;
  const auto add = [&](std::uint32_t action, std::initializer_list<int> calls,
                       const std::vector<scmp_arg_cmp>& conditions = {}) {
    for (const int call : calls)
      failure |= seccomp_rule_add_array(filter.get(), action, call, conditions.size(), conditions.data());
  };
  // What execve starts is just as confined. The process number and random bytes are let through, so that a
  // program that depends on them is seen to vary.
  add(SCMP_ACT_ALLOW,
      {SYS_execve, SYS_brk, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_arch_prctl, SYS_set_tid_address,
       SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_sigaltstack, SYS_setitimer, SYS_uname,
       SYS_clock_gettime, SYS_getpid, SYS_gettid, SYS_getrandom});
  add(SCMP_ACT_ALLOW, {SYS_mmap}, {{3, SCMP_CMP_MASKED_EQ, MAP_ANONYMOUS, MAP_ANONYMOUS}});
  add(SCMP_ACT_ALLOW, {SYS_read, SYS_write, SYS_exit_group, SYS_wait4}, {{5, SCMP_CMP_EQ, ownCallMark}});
  add(SCMP_ACT_ALLOW, {SYS_clone}, {{0, SCMP_CMP_EQ, SIGCHLD}, {5, SCMP_CMP_EQ, ownCallMark}});
  // The runtime answers these.
  add(SCMP_ACT_TRAP, {SYS_read, SYS_write, SYS_exit_group}, {{5, SCMP_CMP_NE, ownCallMark}});
  add(SCMP_ACT_TRAP, {SYS_writev, SYS_open, SYS_openat, SYS_close, SYS_lseek, SYS_fstat, SYS_newfstatat,
                      SYS_access, SYS_unlink, SYS_dup2, SYS_dup3, SYS_fcntl, SYS_exit, SYS_tgkill});

  QTemporaryFile file;
  if (failure != 0 || !file.open() || seccomp_export_bpf(filter.get(), file.handle()) != 0 || !file.seek(0))
    fail(Text::tr("The program cannot be confined, since no seccomp filter can be made."));
  return file.readAll();
}

}  // namespace

void confine(QProcess& process, std::int64_t memoryBytes, std::int64_t processorSeconds) {
  static QByteArray filter = compiledFilter();
  const sock_fprog program{static_cast<unsigned short>(filter.size() / sizeof(sock_filter)),
                           reinterpret_cast<sock_filter*>(const_cast<char*>(filter.constData()))};
  process.setProcessEnvironment(QProcessEnvironment());
  using Flag = QProcess::UnixProcessFlag;
  process.setUnixProcessParameters(Flag::UseVFork);
  // It runs between vfork and exec, so it makes system calls and nothing else.
  process.setChildProcessModifier([&process, program, memoryBytes, processorSeconds] {
    const auto limit = [](auto resource, rlim_t most) {
      rlimit both{};
      getrlimit(resource, &both);
      both.rlim_cur = both.rlim_max = std::min(most, both.rlim_max);
      return setrlimit(resource, &both) == 0;
    };
    personality(ADDR_NO_RANDOMIZE);  // where a container forbids it, a wild pointer's outcome may vary
    syscall(SYS_close_range, 3, ~0U, 4 /* CLOSE_RANGE_CLOEXEC */);
    const bool isConfined = setpgid(0, 0) == 0 && prctl(PR_SET_PDEATHSIG, SIGKILL) == 0 &&
                            limit(RLIMIT_CORE, 0) && limit(RLIMIT_CPU, processorSeconds) &&
                            limit(RLIMIT_STACK, 8 << 20) && limit(RLIMIT_AS, memoryBytes) &&
                            prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
                            prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0;
    if (!isConfined) process.failChildProcessModifier("seccomp", errno);
  });
}

}  // namespace seula
