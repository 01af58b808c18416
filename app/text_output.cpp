#include <QLocale>
#include <iostream>
#include <ranges>

#include "app/output.h"
#include "core/results/vocabulary.h"
#include "core/results/wording.h"
#include "core/studies/inspector/stored_trial.h"
#include "core/support/messages.h"

namespace seula {
namespace {

void printLine(const QString& line) { std::cout << line.toStdString() << '\n'; }

struct ToText {
  QString operator()(std::monostate /*empty*/) const { return "-"; }
  QString operator()(const QString& text) const { return text.simplified(); }
  QString operator()(std::int64_t count) const { return asText(count); }
  QString operator()(double number) const {
    return QLocale().toString(number).remove(QLocale().groupSeparator());
  }
  QString operator()(const Field& field) const { return std::visit(*this, field); }
  QString operator()(const Estimate& rate) const {
    return filled(Text::tr("%1 (%2 to %3)"), (*this)(rate.value), (*this)(rate.low), (*this)(rate.high));
  }
};
constexpr ToText toText;

void printAligned(Table table) {
  if (!table.columns.isEmpty())
    table.rows.insert(table.rows.begin(), Row(table.columns.begin(), table.columns.end()));
  std::vector<qsizetype> widths(table.rows.front().size());
  for (const Row& row : table.rows) {
    for (std::size_t column = 0; column < row.size(); ++column)
      widths[column] = std::max(widths[column], toText(row[column]).size());
  }
  for (const Row& row : table.rows) {
    QString line;
    for (std::size_t column = 0; column < row.size(); ++column)
      line += toText(row[column]).leftJustified(widths[column] + 2);
    printLine(line.trimmed());
  }
}

class TextOutput final : public Output {
 public:
  void model(const ModelOverview& overview) override {
    printAligned(overview.table());
    printLine({});
    printAligned({.rows = {{Text::tr("input"), asText(shapeText(overview.sampleShape))},
                           {Text::tr("classes"), overview.classes},
                           {Text::tr("parameters"), overview.parameterCount()},
                           {Text::tr("bits"), overview.bits()},
                           {Text::tr("bits of weights"), overview.targetBits()},
                           {QString("SHA-256"), overview.hash}}});
    if (!overview.caution.isEmpty()) printLine('\n' + overview.caution);
  }

  void campaign(const CampaignView& view) override {
    const CampaignRecord& record = view.record;
    printLine(filled(Text::tr("Campaign %1, \"%2\" (%3): %4 after %5"), record.id, toText(record.name),
                     record.kind, statusName(record.status), durationText(record.seconds)));
    printLine((QStringList{view.results.finding} + view.results.caveats).join('\n') + '\n');
    Table facts;
    for (const auto& [name, value] : view.results.summary)
      facts.rows.push_back({name, std::visit(toText, value)});
    for (const InputRecord& input : record.inputs)
      facts.rows.push_back({input.role, filled("%1 (SHA-256 %2)", input.path, input.hash)});
    QStringList figures;
    for (const Figure& figure : view.results.figures) figures << figure.name;
    facts.rows.insert(facts.rows.end(), {{Text::tr("seed"), record.seed},
                                         {Text::tr("version"),
                                          filled(Text::tr("%1, %2 engine"), record.version, record.engine)},
                                         {Text::tr("tables"), view.tableNames.join(", ")},
                                         {Text::tr("figures"), figures.join(", ")}});
    if (!view.productNames.isEmpty()) facts.rows.push_back({Text::tr("files"), view.productNames.join(", ")});
    if (const QStringList names = trialFiguresOf(view); !names.isEmpty())
      facts.rows.push_back({Text::tr("figures of a trial"), names.join(", ")});
    if (!record.notes.isEmpty()) facts.rows.push_back({Text::tr("notes"), record.notes});
    if (!record.error.isEmpty()) facts.rows.push_back({Text::tr("error"), record.error});
    printAligned(facts);
    if (!view.results.assumptions.isEmpty()) printLine("\n- " + view.results.assumptions.join("\n- "));
  }

  void campaigns(const std::vector<CampaignRecord>& records) override {
    Table table{.columns = {"id", "kind", "status", "progress", "created", "name"}};
    for (const CampaignRecord& record : records) {
      table.rows.push_back({record.id, record.kind, statusName(record.status), percentText(record.progress),
                            record.created.toLocalTime().toString("yyyy-MM-dd HH:mm"), record.name});
    }
    printAligned(table);
  }

  void table(const std::function<void(const RowSink&)>& write) override {
    write([](const Row& row) { std::cout << csvLine(row); });
  }

  void selfTest(const SelfTest& test) override {
    Table facts;
    for (const auto& [name, value] : test.machine) facts.rows.push_back({wordFor(name), value});
    printAligned(facts);
    printLine({});
    Table checks = test.table();
    for (Row& row : checks.rows) {
      for (auto [field, column] : std::views::zip(row, checks.columns)) field = cellText(field, column);
    }
    for (QString& column : checks.columns) column = wordFor(column);
    printAligned(checks);
    printLine('\n' + test.finding());
  }

  void submitted(const SlurmJobs& jobs) override {
    printLine(filled(
        Text::tr(
            "Slurm has the shards as job %1, and their merge as job %2.\nScripts, logs and shards are in %3"),
        jobs.array, jobs.merge, jobs.folder));
  }

  void savedFile(const QString& /*path*/) override {}
  void error(const QString& /*message*/) override {}
};

}  // namespace

std::unique_ptr<Output> textOutput() { return std::make_unique<TextOutput>(); }

}  // namespace seula
