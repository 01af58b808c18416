#include "ui/pages/mask_bar.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QMenu>
#include <QPushButton>

#include "core/results/vocabulary.h"
#include "ui/widgets/labels.h"

namespace seula {

MaskBar::MaskBar(Workbench& workbench)
    : workbench_(workbench), schemes_(new QComboBox), evaluate_(new QPushButton(tr("&Evaluate again"))) {
  schemes_->setObjectName("maskScheme");
  schemes_->setPlaceholderText(tr("Edited"));
  schemes_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
  evaluate_->setObjectName("evaluateMasks");
  evaluate_->setToolTip(tr("A new campaign, on the same images and draws"));
  auto* label = new QLabel(tr("Mas&ks"));
  label->setBuddy(schemes_);
  auto* attach = new QPushButton(tr("Tr&y them in"));
  attach->setObjectName("attachMasks");
  attach->setMenu(new QMenu(attach));
  for (const QString kind : {"ber-sweep", "resiliency"})
    attach->menu()->addAction(wordFor(kind), this, [this, kind] { attachTo(kind); });

  auto* row = new QHBoxLayout(this);
  row->setContentsMargins({});
  row->addWidget(label);
  row->addWidget(schemes_);
  row->addWidget(plainLabel(tr("Click a bit in the grid to change it."), "hint"), 1);
  row->addWidget(evaluate_);
  row->addWidget(attach);
  connect(schemes_, &QComboBox::activated, this, [this](int index) {
    shown_ = choice_.schemes.at(index);
    Q_EMIT changed();
  });
  connect(evaluate_, &QPushButton::clicked, this, &MaskBar::evaluate);
  hide();
}

void MaskBar::toggle(int row, int column) {
  const int bit = choice_.widest() - 1 - column;
  if (!shown_ || bit >= choice_.layers.at(row).bits) return;
  shown_->masks[row] ^= 1U << bit;
  shown_->name = "custom";
  Q_EMIT changed();
}

void MaskBar::adjust(CampaignView& view) {
  setVisible(view.results.masks.has_value());
  if (!view.results.masks) return;
  settings_ = view.settings;
  name_ = view.record.name;
  choice_ = *view.results.masks;
  if (!shown_) {
    shown_ = choice_.schemes.front();
    schemes_->clear();
    for (const SchemeMasks& scheme : choice_.schemes) schemes_->addItem(schemeTitle(scheme.name));
  }
  const auto stored = std::ranges::find(choice_.schemes, *shown_);
  const bool isEdited = stored == choice_.schemes.end();
  schemes_->setCurrentIndex(isEdited ? -1 : static_cast<int>(stored - choice_.schemes.begin()));
  evaluate_->setEnabled(isEdited);
  view = view.with({.masks = shown_});
}

QVariant MaskBar::listed() const {
  return QVariant(choice_.listOf(shown_.value_or(SchemeMasks()).masks)).toList();
}

void MaskBar::evaluate() {
  Settings settings = settings_;
  settings.set("name", settings.has("study.masks") ? name_ : filled(tr("%1, edited"), name_));
  settings.set("study.search", "none");
  settings.set("study.masks", listed());
  workbench_.jobs().add({workbench_.campaigns(), settings});
}

void MaskBar::attachTo(const QString& kind) {
  Settings settings = settings_;
  settings.set("kind", kind);
  settings.set("protection.code", settings.text("study.code"));
  settings.set("protection.masks", listed());
  for (const char* own : {"name", "study.ber", "study.masks"}) settings.set(own, {});
  workbench_.adopt(settings);
}

}  // namespace seula
