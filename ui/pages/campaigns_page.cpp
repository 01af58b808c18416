#include "ui/pages/campaigns_page.h"

#include <QHBoxLayout>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <ranges>

#include "core/results/vocabulary.h"
#include "core/studies/registry.h"
#include "ui/documents/report_request.h"
#include "ui/pages/campaign_details.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/table_view.h"

namespace seula {

CampaignsPage::CampaignsPage(Workbench& workbench)
    : workbench_(workbench),
      summary_(plainLabel({}, "hint")),
      notice_(new Notice),
      table_(new TableView("id")),
      details_(new CampaignDetails(workbench)) {
  auto* search = new QLineEdit;
  search->setObjectName("search");
  search->setPlaceholderText(tr("Search names, notes, kinds and models"));
  search->setAccessibleName(tr("Search"));
  search->setClearButtonEnabled(true);
  table_->setAccessibleName(tr("Campaigns"));

  auto* tools = new QHBoxLayout;
  tools->addWidget(search, 1);
  tools->addWidget(reportButton());
  tools->addWidget(newCampaignButton());
  table_->setSelectionMode(QTableView::ExtendedSelection);
  auto* grid = new QGridLayout(this);
  grid->setContentsMargins(20, 14, 16, 10);
  grid->setHorizontalSpacing(18);
  grid->addWidget(plainLabel(tr("Campaigns"), "title"), 0, 0, 1, 2);
  grid->addWidget(notice_, 1, 0, 1, 2);
  grid->addLayout(tools, 2, 0);
  grid->addWidget(table_, 3, 0);
  grid->addWidget(details_, 2, 1, 2, 1);
  grid->addWidget(summary_, 4, 0, 1, 2);
  grid->setColumnStretch(0, 1);
  grid->setRowStretch(3, 1);

  connect(search, &QLineEdit::textChanged, table_, &TableView::search);
  connect(table_, &TableView::keySelected, this, &CampaignsPage::showSelected);
  connect(table_, &TableView::activated, details_, &CampaignDetails::openResults);
  connect(details_, &CampaignDetails::done, this, [this](const QString& error) {
    notice_->report(error);
    refresh();
  });
  connect(&workbench_, &Workbench::databaseChanged, this, [this] {
    notice_->report({});
    showRecords({});
    refresh();
  });
  connect(&poll_, &QTimer::timeout, this, &CampaignsPage::refresh);
  poll_.start(1000);
}

QWidget* CampaignsPage::newCampaignButton() {
  auto* button = new QPushButton(tr("&New"));
  button->setMenu(new QMenu(button));
  for (const StudyKind& kind : studyKinds()) {
    button->menu()->addAction(wordFor(kind.name), this, [this, &kind] { workbench_.showPage(kind.name); });
  }
  return button;
}

QWidget* CampaignsPage::reportButton() {
  auto* button = new QPushButton(tr("Re&port…"));
  button->setObjectName("report");
  button->setToolTip(tr("One document on the selected campaigns. Ctrl and Shift select several."));
  connect(button, &QPushButton::clicked, this, [this] {
    std::vector<CampaignId> ids;
    for (const QString& key : table_->selectedKeys()) ids.push_back(key.toLongLong());
    std::ranges::sort(ids);
    if (ids.empty())
      notice_->report(tr("Select the campaigns for the report first."));
    else
      askForReport(this, workbench_, ids, std::bind_front(&Notice::report, notice_));
  });
  return button;
}

void CampaignsPage::showEvent(QShowEvent* /*event*/) { refresh(); }

void CampaignsPage::refresh() {
  if (!isVisible()) return;
  workbench_.withCampaigns(this, std::mem_fn(&Campaigns::list),
                           [this, database = workbench_.campaigns().database()](
                               const Attempt<std::vector<CampaignRecord>>& records) {
                             if (database != workbench_.campaigns().database()) return;
                             records ? showRecords(*records) : notice_->report(records.error());
                           });
}

void CampaignsPage::showRecords(const std::vector<CampaignRecord>& records) {
  records_ = records;
  Table table{.columns = {"id", "name", "kind", "model", "status", "progress", "created", "notes"}};
  for (const CampaignRecord& record : records | std::views::reverse) {
    const auto model = std::ranges::find(record.inputs, "model", &InputRecord::role);
    table.rows.push_back({record.id, record.name, record.kind,
                          model == record.inputs.end() ? QString() : model->path.section('/', -1),
                          statusName(record.status), record.progress,
                          record.created.toLocalTime().toString("yyyy-MM-dd HH:mm"), record.notes});
  }
  table_->setTable(table);
  if (table_->selectedKey().isEmpty()) table_->selectRow(0);
  const QString& database = workbench_.campaigns().database();
  summary_->setText(
      filled(records.empty() ? tr("No campaigns yet. Run an example on the Start page; it will be kept in %1")
                             : tr("Stored in %1"),
             database));
  showSelected();
}

void CampaignsPage::showSelected() {
  const auto selected = std::ranges::find(records_, table_->selectedKey().toLongLong(), &CampaignRecord::id);
  details_->setRecord(selected == records_.end() ? nullptr : &*selected);
}

}  // namespace seula
