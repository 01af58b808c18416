#include "core/programs/toolchain.h"

#include <QProcess>

#include "core/support/files.h"
#include "core/support/messages.h"

namespace seula {
namespace {

constexpr int toolMilliseconds = 300'000;
constexpr qsizetype mostMessageLines = 30;

QString ownFile(const char* name) {
  return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../libexec/seula/" + name);
}

/// That of the package, or else that of the toolchain which built Seula.
QString clang() {
  const QString beside =
      QDir(QCoreApplication::applicationDirPath()).filePath(QFileInfo(SEULA_CLANG).fileName());
  return QFileInfo::exists(beside) ? beside : SEULA_CLANG;
}

QByteArray transformed(const char* command, const QByteArray& program) {
  const Workshop workshop;
  return workshop.run(ownFile("seula-ir"), {command, workshop.put("program.ll", program)});
}

}  // namespace

Workshop::Workshop() {
  if (!folder_.isValid()) fail(Text::tr("No temporary folder can be made: %1."), folder_.errorString());
}

QString Workshop::put(const QString& name, QByteArrayView bytes) const {
  aboutFile(folder_.filePath(name), [&] { writeFile(folder_.filePath(name), bytes); });
  return name;
}

QByteArray Workshop::run(const QString& tool, const QStringList& arguments) const {
  QProcess process;
  process.setWorkingDirectory(folder());
  process.setStandardInputFile(QProcess::nullDevice());
  process.setUnixProcessParameters(QProcess::UnixProcessFlag::CreateNewSession);  // Ctrl-C is for Seula
  process.start(tool, arguments);
  if (!process.waitForFinished(toolMilliseconds)) fail(Text::tr("%1: %2"), tool, process.errorString());
  if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0) {
    const QStringList lines = QString::fromUtf8(process.readAllStandardError()).trimmed().split('\n');
    fail(Text::tr("%1 failed:\n%2"), QFileInfo(tool).fileName(), lines.mid(0, mostMessageLines).join('\n'));
  }
  return process.readAllStandardOutput();
}

QByteArray compileAndLink(const QStringList& sources, int optimisation) {
  const Workshop workshop;
  QStringList modules{"link"};
  if (const QString header = ":/programs/sample.h"; sources.front().startsWith(':'))
    workshop.put(QFileInfo(header).fileName(), readFile(header));
  for (const QString& source : sources) {
    const QString ending = QFileInfo(source).suffix().toLower();
    if (ending != "c" && ending != "ll" && ending != "bc")
      fail(Text::tr("%1: A source must be C (.c) or LLVM IR (.ll or .bc). Headers are found beside it."),
           source);
    const QString path =
        source.startsWith(':') ? workshop.put(QFileInfo(source).fileName(), readFile(source)) : source;
    if (ending != "c") {
      modules << path;
      continue;
    }
    // Scalar code in rolled loops, so that an instruction stands for a piece of a line. Old C compiles as it
    // used to.
    modules << filled("%1.bc", modules.size());
    workshop.run(clang(), {"-x",
                           "c",
                           "-c",
                           "-emit-llvm",
                           filled("-O%1", optimisation),
                           "-fno-vectorize",
                           "-fno-slp-vectorize",
                           "-fno-unroll-loops",
                           "-ffp-contract=off",
                           "-fno-pic",
                           "-fno-stack-protector",
                           "-gline-tables-only",
                           "-fdebug-compilation-dir=.",
                           "-fdebug-prefix-map=" + QFileInfo(clang()).path() + "=toolchain",
                           "-fno-discard-value-names",
                           "-fcommon",
                           "-Wno-error=implicit-int",
                           "-Wno-error=implicit-function-declaration",
                           "-Wno-error=int-conversion",
                           "-Wno-error=incompatible-pointer-types",
                           path,
                           "-o",
                           modules.back()});
  }
  return workshop.run(ownFile("seula-ir"), modules);
}

QByteArray sliced(const QByteArray& program) { return transformed("slice", program); }

QByteArray hardened(const QByteArray& program, const Hardening& plan) {
  const Workshop workshop;
  return workshop.run(ownFile("seula-ir"), {"harden", workshop.put("program.ll", program),
                                            workshop.put("plan.json", nlohmann::json(plan).dump())});
}

std::vector<InstructionFacts> factsOf(const QByteArray& program) {
  return nlohmann::json::parse(transformed("describe", program).toStdString());
}

void buildExecutable(const Workshop& workshop, const QByteArray& program, Build build) {
  workshop.put("program.ll", build == Build::Instrumented ? transformed("instrument", program) : program);
  QStringList arguments{"-O2",           "-Xclang", "-disable-llvm-passes", "-fno-pic", "-static",
                        "-fuse-ld=mold", "-s",      "program.ll",           "-o",       executableName};
  if (build != Build::Standalone)
    arguments << "-Wl,-u,seulaStart,--wrap=time,--wrap=clock,--wrap=gettimeofday,--wrap=clock_gettime"
              << ownFile("libseula_runtime.a");
  workshop.run(clang(), arguments << "-lm");
}

}  // namespace seula
