#include "ui/shell/glossary_dialog.h"

#include <QCollator>
#include <QLineEdit>
#include <QTextBrowser>
#include <QVBoxLayout>

#include "core/results/glossary.h"

namespace seula {

GlossaryDialog::GlossaryDialog(QWidget* parent) : QDialog(parent) {
  setAttribute(Qt::WA_DeleteOnClose);
  setWindowTitle(tr("Glossary"));
  auto* search = new QLineEdit;
  search->setObjectName("searchTerms");
  search->setPlaceholderText(tr("Search"));
  search->setAccessibleName(tr("Search"));
  auto* page = new QTextBrowser;
  page->setAccessibleName(windowTitle());
  auto* column = new QVBoxLayout(this);
  column->addWidget(search);
  column->addWidget(page);
  resize(parent->width() / 2, parent->height() * 3 / 4);

  std::vector<Term> terms = glossary();
  std::ranges::sort(terms, QCollator(), &Term::word);
  const auto list = [page, terms](const QString& wanted) {
    QString html;
    for (const Term& term : terms) {
      if ((term.word + ' ' + term.meaning).contains(wanted.trimmed(), Qt::CaseInsensitive))
        html += term.html();
    }
    page->setHtml(html);
  };
  connect(search, &QLineEdit::textChanged, this, list);
  list({});
}

}  // namespace seula
