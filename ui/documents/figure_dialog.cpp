#include "ui/documents/figure_dialog.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHBoxLayout>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>
#include <QSettings>

#include "core/campaign/comparison.h"
#include "ui/charts/figure_export.h"
#include "ui/charts/figure_view.h"
#include "ui/documents/panel_chooser.h"
#include "ui/documents/paper_form.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/labels.h"

namespace seula {
namespace {

constexpr const char* lastStyleKey = "figureStyle";

FigureStyle lastStyle() {
  return FigureStyle::fromJson(QSettings().value(lastStyleKey, FigureStyle().toJson()).toByteArray());
}

}  // namespace

Sheet FigureOrigin::sheetOf(const Campaigns& campaigns, const Figure& shown, const FigureStyle& style) const {
  return campaign == 0 ? seula::sheetOf(shown, finding)
                       : seula::sheetOf(campaigns, campaign, shown.name, style);
}

void offerExports(FigureView& view, Workbench& workbench, const std::function<FigureOrigin()>& originOf,
                  const std::function<void(const QString&)>& done) {
  // The dialog belongs to the window, since new results may replace the view.
  QObject::connect(&view, &FigureView::figureWanted, &view, [&view, &workbench, originOf] {
    (new FigureDialog(workbench, view.figure(), originOf(), view.window()))->open();
  });
  QObject::connect(&view, &FigureView::dataWanted, &view, [&view, &workbench, originOf, done] {
    const auto save = [&workbench, owner = &view, figure = view.figure(), origin = originOf(),
                       done](const QString& path) {
      const FigureStyle style{.overlays = canBeOverlaid(figure) ? origin.overlays : std::vector<CampaignId>(),
                              .threshold = origin.choice.threshold,
                              .masks = origin.choice.masks};
      workbench.withCampaigns(
          owner,
          [=](const Campaigns& campaigns) {
            exportSheetData(origin.sheetOf(campaigns, figure, style), path);
          },
          [done](const Attempt<void>& written) { done(written.error_or(QString())); });
    };
    askWhereToSave(&view, view.figure().name,
                   {Text::tr("CSV table (*.csv)"), Text::tr("LaTeX table (*.tex)")}, save);
  });
}

FigureDialog::FigureDialog(Workbench& workbench, Figure figure, FigureOrigin origin, QWidget* parent)
    : QDialog(parent),
      workbench_(workbench),
      figure_(std::move(figure)),
      origin_(std::move(origin)),
      paper_(new PaperForm),
      panels_(new PanelChooser(workbench, origin_.campaign, canBeOverlaid(figure_))),
      notice_(new Notice),
      picture_(new QLabel),
      status_(plainLabel({}, "hint")),
      caption_(new QPlainTextEdit) {
  setAttribute(Qt::WA_DeleteOnClose);
  setWindowTitle(tr("Export figure"));
  picture_->setObjectName("preview");
  picture_->setAlignment(Qt::AlignCenter);
  picture_->setAccessibleName(tr("Preview at true size"));
  auto* desk = new QScrollArea;
  desk->setBackgroundRole(QPalette::Mid);
  desk->setWidgetResizable(true);
  desk->setWidget(picture_);
  caption_->setObjectName("caption");
  caption_->setReadOnly(true);
  caption_->setAccessibleName(tr("Caption"));
  caption_->setFixedHeight(5 * fontMetrics().height());

  auto* controls = new QWidget;
  auto* left = new QVBoxLayout(controls);
  left->setContentsMargins(0, 0, 6, 0);
  left->addWidget(paper_);
  left->addWidget(panels_);
  left->addStretch();
  panels_->setVisible(origin_.campaign != 0);
  auto* grid = new QGridLayout(this);
  grid->addWidget(scrolling(controls, 48), 0, 0, 3, 1);
  grid->addWidget(notice_, 0, 1);
  grid->addWidget(desk, 1, 1);
  grid->addWidget(caption_, 2, 1);
  grid->addLayout(buildButtons(), 3, 0, 1, 2);
  resize(parent->window()->size() * 0.92);

  connect(paper_, &PaperForm::changed, this, &FigureDialog::preview);
  connect(panels_, &PanelChooser::changed, this, &FigureDialog::compose);
  connect(panels_, &PanelChooser::failed, notice_, &Notice::report);
  preview();
  load();
}

QLayout* FigureDialog::buildButtons() {
  auto* row = new QHBoxLayout;
  row->addWidget(status_, 1);
  const auto addButton = [&](const QString& text, const char* name, const auto& action) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, action);
    row->addWidget(button);
    return button;
  };
  const auto save = [this](const QStringList& filters) {
    return [this, filters] {
      askWhereToSave(this, figure_.name, filters, [this](const QString& path) {
        deliver([&](const Sheet& sheet, const FigureStyle& style) { exportSheet(sheet, style, path); },
                filled(tr("Saved as %1"), path));
      });
    };
  };
  actions_ = {
      addButton(tr("Copy ca&ption"), "copyCaption",
                [this] { QGuiApplication::clipboard()->setText(caption_->toPlainText()); }),
      addButton(tr("&Copy figure"), "copyFigure", [this] { deliver(copySheet, tr("Copied")); }),
      addButton(tr("Save &data…"), "saveData",
                save({tr("CSV table (*.csv)"), tr("LaTeX table (*.tex)"), tr("Caption (*.txt)")})),
      addButton(tr("&Save figure…"), "saveFigure",
                save({tr("PDF document (*.pdf)"), tr("SVG image (*.svg)"), tr("PNG image (*.png)")}))};
  actions_.back()->setProperty("role", "primary");
  addButton(tr("Close"), "closeDialog", &QDialog::accept);
  return row;
}

