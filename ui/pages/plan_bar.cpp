#include "ui/pages/plan_bar.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <ranges>

#include "ui/widgets/labels.h"

namespace seula {

PlanBar::PlanBar() : plans_(new QComboBox) {
  plans_->setObjectName("plan");
  plans_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
  auto* label = new QLabel(tr("&Plan"));
  label->setBuddy(plans_);
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins({});
  row->addWidget(label);
  row->addWidget(plans_);
  row->addWidget(
      plainLabel(
          tr("A tick marks what it protects. The shade is a line's share of the silent corruptions (SDCs)."),
          "hint"),
      1);
  connect(plans_, &QComboBox::activated, this, [this] {
    chosen_ = plans_->currentData().toString();
    Q_EMIT changed();
  });
  hide();
}

void PlanBar::reset() {
  chosen_.clear();
  plans_->clear();
}

void PlanBar::adjust(CampaignView& view) {
  setVisible(view.results.listing.has_value());
  if (!view.results.listing) return;
  Listing& listing = *view.results.listing;
  for (const Listing::Plan& plan : listing.plans | std::views::drop(plans_->count()))
    plans_->addItem(plan.title, plan.name);
  if (!chosen_.isEmpty()) listing.shownPlan = chosen_;
  plans_->setEnabled(plans_->count() > 0);
  if (plans_->currentData() != listing.shownPlan)
    plans_->setCurrentIndex(plans_->findData(listing.shownPlan));
}

void PlanBar::addTo(ExportChoice& choice) const {
  if (!chosen_.isEmpty()) choice.scheme = chosen_;
}

}  // namespace seula
