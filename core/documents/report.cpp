#include "core/documents/report.h"

#include <map>
#include <ranges>

#include "core/graph/shape.h"
#include "core/results/vocabulary.h"
#include "core/results/wording.h"
#include "core/studies/registry.h"
#include "core/support/messages.h"

namespace seula {
namespace {

constexpr std::size_t mostRows = 60;
constexpr std::int64_t mostColumns = 9;  // side by side

QString titleOf(const CampaignRecord& record) {
  return filled(Text::tr("Campaign %1: %2"), record.id, record.name.simplified());
}

void addFinding(Document& document, const CampaignView& view) {
  document.heading(titleOf(view.record));
  document.paragraph(view.results.finding);
  QStringList caveats = view.results.caveats;
  if (view.record.status != Status::Finished)
    caveats.prepend(filled(Text::tr("It has not finished: %1 is done. %2"), percentText(view.record.progress),
                           view.record.error));
  document.list(caveats);
}

void addSummary(Document& document, const Summary& summary) {
  std::vector<QStringList> rows;
  for (const auto& [name, value] : summary) {
    const QString text = std::visit([&](const auto& held) { return cellText(held, name); }, value);
    if (!text.isEmpty()) rows.push_back({wordFor(name), text});
  }
  if (!rows.empty()) document.table({}, rows);
}

/// A wide one is cut into parts, each with the first columns, which name the rows.
void addTable(Document& document, const Table& table, CampaignId id) {
  document.heading(wordFor("table:" + table.name));
  std::vector<qsizetype> naming{0};
  std::vector<qsizetype> others;
  for (qsizetype column = 1; column < table.columns.size(); ++column) {
    const bool names =
        others.empty() && column < 3 && std::holds_alternative<QString>(table.rows.front()[column]);
    if (table.columns[column] != "source") (names ? naming : others).push_back(column);
  }
  const std::int64_t parts =
      std::max<std::int64_t>(1, divideUp(std::ssize(others), mostColumns - std::ssize(naming)));
  const std::int64_t each = divideUp(std::ssize(others), parts);
  for (std::int64_t part = 0; part < parts; ++part) {
    std::vector<qsizetype> columns = naming;
    columns.append_range(others | std::views::drop(part * each) | std::views::take(each));
    QStringList header;
    std::vector<bool> areNumbers;
    std::vector<QStringList> rows(std::min(table.rows.size(), mostRows));
    for (const qsizetype column : columns) {
      header << wordFor(table.columns[column]);
      areNumbers.push_back(!std::holds_alternative<QString>(table.rows.front()[column]));
      for (auto [cells, row] : std::views::zip(rows, table.rows))
        cells << cellText(row[column], table.columns[column]);
    }
    document.table(header, rows, areNumbers);
  }
  if (table.rows.size() > mostRows) {
    document.remark(filled(Text::tr("The first %1 of %2 rows. \"seula export %3 %4\" gives them all."),
                           mostRows, countText(std::ssize(table.rows)), id, table.name));
  }
}

void addResults(Document& document, const Campaigns& campaigns, const CampaignView& view) {
  const CampaignId id = view.record.id;
  document.chapter(titleOf(view.record));
  document.paragraph(view.record.notes);
  addSummary(document, view.results.summary);
  const QMap<QString, FigureStyle> styles = campaigns.figureStyles(id);
  for (const Figure& figure : view.results.figures) {
    FigureStyle style = styles.value(figure.name, {.fontSize = 8});
    Sheet sheet = !styles.contains(figure.name) ? Sheet{{figure}, captionOf(view, figure)}
                                                : sheetOf(campaigns, id, figure.name, style);
    sheet.caption = filled(Text::tr("Figure %1: %2"), document.figures().size() + 1, sheet.caption);
    if (!styles.contains(figure.name)) style.width = Document::textWidth;
    document.figure(std::move(sheet), std::move(style));
  }
  for (const Table& table : view.results.tables) {
    if (isForReading(table) && !table.rows.empty()) addTable(document, table, id);
  }
}

QStringList assumptionsOf(const CampaignView& view) {
  QStringList all = view.results.assumptions;
  const Settings& settings = view.settings;
  if (all.isEmpty() && settings.has("faults.targets")) {
    QStringList targets;
    for (const QString& target : settings.texts("faults.targets")) targets << wordFor(target);
    all << filled(Text::tr("Targets: %1. Format: %2. Nothing else is converted or hit."), targets.join(", "),
                  settings.find<QString>("faults.format").value_or(Text::tr("As stored")));
  }
  if (settings.has("faults.model"))
    all << filled(Text::tr("Fault model: %1."), wordFor(settings.text("faults.model")));
  for (const char* filter : {"faults.layers", "faults.bits"}) {
    if (settings.has(filter))
      all << filled(Text::tr("Only what %1 leaves is hit: %2."), filter, settings.texts(filter).join(", "));
  }
  if (view.record.kind == "instructions")
    all << Text::tr(
        "Faults flip one bit of the result of one instruction of the IR, on these inputs. Libraries and the "
        "system are excluded.");
  for (const Figure& figure : view.results.figures) {
    if (!figure.source.isEmpty() && view.results.assumptions.isEmpty()) all << figure.source;
  }
  all.removeDuplicates();
  return all;
}

void addAssumptions(Document& document, std::span<const CampaignView> views) {
  document.chapter(Text::tr("Assumptions and exclusions"));
  document.list(
      {Text::tr("All faults are simulated in software. No figure here is a measurement of hardware."),
       Text::tr("Rates are conditional on the data set. Intervals cover the error of sampling, not that of "
                "the model."),
       Text::tr("A number format says how values are stored. Arithmetic is float32, but for the "
                "near-threshold array."),
       Text::tr("On another machine, counts may differ where two logits nearly tie.")});
  for (const CampaignView& view : views) {
    const QStringList own = assumptionsOf(view);
    if (!own.isEmpty()) document.heading(titleOf(view.record));
    document.list(own);
  }
}

/// Those that its settings and its figures' styles name.
std::vector<CampaignId> namedBy(const Campaigns& campaigns, const CampaignView& view) {
  std::vector<CampaignId> named;
  for (const Key& key : kindNamed(studyKinds(), view.record.kind).keys) {
    if (!key.campaignKinds.isEmpty()) named.push_back(view.settings.integer(key.name));
  }
  for (const FigureStyle& style : campaigns.figureStyles(view.record.id)) {
    named.append_range(style.overlays);
    named.append_range(style.panels | std::views::transform(&FigureStyle::Panel::campaign));
  }
  std::erase(named, 0);
  return named;
}

/// Those, and all that they name, in the order in which they ran; nothing for one that was deleted.
std::map<CampaignId, std::optional<CampaignRecord>> withSources(const Campaigns& campaigns,
                                                                std::vector<CampaignId> ids) {
  const std::vector<CampaignRecord> stored = campaigns.list();
  std::map<CampaignId, std::optional<CampaignRecord>> all;
  while (!ids.empty()) {
    const auto [entry, isNew] = all.try_emplace(ids.back());
    ids.pop_back();
    if (!isNew || !std::ranges::contains(stored, entry->first, &CampaignRecord::id)) continue;
    const CampaignView view = campaigns.view(entry->first);
    entry->second = view.record;
    ids.append_range(namedBy(campaigns, view));
  }
  return all;
}

void addProvenance(Document& document, const CampaignRecord& record) {
  document.heading(titleOf(record));
  std::vector<QStringList> facts{{Text::tr("Version"), filled(Text::tr("Seula %1, %2 engine, seed %3"),
                                                              record.version, record.engine, record.seed)},
                                 {wordFor("created"), record.created.toUTC().toString(Qt::ISODate)},
                                 {wordFor("status"), filled("%1, %2", wordFor(statusName(record.status)),
                                                            durationText(record.seconds))}};
  for (const InputRecord& input : record.inputs)
    facts.push_back(
        {roleWord(input.role), filled("%1, SHA-256 %2", input.path.section('/', -1), input.hash)});
  document.table({}, facts);
  document.code(record.settings);
}

}  // namespace

Document reportOn(const Campaigns& campaigns, std::span<const CampaignId> ids) {
  std::vector<CampaignView> views;
  for (const CampaignId id : ids) {
    if (std::ranges::none_of(views, [id](const CampaignView& view) { return view.record.id == id; }))
      views.push_back(campaigns.view(id));
  }
  Document document(Text::tr("Report on fault injection: findings"));
  for (const CampaignView& view : views) addFinding(document, view);
  for (const CampaignView& view : views) addResults(document, campaigns, view);
  addAssumptions(document, views);
  document.chapter(Text::tr("Reproducing the results"));
  document.paragraph(Text::tr(
      "Save each text below as a campaign file, point its paths to files with these hashes, and give it "
      "to \"seula run\". Where a file names a campaign by number, run that one first and put in its new "
      "number."));
  for (const auto& [id, record] : withSources(campaigns, {ids.begin(), ids.end()}))
    record ? addProvenance(document, *record)
           : document.heading(
                 filled(Text::tr("Campaign %1 has been deleted, and cannot be reproduced from here."), id));
  return document;
}

}  // namespace seula