FigureStyle FigureDialog::chosenStyle() const {
  FigureStyle style{.threshold = origin_.choice.threshold, .masks = origin_.choice.masks};
  paper_->addTo(style);
  panels_->addTo(style);
  return style;
}

void FigureDialog::load() {
  workbench_.withCampaigns(
      this,
      [id = origin_.campaign](const Campaigns& campaigns) {
        return id == 0 ? QMap<QString, FigureStyle>() : campaigns.figureStyles(id);
      },
      [this](const Attempt<QMap<QString, FigureStyle>>& styles) {
        FigureStyle style = styles.value_or(QMap<QString, FigureStyle>()).value(figure_.name, lastStyle());
        if (!origin_.overlays.empty() && canBeOverlaid(figure_)) style.overlays = origin_.overlays;
        paper_->show(style);
        panels_->show(style);
        compose();
      });
}

void FigureDialog::compose() {
  for (QWidget* action : actions_) action->setEnabled(false);
  workbench_.withCampaigns(
      this,
      [origin = origin_, figure = figure_, style = chosenStyle()](const Campaigns& campaigns) {
        return origin.sheetOf(campaigns, figure, style);
      },
      [this](const Attempt<Sheet>& sheet) {
        sheet_ = sheet ? std::optional(*sheet) : std::nullopt;
        notice_->report(sheet.error_or(QString()));
        preview();
      });
}

void FigureDialog::preview() {
  for (QWidget* action : actions_) action->setEnabled(sheet_.has_value());
  picture_->clear();
  if (!sheet_) return;
  caption_->setPlainText(sheet_->caption);
  try {
    const PaperSheet paper(*sheet_, chosenStyle());
    QImage image = paper.image(screen()->physicalDotsPerInch() * devicePixelRatio());
    image.setDevicePixelRatio(devicePixelRatio());
    picture_->setPixmap(QPixmap::fromImage(image));
    status_->setText(filled(tr("True size: %1 × %2 mm"),
                            QLocale().toString(paper.millimetres().width(), 'g', 4),
                            QLocale().toString(paper.millimetres().height(), 'g', 4)));
    notice_->report({});
  } catch (const std::exception& error) {
    notice_->report(messageOf(error));
  }
}

void FigureDialog::deliver(const std::function<void(const Sheet&, const FigureStyle&)>& action,
                           const QString& success) {
  if (!sheet_) return;
  const FigureStyle style = chosenStyle();
  try {
    action(*sheet_, style);
  } catch (const std::exception& error) {
    notice_->report(messageOf(error));
    return;
  }
  status_->setText(success);
  FigureStyle look;
  paper_->addTo(look);
  look.height = 0;  // it suits this figure alone
  QSettings().setValue(lastStyleKey, look.toJson());
  if (origin_.campaign == 0) return;
  workbench_.withCampaigns(
      this,
      [id = origin_.campaign, name = figure_.name, style](const Campaigns& campaigns) {
        campaigns.setFigureStyle(id, name, style);
      },
      [this](const Attempt<void>& stored) { notice_->report(stored.error_or(QString())); });
}

}  // namespace seula
