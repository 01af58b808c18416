#include <QDir>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>
#include <QStyleHints>
#include <QXmlStreamReader>
#include <set>

#include "core/campaign/campaign_file.h"
#include "core/results/vocabulary.h"
#include "core/studies/inspector/stored_trial.h"
#include "core/studies/registry.h"
#include "core/support/files.h"
#include "core/support/language.h"
#include "tests/journeys/visit.h"
#include "tests/ui/text_audit.h"
#include "ui/widgets/key_wording.h"

namespace seula::test {
namespace {

/// A small campaign of each kind; or those of the database that SEULA_TOUR names.
void storeEveryKind(const Scratch& scratch) {
  if (const QString given = qEnvironmentVariable("SEULA_TOUR"); !given.isEmpty()) {
    scratch.write("campaigns.db", readFile(given));
    return;
  }
  for (const QString& file : scratch.copyEveryKind())
    REQUIRE(scratch.campaigns().start(readCampaignFile(file, studyKinds()), {}).record.status ==
            Status::Finished);
}

/// Every table, and the data of every figure.
QString dataFiles(const Scratch& scratch) {
  QString all;
  for (const CampaignRecord& record : scratch.campaigns().list()) {
    const CampaignView view = scratch.campaigns().view(record.id);
    for (const Table& table : view.results.tables) all += scratch.exported(record.id, table.name);
    for (const Figure& figure : view.results.figures)
      all += asText(csvOf(sheetOf(scratch.campaigns(), record.id, figure.name, {}).data));
  }
  return all;
}

void checkOnPaper(const Figure& figure, const QString& name) {
  CAPTURE(name);
  const PaperSheet paper(sheetOf(figure), {.width = 85, .fontSize = 8});
  CHECK(spoiltTexts(paper).join('\n') == "");
  if (const QString folder = qEnvironmentVariable("SEULA_SCREENSHOTS"); !folder.isEmpty())
    writeFile(QDir(folder).filePath(name + ".pdf"), paper.pdf());
}

void checkFigures(const Scratch& scratch, const QString& language) {
  bool hasSeenTrial = false;
  for (const CampaignRecord& record : scratch.campaigns().list()) {
    const CampaignView view = scratch.campaigns().view(record.id);
    std::vector<Figure> figures = view.results.figures;
    if (view.hasTrials && !std::exchange(hasSeenTrial, true))
      figures.append_range(inspectStored(scratch.campaigns(), record.id, {}).results.figures);
    for (const Figure& figure : figures)
      checkOnPaper(figure, filled("%1-%2-%3", language, record.id, figure.name));
  }
}

/// In Chinese, three Latin words in a row are text that went by the catalogue.
QStringList englishIn(const QWidget& window) {
  static const QRegularExpression sentence(R"((?<![\w./-])[A-Za-z][a-z]+ [a-z]+ [a-z]+\b)");
  QStringList found;
  for (const QWidget* widget : window.findChildren<QWidget*>()) {
    for (const char* property : {"text", "toolTip", "placeholderText", "accessibleName"}) {
      const QString text = widget->property(property).toString();
      if (!qobject_cast<const QLineEdit*>(widget) && !text.contains("Example") && text.contains(sentence))
        found << text;
    }
  }
  found.removeDuplicates();
  return found;
}

void photographPages(Visit& visit, const Scratch& scratch, const QString& prefix) {
  Workbench& workbench = visit.window.workbench();
  for (const CampaignRecord& record : scratch.campaigns().list()) {
    const auto view = std::make_shared<CampaignView>(scratch.campaigns().view(record.id));
    workbench.setDraft(view->settings);
    workbench.show(view);
    visit.photograph(filled("%1-%2-%3", prefix, record.id, record.kind));
  }
  workbench.inspectExample(":/examples/cnn.toml");
  visit.find<QWidget>("inspector");
  visit.photograph(prefix + "-inspector");
  workbench.showPage("model");
  visit.find<QWidget>("histogram");
  visit.photograph(prefix + "-model");
  workbench.showPage("campaigns");
  visit.clickFirstRow();
  visit.photograph(prefix + "-campaigns");
  workbench.showPage("start");
  visit.photograph(prefix + "-start");
}

void checkWords(const Scratch& scratch) {
  QStringList missing;
  for (const CampaignRecord& record : scratch.campaigns().list()) {
    const Results results = scratch.campaigns().view(record.id).results;
    QStringList names;
    for (const auto& [name, value] : results.summary) names << name;
    for (const Table& table : results.tables) names << (isForReading(table) ? table.columns : QStringList());
    for (const Figure& figure : results.figures) names << "figure:" + figure.name;
    for (const QString& name : names) missing << (wordFor(name) == name ? QStringList{name} : QStringList());
    for (const Key& key : kindNamed(studyKinds(), record.kind).keys)
      missing << (wordingOf(key.name).label == key.name && !key.ignored ? QStringList{key.name}
                                                                        : QStringList());
  }
  missing.removeDuplicates();
  CHECK(missing.join(' ') == "");
}

}  // namespace

TEST_CASE("In every language, all pages and 85 mm figures are whole, and data files are the same") {
  const Scratch scratch;
  storeEveryKind(scratch);
  checkWords(scratch);
  const QString inEnglish = dataFiles(scratch);
  Visit visit(scratch);
  for (const QString& language : languageNames) {
    visit.trigger("language:" + language);
    CHECK(languageInUse() == language);
    CHECK((dataFiles(scratch) == inEnglish));
    checkFigures(scratch, language);
    photographPages(visit, scratch, language);
    if (qEnvironmentVariableIsEmpty("SEULA_SCREENSHOTS")) continue;
    QGuiApplication::styleHints()->setColorScheme(Qt::ColorScheme::Dark);
    photographPages(visit, scratch, language + "-dark");
    QGuiApplication::styleHints()->unsetColorScheme();
  }
  CHECK(englishIn(visit.window).join('\n') == "");
  visit.trigger("language:");
}

TEST_CASE("In German, numbers are shown and typed with a comma") {
  const Scratch scratch;
  Visit visit(scratch);
  visit.trigger("language:de");
  visit.click("sweepExample");
  visit.type("study.ber", "0,001; 2,5e-4, 0.01");
  visit.type("data.limit", "1.000");
  const Settings& draft = visit.window.workbench().draft();
  CHECK(draft.numbers("study.ber") == std::vector{0.001, 2.5e-4, 0.01});
  CHECK(draft.values()["data.limit"].typeId() == QMetaType::QString);  // which Run refuses
  Visit::waitUntil(
      [&] { return visit.find<QLabel>("finding").text().contains(QRegularExpression(R"(\d,\d.%)")); },
      "a rate");
  visit.click("cancel");
  Visit::waitUntil([&] { return visit.window.workbench().jobs().state() == Jobs::State::Idle; }, "the end");
  visit.trigger("language:");
}

TEST_CASE("The catalogues translate every text, and keep its placeholders") {
  const auto placeholdersOf = [](const QString& text) {
    std::set<QString> found;
    for (const QRegularExpressionMatch& match : QRegularExpression(R"(%\d)").globalMatch(text))
      found.insert(match.captured());
    return found;
  };
  for (const QString& language : languageNames.mid(1)) {
    QXmlStreamReader reader(readFile(filled(SEULA_SOURCE "/translations/seula_%1.ts", language)));
    QString source;
    QStringList wanting;
    while (!reader.atEnd()) {
      if (reader.readNext() != QXmlStreamReader::StartElement) continue;
      if (reader.name() == u"source") source = reader.readElementText();
      if (reader.name() != u"translation") continue;
      const bool isFinished = !reader.attributes().hasAttribute("type");
      const QString text = reader.readElementText();
      if (!isFinished || text.isEmpty() || placeholdersOf(text) != placeholdersOf(source)) wanting << source;
    }
    CHECK_FALSE(source.isEmpty());
    CHECK(wanting.join('\n') == "");
  }
}

}  // namespace seula::test
