#include "core/campaign/sheet.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <map>
#include <ranges>

#include "core/campaign/comparison.h"
#include "core/results/latex.h"
#include "core/results/vocabulary.h"
#include "core/results/wording.h"
#include "core/support/files.h"
#include "core/support/language.h"
#include "core/support/messages.h"

namespace seula {
namespace {

QString letterOf(std::size_t panel) {
  return panel < 26 ? QString(QChar::fromLatin1('a' + panel)) : asText(panel + 1);
}

QString sizesOf(const CampaignView& view) {
  QStringList sizes;
  if (view.settings.has("model.path"))
    sizes << filled("%1 %2", QFileInfo(view.settings.text("model.path")).fileName(),
                    view.settings.text("faults.format"))
                 .trimmed();
  for (const QString name : {"samples", "faults", "trials", "rows", "draws", "folds", "chips"}) {
    const Field* field = std::get_if<Field>(view.results.value(name));
    if (!field && !view.settings.has("study." + name)) continue;
    sizes << filled("%1: %2", wordFor("count:" + name),
                    cellText(field ? *field : Field(view.settings.integer("study." + name)), name));
  }
  sizes << filled(Text::tr("seed: %1"), view.record.seed);
  return sizes.join("; ");
}

QString intervalsOf(const CampaignView& view, const Figure& figure) {
  const QString level = confidenceText(view.settings.find<double>("study.confidence").value_or(0.95));
  if (const auto* curves = std::get_if<Curves>(&figure.content)) {
    if (std::ranges::all_of(curves->series, [](const Series& series) { return series.band.empty(); }))
      return {};
    return curves->bandMeaning.isEmpty() ? filled(Text::tr("Bands are %1 confidence intervals."), level)
                                         : curves->bandMeaning;
  }
  if (std::holds_alternative<Heatmap>(figure.content))
    return filled(Text::tr("Colours are point estimates; the data have each cell's %1 interval."), level);
  const auto* bars = std::get_if<Bars>(&figure.content);
  const auto isExact = [](const Rate& rate) { return rate.estimate.low == rate.estimate.high; };
  if (!bars || std::ranges::all_of(bars->rates, isExact)) return {};
  return filled(Text::tr("Whiskers are %1 confidence intervals, and a triangle is an upper limit."), level);
}

QString provenanceOf(const CampaignView& view) {
  return filled(
      view.record.status == Status::Finished ? Text::tr("%1 (%2).") : Text::tr("%1, unfinished (%2)."),
      view.record.name.simplified(), sizesOf(view));
}

QString joined(QStringList sentences) {
  sentences.removeAll(QString());
  return sentences.join(' ');
}

Figure figureNamed(const CampaignView& view, const Results& results, const QString& name) {
  if (const Figure* figure = results.figure(name)) return *figure;
  QStringList names;
  for (const Figure& each : results.figures) names << each.name;
  fail(Text::tr("Campaign %1 has no figure \"%2\".%3"), view.record.id, name, suggestion(name, names));
}

Sheet composed(const Campaigns& campaigns, CampaignId id, const QString& figure, const FigureStyle& style) {
  std::map<CampaignId, CampaignView> views{
      {id, campaigns.view(id).with({.threshold = style.threshold, .masks = style.masks})}};
  std::vector<CampaignView> others;
  for (const CampaignId other : style.overlays) {
    if (other != id) others.push_back(campaigns.view(other));
  }
  const Results own = overlaid(views[id], others);
  std::vector<FigureStyle::Panel> panels{{id, figure}};
  panels.append_range(style.panels);

  Sheet sheet;
  QStringList sentences;
  for (FigureStyle::Panel& panel : panels) {
    if (panel.campaign == 0) panel.campaign = id;
    if (!views.contains(panel.campaign)) views[panel.campaign] = campaigns.view(panel.campaign);
  }
  for (const auto [position, panel] : panels | std::views::enumerate) {
    const CampaignView& view = views[panel.campaign];
    Figure& added = sheet.figures.emplace_back(
        figureNamed(view, panel.campaign == id ? own : view.results, panel.figure));
    if (views.size() > 1) added.title = filled("%1: %2", view.record.name.simplified(), added.title);
    if (panels.size() > 1) added.letter = filled("(%1)", letterOf(position));
    sentences << added.letter << filled(Text::tr("%1."), added.title) << intervalsOf(view, added)
              << added.source;
  }
  if (!others.empty() && std::ranges::none_of(sheet.figures, canBeOverlaid))
    fail(Text::tr("Nothing can be laid over the figure \"%1\"."), figure);
  if (style.sharesScales) shareScales(sheet.figures);

  for (const CampaignView& other : others) views.emplace(other.record.id, other);
  for (const CampaignView& view : views | std::views::values)
    sentences << provenanceOf(view) << view.results.finding;
  sentences << differencesOf(views[id], others);
  sheet.caption = joined(sentences);
  return sheet;
}

/// The ends of a curve's band have its unit, and are no rates.
Table withBandsApart(Table table) {
  if (!table.columns.contains("rate"))
    table.columns.replaceInStrings(QRegularExpression("^(low|high)$"), R"(band_\1)");
  return table;
}

Table dataOfAll(const Sheet& sheet) {
  if (sheet.figures.size() == 1) return dataOf(sheet.figures.front());
  Table all{.columns = {"panel"}};
  for (const auto [position, figure] : sheet.figures | std::views::enumerate) {
    const Table table = withBandsApart(dataOf(figure));
    std::vector<qsizetype> places;
    for (const QString& column : table.columns) {
      qsizetype place = all.columns.indexOf(column);
      if (place < 0 || std::ranges::contains(places, place)) {
        place = all.columns.size();
        all.columns << column;
      }
      places.push_back(place);
    }
    for (const Row& row : table.rows) {
      Row& wide = all.rows.emplace_back(all.columns.size());
      wide.front() = letterOf(position);
      for (const auto& [place, field] : std::views::zip(places, row)) wide[place] = field;
    }
  }
  for (Row& row : all.rows) row.resize(all.columns.size());
  return all;
}

}  // namespace

QString captionOf(const CampaignView& view, const Figure& figure) {
  return joined(
      {filled(Text::tr("%1."), figure.title), intervalsOf(view, figure), provenanceOf(view), figure.source});
}

void exportSheetData(const Sheet& sheet, const QString& path) {
  const QString ending = QFileInfo(path).suffix().toLower();
  aboutFile(path, [&] {
    if (!QStringList{"csv", "tex", "txt"}.contains(ending))
      fail(
          Text::tr("A figure's file name must end in .svg, .pdf or .png, that of its data in .csv or .tex, "
                   "and that of its caption in .txt."));
    const QByteArray data =
        ending == "tex" ? latexOf(withBandsApart(sheet.data)) : QByteArray::fromStdString(csvOf(sheet.data));
    writeFile(path, ending == "txt" ? sheet.caption.toUtf8() + '\n' : data);
  });
}

Sheet sheetOf(const Figure& figure, const QString& finding) {
  return {{figure}, joined({filled(Text::tr("%1."), figure.title), finding, figure.source}), dataOf(figure)};
}

Sheet sheetOf(const Campaigns& campaigns, CampaignId id, const QString& figure, const FigureStyle& style) {
  Sheet sheet = composed(campaigns, id, figure, style);
  const PlainWording plain;
  sheet.data = dataOfAll(composed(campaigns, id, figure, style));
  return sheet;
}

}  // namespace seula
