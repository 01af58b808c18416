#include "ui/pages/compare_button.h"

#include <QMenu>
#include <ranges>

namespace seula {
namespace {

CampaignId idOf(const CampaignView& view) { return view.record.id; }

}  // namespace

CompareButton::CompareButton(Workbench& workbench)
    : QPushButton(tr("Co&mpare with…")), workbench_(workbench) {
  setObjectName("compare");
  connect(this, &QPushButton::clicked, this, &CompareButton::offer);
  connect(&workbench_, &Workbench::databaseChanged, this, [this] { setShown({}); });
}

void CompareButton::setShown(const CampaignRecord& record) {
  if (record.id != shown_.id) chosen_.clear();
  shown_ = record;
}

void CompareButton::offer() {
  workbench_.withCampaigns(this, std::mem_fn(&Campaigns::list),
                           [this](const Attempt<std::vector<CampaignRecord>>& records) {
                             records ? showMenu(*records) : Q_EMIT failed(records.error());
                           });
}

void CompareButton::showMenu(const std::vector<CampaignRecord>& records) {
  auto* menu = new QMenu(this);
  menu->setAttribute(Qt::WA_DeleteOnClose);
  for (const CampaignRecord& record : records | std::views::reverse) {
    if (record.kind != shown_.kind || record.id == shown_.id) continue;
    QAction* action =
        menu->addAction(filled("%1: %2", record.id, record.name.simplified().replace('&', "&&")));
    action->setCheckable(true);
    action->setChecked(std::ranges::contains(chosen_, record.id, idOf));
    connect(action, &QAction::triggered, this, [this, id = record.id](bool wanted) { choose(id, wanted); });
  }
  if (menu->isEmpty()) menu->addAction(tr("Run another campaign of this kind first"))->setEnabled(false);
  menu->popup(mapToGlobal(rect().bottomLeft()));
}

void CompareButton::choose(CampaignId id, bool wanted) {
  if (!wanted) {
    std::erase_if(chosen_, [id](const CampaignView& view) { return idOf(view) == id; });
    Q_EMIT chosenChanged();
    return;
  }
  workbench_.withCampaigns(
      this, [id](const Campaigns& campaigns) { return campaigns.view(id); },
      [this, shown = shown_.id](const Attempt<CampaignView>& view) {
        if (view && shown == shown_.id) chosen_.push_back(*view);
        view ? Q_EMIT chosenChanged() : Q_EMIT failed(view.error());
      });
}

}  // namespace seula
