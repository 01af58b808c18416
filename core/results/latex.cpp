#include "core/results/latex.h"

#include <QHash>
#include <ranges>

#include "core/results/vocabulary.h"
#include "core/support/language.h"

namespace seula {
namespace {

QString escaped(const QString& text) {
  // Braces keep a hyphen, a comma or a backtick from a ligature, and a bracket or a star from the \\ before
  // it.
  static const QHash<QChar, QString> commands{{'\\', R"(\textbackslash{})"},
                                              {'~', R"(\textasciitilde{})"},
                                              {'^', R"(\textasciicircum{})"},
                                              {'<', R"(\textless{})"},
                                              {'>', R"(\textgreater{})"},
                                              {'|', R"(\textbar{})"},
                                              {'"', R"(\textquotedbl{})"},
                                              {'\'', R"(\textquotesingle{})"},
                                              {'`', R"(\textasciigrave{})"},
                                              {'[', "{[}"},
                                              {'*', "{*}"}};
  QString result;
  for (const QChar letter : text) {
    if (QStringView(u"&%$#_{}").contains(letter)) result += '\\';
    if (QStringView(u"-,").contains(letter) && result.endsWith(letter)) result += "{}";
    result += commands.value(letter, letter);
  }
  return result;
}

}  // namespace

QByteArray latexOf(const Table& table) {
  const PlainWording plain;
  QString alignment;
  QStringList header;
  for (const auto [column, name] : table.columns | std::views::enumerate) {
    const auto isText = [&](const Row& row) { return std::holds_alternative<QString>(row[column]); };
    alignment += std::ranges::any_of(table.rows, isText) ? 'l' : 'r';
    header << escaped(wordFor(name).simplified());
  }
  QString text = "% Needs \\usepackage{booktabs} and \\usepackage[T1]{fontenc}\n\\begin{tabular}{" +
                 alignment + "}\n\\toprule\n" + header.join(" & ") + " \\\\\n\\midrule\n";
  for (const Row& row : table.rows) {
    QStringList cells;
    for (const auto& [field, name] : std::views::zip(row, table.columns))
      cells << escaped(cellText(field, name));
    text += cells.join(" & ") + " \\\\\n";
  }
  return (text + "\\bottomrule\n\\end{tabular}\n").toUtf8();
}

}  // namespace seula
