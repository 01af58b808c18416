#pragma once

#include <QStringList>
#include <vector>

namespace seula {

struct Term {
  QString word;
  QString meaning;
  QString names;  // for scripts, of the columns and values that it explains, with spaces between them

  QString html() const;
};

const std::vector<Term>& glossary();

// Both give rich text for a tool tip, which is empty if there is nothing to say.

/// On a column or a value of a summary.
QString helpFor(const QString& name);
/// On the terms that occur in some text.
QString helpOn(const QString& text);

}  // namespace seula
