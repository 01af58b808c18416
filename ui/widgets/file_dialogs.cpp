#include "ui/widgets/file_dialogs.h"

#include <QFileDialog>

namespace seula {
namespace {

QFileDialog* makeDialog(QWidget* parent, const std::function<void(const QString&)>& chosen) {
  auto* dialog = new QFileDialog(parent);
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  QObject::connect(dialog, &QFileDialog::fileSelected, parent, chosen);
  return dialog;
}

}  // namespace

void askWhereToSave(QWidget* parent, const QString& name, const QStringList& filters,
                    const std::function<void(const QString&)>& chosen) {
  QFileDialog* dialog = makeDialog(parent, chosen);
  const auto useEnding = [dialog](const QString& filter) {
    dialog->setDefaultSuffix(filter.section("*.", -1).chopped(1));
  };
  QObject::connect(dialog, &QFileDialog::filterSelected, dialog, useEnding);
  useEnding(filters.front());
  dialog->setAcceptMode(QFileDialog::AcceptSave);
  dialog->setNameFilters(filters);
  dialog->selectFile(name);
  dialog->open();
}

void askWhatToOpen(QWidget* parent, const QString& title, const std::function<void(const QString&)>& chosen) {
  QFileDialog* dialog = makeDialog(parent, chosen);
  dialog->setWindowTitle(title);
  dialog->setFileMode(QFileDialog::ExistingFile);
  dialog->open();
}

void askForFolder(QWidget* parent, const std::function<void(const QString&)>& chosen) {
  QFileDialog* dialog = makeDialog(parent, chosen);
  dialog->setFileMode(QFileDialog::Directory);
  dialog->open();
}

}  // namespace seula
