#pragma once

#include <QVariantMap>
#include <limits>
#include <optional>
#include <vector>

namespace seula {

/// A key of campaign files, with what it may hold.
struct Key {
  enum class Type : std::uint8_t {
    Integer,
    Number,
    Text,
    Path,         // relative to the campaign file
    Numbers,      // a list, or one number
    Texts,        // a list, or one text
    TextsOrPath,  // a list, or a file that holds it
    Paths,        // a list, or one path
  };

  QString name;  // "seed", "data.limit"
  Type type = Type::Text;
  bool required = false;
  bool ignored = false;  // accepted and not read
  QVariant fallback;
  QString fallbackUnless;      // the key whose presence keeps the fallback from applying
  QVariant fallbackOtherwise;  // applies with that key
  double least = std::numeric_limits<double>::lowest();
  double most = std::numeric_limits<double>::max();
  QStringList choices;
  QStringList campaignKinds;   // if it holds the number of a stored campaign
  bool isInherited = false;    // from such a campaign, unless a file gives it; forms leave it out
  bool isCommandLine = false;  // its texts may be whole numbers, and one text is split at its spaces
};

/// A campaign's settings by key. Those that parseSettings() returns are checked and complete.
class Settings {
 public:
  bool has(const QString& key) const { return values_.contains(key); }
  /// An invalid value or an empty text removes the key.
  void set(const QString& key, const QVariant& value);
  const QVariantMap& values() const { return values_; }

  // A key that is absent gives an empty value or zero.
  QString text(const QString& key) const { return values_.value(key).toString(); }
  QStringList texts(const QString& key) const { return values_.value(key).toStringList(); }
  std::int64_t integer(const QString& key) const { return values_.value(key).toLongLong(); }
  double number(const QString& key) const { return values_.value(key).toDouble(); }
  std::vector<double> numbers(const QString& key) const;

  template <typename T>
  std::optional<T> find(const QString& key) const {
    return has(key) ? std::optional(values_.value(key).value<T>()) : std::nullopt;
  }

  bool operator==(const Settings&) const = default;

 private:
  QVariantMap values_;
};

}  // namespace seula
