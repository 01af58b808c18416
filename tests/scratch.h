#pragma once

#include <QTemporaryDir>
#include <catch2/catch_test_macros.hpp>

#include "core/campaign/campaigns.h"

template <>
struct Catch::StringMaker<QString> {
  static std::string convert(const QString& text) { return text.toStdString(); }
};

namespace seula::test {

/// A temporary folder, with a space and non-Latin letters in its name, for a database and its inputs.
class Scratch {
 public:
  Scratch();

  QString path(const QString& name) const { return folder_.filePath(name); }
  /// Returns the path.
  QString write(const QString& name, const QByteArray& bytes) const;
  /// Copies the bundled examples here, where they can be changed.
  void copyExamples() const;
  /// The same for a small campaign file of each kind, and returns them in the order in which they must run.
  QStringList copyEveryKind() const;
  Campaigns campaigns() const;
  /// A table of a stored campaign as CSV.
  QString exported(CampaignId id, const QString& table) const;

 private:
  QTemporaryDir folder_;
};

/// A campaign file on a bundled network and its first images. `more` goes on in the [data] section.
QByteArray exampleFile(const QString& kind, const QString& more, const QString& folder = ":/examples",
                       const QString& network = "cnn");
Settings settingsOf(const QByteArray& file);

/// They hold measured times, and so differ from run to run.
inline const QStringList timedTables{"overhead", "timing", "times"};

/// The message of what `action` throws; empty if it does not.
QString errorOf(const std::function<void()>& action);

template <typename T>
T summaryValue(const Results& results, const QString& name) {
  const auto& value = std::ranges::find(results.summary, name, &Summary::value_type::first)->second;
  if constexpr (std::is_same_v<T, Estimate>) {
    return std::get<Estimate>(value);
  } else {
    return std::get<T>(std::get<Field>(value));
  }
}

template <typename T>
T cell(const Table& table, std::size_t row, const QString& column) {
  return std::get<T>(table.rows.at(row).at(table.columns.indexOf(column)));
}

}  // namespace seula::test

#define CHECK_MENTIONS(text, part) \
  {                                \
    const QString& whole = (text); \
    CAPTURE(whole);                \
    CHECK(whole.contains(part));   \
  }                                \
  static_assert(true)
