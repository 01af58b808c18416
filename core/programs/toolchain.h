#pragma once

#include <QTemporaryDir>

#include "core/programs/facts.h"

// clang and seula-ir at work. Programs are passed as the text of their IR. All of these throw UserError with
// what the tool wrote, and none runs the program.

namespace seula {

/// A folder that goes with this object, and the tools that run in it.
class Workshop {
 public:
  Workshop();

  QString folder() const { return folder_.path(); }
  /// Returns the name.
  QString put(const QString& name, QByteArrayView bytes) const;
  /// Returns its standard output.
  QByteArray run(const QString& tool, const QStringList& arguments) const;

 private:
  QTemporaryDir folder_;
};

/// C files are compiled at this level of optimisation, and IR files are taken as they are.
QByteArray compileAndLink(const QStringList& sources, int optimisation);
QByteArray sliced(const QByteArray& program);
QByteArray hardened(const QByteArray& program, const Hardening& plan);
std::vector<InstructionFacts> factsOf(const QByteArray& program);

enum class Build : std::uint8_t {
  Standalone,
  Confined,      // with the runtime, so that it can run in the sandbox
  Instrumented,  // also with counters and a way to flip each operand
};
constexpr const char* executableName = "program";
/// Makes that file in the workshop, statically linked and with no further optimisation of the IR.
void buildExecutable(const Workshop& workshop, const QByteArray& program, Build build);

}  // namespace seula
