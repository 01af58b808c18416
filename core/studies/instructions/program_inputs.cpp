#include "core/studies/instructions/program_inputs.h"

#include <QFileInfo>
#include <ranges>

#include "core/support/files.h"
#include "core/support/messages.h"

namespace seula {
namespace {

constexpr qsizetype mostInputFiles = 32;
constexpr qint64 mostSourceBytes = 16 << 20;

/// As the scratch folder knows it.
QString scratchName(const QString& name) { return name.startsWith("./") ? name.mid(2) : name; }

QStringList outputsOf(const Settings& settings) {
  return settings.texts("study.outputs") | std::views::transform(scratchName) |
         std::ranges::to<QStringList>();
}

ProgramSetup setupOf(const Settings& settings, HashingReader& reader) {
  ProgramSetup setup{settings.texts("study.args"),
                     {},
                     settings.number("study.seconds"),
                     settings.integer("study.memory") << 20};
  qint64 room = setup.memoryBytes / 2;
  const auto provide = [&](const QString& name, const QString& path) {
    const qint64 size = QFileInfo(path).size();
    room -= size;
    if (room < 0) fail(Text::tr("%1: The program's input files must fit into half of study.memory."), path);
    if (setup.inputs.contains(name))
      fail(Text::tr("Two of the program's input files are named \"%1\"."), name);
    if (std::ssize(setup.inputs) == mostInputFiles)
      fail(Text::tr("A program can have %1 input files at most."), mostInputFiles);
    reader.add(setup.inputs[name] = aboutFile(path, [&] { return readPart(path, 0, size); }));
  };
  if (settings.has("study.input")) provide(standardInput, settings.text("study.input"));
  for (const QString& path : settings.texts("study.files")) provide(QFileInfo(path).fileName(), path);
  const QDir folder = QFileInfo(settings.texts("study.sources").front()).dir();
  for (const QString& argument : setup.arguments) {
    const QString name = scratchName(argument);
    const bool isOutput = outputsOf(settings).contains(name);
    if (!setup.inputs.contains(name) && !isOutput && QFileInfo(folder, name).isFile())
      provide(name, folder.filePath(name));
  }
  return setup;
}

}  // namespace

std::vector<Key> programKeys() {
  using Type = Key::Type;
  return {{.name = "study.sources", .type = Type::Paths, .required = true},
          {.name = "study.args", .type = Type::Texts, .isCommandLine = true},
          {.name = "study.input", .type = Type::Path},
          {.name = "study.files", .type = Type::Paths},
          {.name = "study.outputs", .type = Type::Texts},
          {.name = "study.tolerance", .type = Type::Number, .fallback = 0, .least = 0, .most = 1},
          {.name = "study.absolute_tolerance", .type = Type::Number, .fallback = 0, .least = 0},
          {.name = "study.optimisation", .type = Type::Integer, .fallback = 2, .least = 0, .most = 3},
          {.name = "study.program", .fallback = "whole", .choices = {"whole", "sliced"}},
          {.name = "study.forest", .type = Type::Path},
          {.name = "study.seconds", .type = Type::Number, .fallback = 10, .least = 0.01, .most = 600},
          {.name = "study.memory", .type = Type::Integer, .fallback = 512, .least = 16, .most = 65536}};
}

ProgramInputs::ProgramInputs(const Settings& settings, InputLedger& ledger)
    : rule{outputsOf(settings), settings.number("study.tolerance"),
           settings.number("study.absolute_tolerance")} {
  const QStringList paths = settings.texts("study.sources");
  if (paths.isEmpty()) fail(Text::tr("study.sources needs one file at least."));
  HashingReader reader;
  for (const QString& path : paths) {
    if (QFileInfo(path).size() > mostSourceBytes)
      fail(Text::tr("%1: A source may have %2 MiB at most."), path, mostSourceBytes >> 20);
    const QByteArray bytes = aboutFile(path, [&] { return reader.read(path); });
    if (path.endsWith(".c", Qt::CaseInsensitive))
      sources.push_back({(path.startsWith(':') ? QFileInfo(path).fileName() : path).toStdString(),
                         decodeText(bytes).toStdString()});
  }
  sourceHash = reader.hash();
  ledger.note({"sources", paths.join("; "), sourceHash});

  HashingReader rest;
  setup = setupOf(settings, rest);
  whole = compileAndLink(paths, static_cast<int>(settings.integer("study.optimisation")));
  studied = settings.text("study.program") == "sliced" ? sliced(whole) : whole;
  rest.add(whole);
  ledger.note({"program", paths.front(), rest.hash()});

  HashingReader forestReader;
  const QString path = settings.find<QString>("study.forest").value_or(":/programs/forest.json");
  forest = aboutFile(path, [&] { return Forest::fromJson(forestReader.read(path)); });
  // The predictions are stored, so a later release may ship another forest.
  if (settings.has("study.forest")) ledger.note({"forest", path, forestReader.hash()});
}

}  // namespace seula
