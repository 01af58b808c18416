#include "core/campaign/comparison.h"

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

QString noteOn(const CampaignView& first, std::span<const CampaignView> others) {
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

Series mainCurve(const CampaignView& view, const Figure& figure) {
  Series series = std::get<Curves>(figure.content).series.front();
  series.name = filled(view.record.status == Status::Finished ? "%1: %2" : Text::tr("%1: %2 (unfinished)"),
                       view.record.id, view.record.name);
  series.colour.reset();
  return series;
}

}  // namespace

bool canBeOverlaid(const Figure& figure) {
  const auto* curves = std::get_if<Curves>(&figure.content);
  return curves && curves->isComparable;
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
    std::vector<Series> series{mainCurve(first, figure)};
    for (const CampaignView& other : others) {
      const Figure* theirs = other.results.figure(figure.name);
      if (!theirs) continue;  // it has not come that far
      series.push_back(mainCurve(other, *theirs));
      series.back().sources.clear();  // they would be taken for the first's
    }
    auto& curves = std::get<Curves>(figure.content);
    curves.series = std::move(series);
    curves.note = noteOn(first, others);
  }
  return results;
}

}  // namespace seula
