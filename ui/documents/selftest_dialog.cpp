#include "ui/documents/selftest_dialog.h"

#include <QDialogButtonBox>
#include <QPushButton>
#include <QVBoxLayout>

#include "core/documents/selftest.h"
#include "ui/documents/document_writer.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/table_view.h"

namespace seula {

SelfTestDialog::SelfTestDialog(const EngineOptions& options, QWidget* parent) : QDialog(parent) {
  setAttribute(Qt::WA_DeleteOnClose);
  setWindowTitle(tr("Self-test"));
  QLabel* finding = plainLabel(tr("Checking formats, engines, codes and statistics…"), "finding");
  auto* notice = new Notice;
  auto* checks = new TableView("check");
  checks->setAccessibleName(windowTitle());
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
  QPushButton* save = buttons->addButton(tr("&Save as a document…"), QDialogButtonBox::ActionRole);
  save->setObjectName("saveSelfTest");
  save->setEnabled(false);
  auto* column = new QVBoxLayout(this);
  for (QWidget* widget : std::initializer_list<QWidget*>{notice, finding, checks, buttons})
    column->addWidget(widget);
  resize(parent->size() * 0.8);
  connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

  using Outcome = std::shared_ptr<const SelfTest>;
  testing_.start([options](std::stop_token) -> Outcome { return std::make_shared<SelfTest>(options); },
                 [=, this](const Attempt<Outcome>& outcome) {
                   notice->report(outcome.error_or(QString()));
                   finding->setText(outcome ? (*outcome)->finding() : QString());
                   if (!outcome) return;
                   checks->setTable((*outcome)->table());
                   save->setEnabled(true);
                   connect(
                       save, &QPushButton::clicked, this, [this, notice, document = (*outcome)->document()] {
                         askWhereToSaveDocument(this, "selftest", [=, this](const QString& path) {
                           writeDocumentIn(this, document, path, std::bind_front(&Notice::report, notice));
                         });
                       });
                 });
}

}  // namespace seula
