#include "ui/pages/safety_bar.h"

#include <QGridLayout>
#include <QPushButton>

#include "core/results/glossary.h"
#include "core/results/vocabulary.h"
#include "core/results/wording.h"
#include "ui/widgets/labels.h"

namespace seula {

SafetyBar::SafetyBar(Workbench& workbench) : decide_(new QPushButton) {
  const QStringList names{
      "raw_fit", "dangerous_share", "dangerous_inference_rate", "diagnostic_coverage", "residual_fit",
      "spfm",    "pmhf_per_hour",   "false_alarms_per_hour"};
  constexpr int columns = 4;
  auto* grid = new QGridLayout(this);
  grid->setContentsMargins({});
  decide_->setObjectName("decide");
  decide_->setProperty("role", "primary");
  grid->addWidget(decide_, 0, 0, 1, columns, Qt::AlignLeft);
  for (const QString& name : names) {
    const int position = static_cast<int>(tiles_.size());
    const Tile& tile = tiles_.emplace_back(name, plainLabel({}, "heading"), plainLabel({}, "hint"));
    tile.value->setObjectName(name);
    auto* card = new QFrame;
    card->setProperty("role", "card");
    card->setToolTip(helpFor(name));
    auto* lines = new QVBoxLayout(card);
    lines->setContentsMargins(10, 4, 6, 4);
    lines->setSpacing(0);
    for (QLabel* label : {plainLabel(wordFor(name), "hint"), tile.value, tile.interval})
      lines->addWidget(label);
    grid->addWidget(card, 1 + position / columns, position % columns);
    grid->setColumnStretch(position % columns, 1);
  }
  connect(decide_, &QPushButton::clicked, this, [this, &workbench] {
    decide_->hide();
    workbench.jobs().add({workbench.campaigns(), deciding_});
  });
  hide();
}

void SafetyBar::adjust(CampaignView& view) {
  const Results& results = view.results;
  setVisible(results.value("verdict") != nullptr);
  if (isHidden()) return;
  for (const Tile& tile : tiles_) {
    const auto& estimate = std::get<Estimate>(*results.value(tile.name));
    const auto text = [&](double number) { return cellText(Field(number), tile.name); };
    tile.value->setText(text(estimate.value));
    tile.interval->setText(estimate.low == estimate.high
                               ? QString()
                               : filled(tr("%1 to %2"), text(estimate.low), text(estimate.high)));
    if (tile.name != "diagnostic_coverage") continue;
    const double reached = std::get<double>(std::get<Field>(*results.value("coverage_class")));
    if (reached > 0)
      tile.value->setText(filled(tr("%1, class %2"), text(estimate.value), confidenceText(reached)));
  }
  const auto* faults = std::get_if<std::int64_t>(&std::get<Field>(*results.value("faults_to_decide")));
  decide_->setVisible(faults != nullptr);
  if (!faults) return;
  const auto done = std::get<std::int64_t>(std::get<Field>(*results.value("faults")));
  decide_->setText(
      filled(tr("Run %1 faults to &decide, in about %2"), countText(*faults),
             durationText(view.record.seconds * static_cast<double>(*faults) / static_cast<double>(done))));
  deciding_ = view.settings;
  deciding_.set("name", view.record.name);
  deciding_.set("study.faults", qlonglong{*faults});
}

}  // namespace seula
