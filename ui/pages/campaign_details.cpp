#include "ui/pages/campaign_details.h"

#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QVBoxLayout>

#include "core/results/vocabulary.h"
#include "core/studies/relink.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/labels.h"

namespace seula {
namespace {

QString provenanceOf(const CampaignRecord& record) {
  QStringList parts;
  if (!record.error.isEmpty()) parts << record.error;
  parts << filled(Text::tr("Seula %1, %2 engine, seed %3"), record.version, record.engine, record.seed);
  for (const InputRecord& input : record.inputs)
    parts << filled("%1: %2\nSHA-256 %3", roleWord(input.role), input.path, input.hash);
  return parts.join("\n\n") + "\n\n" + record.settings;
}

}  // namespace

CampaignDetails::CampaignDetails(Workbench& workbench)
    : workbench_(workbench),
      name_(new QLineEdit),
      notes_(new QPlainTextEdit),
      provenance_(new QPlainTextEdit) {
  name_->setObjectName("campaignName");
  notes_->setObjectName("campaignNotes");
  notes_->setTabChangesFocus(true);
  provenance_->setReadOnly(true);
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins({});
  column->addLayout(buildButtons());
  const auto addField = [column](const QString& label, QWidget* field, int stretch) {
    field->setAccessibleName(label);
    column->addWidget(plainLabel(label, "hint"));
    column->addWidget(field, stretch);
  };
  addField(tr("Name"), name_, 0);
  addField(tr("Notes"), notes_, 1);
  addField(tr("What it rests on"), provenance_, 3);
  auto* find = new QPushButton(tr("&Find moved files…"));
  find->setObjectName("relink");
  find->setToolTip(tr("Choose the folder that holds them now. They are known by their hashes."));
  column->addWidget(find, 0, Qt::AlignLeft);
  connect(find, &QPushButton::clicked, this, [this] {
    askForFolder(this, [this](const QString& folder) {
      change([folder](const Campaigns& campaigns, CampaignId id) {
        relink(campaigns.database(), id, {folder});
      });
    });
  });

  // Each keystroke is stored, so that closing the window loses none.
  connect(name_, &QLineEdit::textEdited, this, [this](const QString& name) {
    if (name.trimmed().isEmpty()) return;
    change([name](const Campaigns& campaigns, CampaignId id) { campaigns.rename(id, name.trimmed()); });
  });
  connect(notes_, &QPlainTextEdit::textChanged, this, [this] {
    change([notes = notes_->toPlainText()](const Campaigns& campaigns, CampaignId id) {
      campaigns.setNotes(id, notes);
    });
  });
  setRecord(nullptr);
}

QLayout* CampaignDetails::buildButtons() {
  auto* row = new QHBoxLayout;
  const auto addButton = [&](const QString& text, const char* name, auto action) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    connect(button, &QPushButton::clicked, this, action);
    row->addWidget(button);
    return button;
  };
  addButton(tr("&Open"), "open", &CampaignDetails::openResults)->setProperty("role", "primary");
  resume_ = addButton(tr("&Resume"), "resume", [this] {
    withView([this](const ViewPointer& view) {
      workbench_.show(view);
      workbench_.resume(*view);
    });
  });
  addButton(tr("D&uplicate"), "duplicate", [this] {
    withView([this](const ViewPointer& view) {
      Settings copy = view->settings;
      copy.set("name", filled(tr("%1 (copy)"), view->record.name));
      copy.set("study.output", {});  // the original's file stays
      workbench_.adopt(copy);
    });
  })->setToolTip(tr("Put its settings into the form, to change and run"));
  remove_ = addButton(tr("&Delete…"), "delete", &CampaignDetails::confirmRemoval);
  return row;
}

void CampaignDetails::setRecord(const CampaignRecord* record) {
  const CampaignRecord shown = record ? *record : CampaignRecord();
  setEnabled(record != nullptr);
  const bool queued = std::ranges::contains(workbench_.jobs().queue(), shown.id, &Jobs::Job::id);
  remove_->setEnabled(shown.status != Status::Running && !queued);
  resume_->setEnabled(remove_->isEnabled() && shown.status != Status::Finished);
  const QString provenance = record ? provenanceOf(shown) : QString();
  if (provenance != provenance_->toPlainText()) provenance_->setPlainText(provenance);
  if (std::exchange(id_, shown.id) == shown.id) return;
  const QSignalBlocker quiet(notes_);
  name_->setText(shown.name);
  notes_->setPlainText(shown.notes);
}

void CampaignDetails::openResults() {
  withView([this](const ViewPointer& view) { workbench_.show(view); });
}

void CampaignDetails::withView(const std::function<void(const ViewPointer&)>& use) {
  workbench_.withCampaigns(
      this,
      [id = id_](const Campaigns& campaigns) -> ViewPointer {
        return std::make_shared<CampaignView>(campaigns.view(id));
      },
      [this, use](const Attempt<ViewPointer>& view) { view ? use(*view) : Q_EMIT done(view.error()); });
}

void CampaignDetails::change(const std::function<void(const Campaigns&, CampaignId)>& work) {
  workbench_.withCampaigns(
      this, [work, id = id_](const Campaigns& campaigns) { work(campaigns, id); },
      [this](const Attempt<void>& changed) { Q_EMIT done(changed.error_or(QString())); });
}

void CampaignDetails::confirmRemoval() {
  auto* question =
      new QMessageBox(QMessageBox::Warning, tr("Delete campaign"),
                      filled(tr("Delete campaign %1, \"%2\", with all its results? This cannot be undone."),
                             id_, name_->text()),
                      QMessageBox::Cancel, this);
  question->setTextFormat(Qt::PlainText);
  question->setAttribute(Qt::WA_DeleteOnClose);
  QPushButton* confirm = question->addButton(tr("Delete"), QMessageBox::DestructiveRole);
  confirm->setObjectName("confirmDelete");
  question->setDefaultButton(QMessageBox::Cancel);
  connect(confirm, &QPushButton::clicked, this, [this, id = id_] {
    change([id](const Campaigns& campaigns, CampaignId /*selected*/) { campaigns.remove(id); });
  });
  question->open();
}

}  // namespace seula
