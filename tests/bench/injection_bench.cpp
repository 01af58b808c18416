// Trials a second on one core: by forking at each fault, and by a new process for each. Prints Markdown.

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>

#include <QCoreApplication>
#include <QElapsedTimer>
#include <print>

#include "core/faults/random.h"
#include "core/programs/subject.h"

namespace {

using namespace seula;

constexpr int trials = 2000;

double rateOf(const std::function<void()>& all) {
  QElapsedTimer clock;
  clock.start();
  all();
  return 1e9 * trials / static_cast<double>(clock.nsecsElapsed());
}

/// No injector that starts a process for each trial can be faster: no counters, no sandbox, no output.
void runBare(const Workshop& workshop, std::string size) {
  std::string path = (workshop.folder() + '/' + executableName).toStdString();
  const std::array<char*, 3> words{path.data(), size.data(), nullptr};
  posix_spawn_file_actions_t silent{};
  posix_spawn_file_actions_init(&silent);
  posix_spawn_file_actions_addopen(&silent, 1, "/dev/null", O_WRONLY, 0);
  for (int trial = 0; trial < trials; ++trial) {
    pid_t child = 0;
    if (posix_spawn(&child, words[0], &silent, nullptr, words.data(), &words.back()) == 0)
      waitpid(child, nullptr, 0);
  }
  posix_spawn_file_actions_destroy(&silent);
}

}  // namespace

int main(int count, char** words) {  // NOLINT(bugprone-exception-escape)
  const QCoreApplication application(count, words);
  std::println(
      "| program | ms a run | forked | new process | ratio | bare process | ratio "
      "|\n|---|---|---|---|---|---|---|");
  for (const auto& [name, size] : {std::pair{"compress", "60000"},
                                   {"conjugate-gradient", "5000"},
                                   {"lattice-boltzmann", "350"},
                                   {"similarity", "5000"}}) {
    const QByteArray program = compileAndLink({QString(":/programs/%1.c").arg(name)}, 2);
    const ProgramSetup setup{.arguments = {size}};
    const Subject subject(program, setup, {});
    const Executable plain(program, 0, setup);
    double seconds = 1;
    for (int again = 0; again < 20; ++again)
      seconds = std::min(seconds, plain.runFaultFree().value_or(ProgramRun()).seconds);
    RandomStream random(1, RandomStream::Purpose::Trial, 0);
    std::vector<OperandFault> faults(trials);
    for (OperandFault& fault : faults) fault = subject.anyFault(random);
    const double forked = rateOf([&] { subject.inject(faults); });
    const double anew = rateOf([&] {
      for (const OperandFault& fault : faults) subject.inject({fault});
    });
    const Workshop workshop;
    buildExecutable(workshop, program, Build::Standalone);
    const double bare = rateOf([&] { runBare(workshop, size); });
    std::println("| {} | {:.2f} | {:.0f} | {:.0f} | {:.1f} | {:.0f} | {:.1f} |", name, 1e3 * seconds, forked,
                 anew, forked / anew, bare, forked / bare);
  }
}
