#include "ui/pages/campaign_chooser.h"

#include <QComboBox>
#include <ranges>

namespace seula {

CampaignChooser::CampaignChooser(Workbench& workbench, const Key& key)
    : workbench_(workbench), kinds_(key.campaignKinds), box_(new QComboBox) {
  box_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  addInput(box_, key);
  connect(box_, &QComboBox::activated, this, [this] { Q_EMIT edited(box_->currentData()); });
  connect(&workbench_.jobs(), &Jobs::changed, this, &CampaignChooser::list);
  fill();
}

void CampaignChooser::setValue(const QVariant& value) {
  if (std::exchange(value_, value) != value) fill();
}

void CampaignChooser::showEvent(QShowEvent* /*event*/) { list(); }

void CampaignChooser::list() {
  if (!isVisible()) return;
  workbench_.withCampaigns(this, std::mem_fn(&Campaigns::list),
                           [this](const Attempt<std::vector<CampaignRecord>>& records) {
                             records_ = records.value_or(std::vector<CampaignRecord>());
                             fill();
                           });
}

void CampaignChooser::fill() {
  box_->clear();
  box_->addItem(Text::tr("None"));
  for (const CampaignRecord& record : records_ | std::views::reverse) {
    if (kinds_.contains(record.kind) && record.status == Status::Finished)
      box_->addItem(filled("%1: %2", record.id, record.name.simplified()), qlonglong{record.id});
  }
  // A number from a campaign file must not act unseen.
  if (value_.isValid() && box_->findData(value_) < 0)
    box_->addItem(filled(Text::tr("Campaign %1"), value_.toString()), value_);
  box_->setCurrentIndex(std::max(0, box_->findData(value_)));
}

}  // namespace seula
