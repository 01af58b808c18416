#include "core/data/class_labels.h"

#include <QHash>
#include <QRegularExpression>
#include <algorithm>
#include <ranges>

#include "core/support/messages.h"
#include "core/support/text_table.h"

namespace seula {
namespace {

QString plain(const QString& name) { return composed(name).replace('_', ' ').simplified().toCaseFolded(); }

/// A name may be a whole line of the list, its first word, or what follows that, as in "n01440764 tench".
class ClassList {
 public:
  explicit ClassList(const QStringList& lines) {
    static const QRegularExpression numbered(R"(^(n?\d+)[\s:,]+(.+)$)");
    for (const auto [number, line] : lines | std::views::enumerate) {
      whole_.insert(plain(line), number);
      const QRegularExpressionMatch match = numbered.match(line);
      const QString words = match.hasMatch() ? match.captured(2) : line;
      for (const QString& part : QSet{match.captured(1), words, words.section(',', 0, 0)})
        parts_.insert(plain(part), number);
    }
  }

  QList<std::int64_t> matches(const QString& name) const {
    return whole_.contains(plain(name)) ? whole_.values(plain(name)) : parts_.values(plain(name));
  }

 private:
  QMultiHash<QString, std::int64_t> whole_;
  QMultiHash<QString, std::int64_t> parts_;
};

}  // namespace

std::optional<std::int64_t> classNumberIn(const QString& text) {
  static const QRegularExpression whole(R"(^\+?(\d{1,9})([.,]0{1,2}|[.,]0{4,})?$)");
  const QRegularExpressionMatch match = whole.match(text);
  if (match.hasMatch()) return match.captured(1).toLongLong();
  const double number = text.contains("e+") ? text.toDouble() : 0.5;  // as numpy.savetxt() writes it
  return number >= 0 && number < 1e9 && number == std::floor(number)
             ? std::optional(static_cast<std::int64_t>(number))
             : std::nullopt;
}

ClassLabels mapLabelNames(const QStringList& sortedNames, std::int64_t classes,
                          const QStringList& classNames) {
  const ClassList list(classNames);
  const auto unlisted =
      std::ranges::find_if(sortedNames, [&](const QString& name) { return list.matches(name).size() != 1; });
  const bool areNumbers =
      std::ranges::all_of(sortedNames, [](const QString& name) { return classNumberIn(name).has_value(); });
  if (unlisted != sortedNames.end() && !areNumbers) {
    if (!classNames.isEmpty()) {
      fail(Text::tr("The label \"%1\" matches %2 of the model's class names. Give the names in data.classes, "
                    "in the order of the outputs.%3"),
           *unlisted, list.matches(*unlisted).size(), suggestion(*unlisted, classNames));
    }
    if (sortedNames.size() != classes) {
      fail(Text::tr("The data have %1 classes, such as \"%2\", and the model has %3 outputs, so nothing says "
                    "which is which. Give the names of "
                    "all outputs, in their order, in data.classes."),
           sortedNames.size(), *unlisted, classes);
    }
    return {std::views::iota(std::int64_t{0}, classes) | std::ranges::to<std::vector>(), true};
  }
  ClassLabels labels;
  for (const QString& name : sortedNames)
    labels.numbers.push_back(unlisted == sortedNames.end() ? list.matches(name).front()
                                                           : classNumberIn(name).value_or(0));
  return labels;
}

}  // namespace seula
