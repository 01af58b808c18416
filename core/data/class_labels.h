#pragma once

#include <QStringList>
#include <optional>
#include <vector>

namespace seula {

struct ClassLabels {
  std::vector<std::int64_t> numbers;  // the output of the network for each name
  bool byAlphabet = false;            // nothing but their order says so
};

/// Which outputs the names of folders or labels stand for: by `classNames` if there are any, else as numbers,
/// else in their order if there is one for each output. Throws UserError if that would be a guess.
ClassLabels mapLabelNames(const QStringList& sortedNames, std::int64_t classes,
                          const QStringList& classNames);

/// "3" also for "3.0" and "3,0"; nothing for what is no class number.
std::optional<std::int64_t> classNumberIn(const QString& text);

}  // namespace seula
