#include "core/campaign/comparison.h"

#include <map>
#include <ranges>
#include <set>

#include "core/support/messages.h"

namespace seula {
namespace {

/// Inputs go by their hashes, since one path may have held two files.
QVariantMap whatMatters(const CampaignView& view) {
  QVariantMap values = view.settings.values();
  for (const char* key : {"name", "seed", "model.path", "data.path", "data.labels", "data.classes"})
    values.remove(key);
  for (const InputRecord& input : view.record.inputs) values[input.role] = input.hash;
  return values;
}

QString titleOf(const CampaignView& view) {
  return filled(view.record.status == Status::Finished ? "%1: %2" : Text::tr("%1: %2 (unfinished)"),
                view.record.id, view.record.name);
}

void layOver(Curves& curves, const CampaignView& view, const Curves& theirs) {
  Series& series = curves.series.emplace_back(theirs.series.front());
  series.name = titleOf(view);
  series.colour.reset();
  if (curves.series.size() > 1) series.sources.clear();  // they would be taken for the first's
}

void layOver(Bars& bars, const CampaignView& view, const Bars& theirs) {
  for (const QString& label : theirs.categories.labels)
    bars.categories.labels << filled("%1: %2", view.record.id, label);
  bars.rates.append_range(theirs.rates);
}

template <typename Content>
void layAllOver(Content& content, const QString& name, const CampaignView& first,
                std::span<const CampaignView> others) {
  layOver(content, first, std::get<Content>(first.results.figure(name)->content));
  for (const CampaignView& other : others) {
    // It may not have come that far.
    if (const Figure* theirs = other.results.figure(name))
      layOver(content, other, std::get<Content>(theirs->content));
  }
  content.note = differencesOf(first, others);
}

QString sourcesOf(const QString& name, const CampaignView& first, std::span<const CampaignView> others) {
  const QString own = first.results.figure(name)->source;
  QStringList all{own};
  for (const CampaignView& other : others) {
    const Figure* theirs = other.results.figure(name);
    if (theirs && theirs->source != own) all << filled("%1: %2", other.record.id, theirs->source);
  }
  return all.join(' ');
}

/// A scale that others of its title may share, and the values on it.
struct SharedScale {
  QString title;
  std::optional<Range>* range = nullptr;
  std::vector<double> values;
};

std::vector<double> valuesOf(const std::vector<Rate>& rates, bool withUpperEnds) {
  std::vector<double> values;
  for (const Rate& rate : rates) {
    if (rate.trials > 0)
      values.insert(values.end(), {rate.estimate.value, withUpperEnds ? rate.estimate.high : 0});
  }
  std::erase(values, 0.0);
  return values;
}

std::vector<SharedScale> scalesOf(Heatmap& heatmap) {
  return {{heatmap.valueTitle, &heatmap.scale, valuesOf(heatmap.cells, false)}};
}
std::vector<SharedScale> scalesOf(Bars& bars) {
  return {{bars.valueTitle, &bars.scale, valuesOf(bars.rates, true)}};
}
std::vector<SharedScale> scalesOf(Matrix& matrix) {
  return {{matrix.valueTitle, &matrix.scale, matrix.values}};
}

std::vector<SharedScale> scalesOf(Curves& curves) {
  std::vector<SharedScale> scales{{curves.x.title, &curves.x.range}, {curves.y.title, &curves.y.range}};
  for (const Series& series : curves.series) {
    for (const QPointF& point : series.points) {
      scales[0].values.push_back(point.x());
      scales[1].values.push_back(point.y());
    }
    for (const Range& band : series.band)
      scales[1].values.insert(scales[1].values.end(), {band.low, band.high});
  }
  for (SharedScale& scale : scales) {
    if (const std::optional<Range> own = *scale.range) scale.values = {own->low, own->high};
  }
  if (!curves.x.labels.isEmpty() || curves.isHistogram) scales.erase(scales.begin());
  return scales;
}

}  // namespace

QString differencesOf(const CampaignView& first, std::span<const CampaignView> others) {
  const QVariantMap own = whatMatters(first);
  std::set<QString> differing;
  for (const CampaignView& other : others) {
    const QVariantMap theirs = whatMatters(other);
    for (const QString& key : own.keys() + theirs.keys()) {
      if (own.value(key) != theirs.value(key)) differing.insert(key);
    }
  }
  if (differing.empty()) return {};
  return filled(Text::tr("The campaigns differ in: %1."),
                QStringList(differing.begin(), differing.end()).join(", "));
}

bool canBeOverlaid(const Figure& figure) {
  const auto* curves = std::get_if<Curves>(&figure.content);
  const auto* bars = std::get_if<Bars>(&figure.content);
  return (curves && curves->isComparable) || (bars && bars->isComparable);
}

Results overlaid(const CampaignView& first, std::span<const CampaignView> others) {
  Results results = first.results;
  for (const CampaignView& other : others) {
    if (other.record.kind != first.record.kind) {
      fail(Text::tr("Campaign %1 is a %2, and cannot be laid over a %3."), other.record.id, other.record.kind,
           first.record.kind);
    }
  }
  for (Figure& figure : results.figures) {
    if (others.empty() || !canBeOverlaid(figure)) continue;
    if (auto* curves = std::get_if<Curves>(&figure.content)) {
      curves->series.clear();
      layAllOver(*curves, figure.name, first, others);
    } else {
      auto& bars = std::get<Bars>(figure.content);
      bars.rates.clear();
      bars.categories.labels.clear();
      layAllOver(bars, figure.name, first, others);
      figure.source = sourcesOf(figure.name, first, others);
    }
  }
  return results;
}

void shareScales(std::span<Figure> figures) {
  std::map<std::pair<std::size_t, QString>, std::vector<SharedScale>> alike;
  for (Figure& figure : figures) {
    for (SharedScale& scale : std::visit([](auto& content) { return scalesOf(content); }, figure.content))
      alike[{figure.content.index(), scale.title}].push_back(std::move(scale));
  }
  for (const std::vector<SharedScale>& scales : alike | std::views::values) {
    std::vector<double> values;
    for (const SharedScale& scale : scales) values.append_range(scale.values);
    std::erase_if(values, [](double value) { return !std::isfinite(value); });
    if (scales.size() < 2 || values.empty()) continue;
    for (const SharedScale& scale : scales)
      *scale.range = Range{std::ranges::min(values), std::ranges::max(values)};
  }
}

}  // namespace seula
