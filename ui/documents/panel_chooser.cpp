#include "ui/documents/panel_chooser.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>
#include <ranges>

#include "core/results/vocabulary.h"
#include "ui/widgets/labels.h"

namespace seula {
namespace {

constexpr int kindRole = Qt::UserRole + 1;

}  // namespace

PanelChooser::PanelChooser(Workbench& workbench, CampaignId own, bool offersOverlays)
    : workbench_(workbench),
      own_(own),
      campaign_(new QComboBox),
      figure_(new QComboBox),
      chosen_(new QListWidget),
      columns_(new QSpinBox),
      shared_(new QCheckBox(tr("Sh&ared scales"))) {
  const auto button = [this](const QString& text, const char* name, const std::function<void()>& edit) {
    auto* made = new QPushButton(text);
    made->setObjectName(name);
    made->setAutoDefault(false);
    connect(made, &QPushButton::clicked, this, [this, edit] { change(edit); });
    return made;
  };
  auto* buttons = new QHBoxLayout;
  overlay_ = button(tr("&Overlay"), "addOverlay", [this] {
    if (const CampaignId id = campaign_->currentData().toLongLong(); !std::ranges::contains(overlays_, id))
      overlays_.push_back(id);
  });
  buttons->addWidget(overlay_);
  buttons->addWidget(button(tr("Add pane&l"), "addPanel", [this] {
    const CampaignId id = campaign_->currentData().toLongLong();
    if (figure_->count() > 0) panels_.push_back({id == own_ ? 0 : id, figure_->currentData().toString()});
  }));
  buttons->addWidget(button(tr("&Remove"), "removePanel", [this] {
    const int row = chosen_->currentRow() < 0 ? chosen_->count() - 1 : chosen_->currentRow();
    if (row >= std::ssize(overlays_))
      panels_.erase(panels_.begin() + (row - std::ssize(overlays_)));
    else if (row >= 0)
      overlays_.erase(overlays_.begin() + row);
  }));
  campaign_->setObjectName("panelCampaign");
  figure_->setObjectName("panelFigure");
  for (QComboBox* box : {campaign_, figure_})
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  columns_->setObjectName("columns");
  columns_->setRange(1, FigureStyle::mostColumns);
  chosen_->setAccessibleName(tr("Overlays and panels"));
  chosen_->setFixedHeight(7 * fontMetrics().height());
  chosen_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

  auto* form = new QFormLayout(this);
  form->setContentsMargins(0, 8, 0, 0);
  form->addRow(plainLabel(tr("Overlays and panels"), "heading"));
  form->addRow(tr("Ca&mpaign"), campaign_);
  form->addRow(tr("F&igure"), figure_);
  form->addRow(buttons);
  form->addRow(chosen_);
  form->addRow(tr("Col&umns"), columns_);
  form->addRow(shared_);
  overlay_->setVisible(offersOverlays);

  connect(campaign_, &QComboBox::currentIndexChanged, this, &PanelChooser::listFigures);
  connect(columns_, &QSpinBox::valueChanged, this, &PanelChooser::changed);
  connect(shared_, &QCheckBox::clicked, this, &PanelChooser::changed);
  workbench_.withCampaigns(this, std::mem_fn(&Campaigns::list),
                           [this](const Attempt<std::vector<CampaignRecord>>& records) {
                             records ? listCampaigns(*records) : Q_EMIT failed(records.error());
                           });
}

void PanelChooser::show(const FigureStyle& style) {
  const QSignalBlocker quiet(this);
  overlays_ = style.overlays;
  panels_ = style.panels;
  columns_->setValue(style.columns);
  shared_->setChecked(style.sharesScales);
  listChosen();
}

void PanelChooser::addTo(FigureStyle& style) const {
  style.overlays = overlays_;
  style.panels = panels_;
  style.columns = columns_->value();
  style.sharesScales = shared_->isChecked();
}

void PanelChooser::listCampaigns(const std::vector<CampaignRecord>& records) {
  {
    const QSignalBlocker quiet(campaign_);
    for (const CampaignRecord& record : records | std::views::reverse) {
      campaign_->addItem(filled("%1: %2", record.id, record.name.simplified()), qlonglong{record.id});
      campaign_->setItemData(campaign_->count() - 1, record.kind, kindRole);
      if (record.id == own_) ownKind_ = record.kind;
    }
    campaign_->setCurrentIndex(campaign_->findData(qlonglong{own_}));
  }
  listFigures();
}

void PanelChooser::listFigures() {
  const CampaignId id = campaign_->currentData().toLongLong();
  overlay_->setEnabled(id != own_ && campaign_->currentData(kindRole) == ownKind_);
  figure_->clear();
  if (id == 0) return;
  workbench_.withCampaigns(
      this, [id](const Campaigns& campaigns) { return campaigns.view(id).results.figures; },
      [this, id](const Attempt<std::vector<Figure>>& figures) {
        if (id != campaign_->currentData().toLongLong()) return;
        if (!figures) Q_EMIT failed(figures.error());
        figure_->clear();
        for (const Figure& figure : figures.value_or(std::vector<Figure>()))
          figure_->addItem(figure.title, figure.name);
      });
}

void PanelChooser::listChosen() {
  const auto titleOf = [this](CampaignId id) {
    return campaign_->itemText(campaign_->findData(qlonglong{id == 0 ? own_ : id}));
  };
  chosen_->clear();
  for (const CampaignId id : overlays_) chosen_->addItem(filled(tr("Overlay of %1"), titleOf(id)));
  for (const FigureStyle::Panel& panel : panels_)
    chosen_->addItem(
        filled(tr("%1 of campaign %2"), wordFor("figure:" + panel.figure), titleOf(panel.campaign)));
}

void PanelChooser::change(const std::function<void()>& edit) {
  edit();
  listChosen();
  Q_EMIT changed();
}

}  // namespace seula
