#include "core/campaign/campaign_file.h"

// toml++ asserts that a heading starts with a key's letter, and without that check reports the mistake.
#define TOML_ASSERT(condition) static_assert(true)
#include <toml++/toml.h>

#include <QProcess>
#include <QRegularExpression>
#include <format>
#include <map>
#include <ranges>
#include <sstream>

#include "core/support/files.h"
#include "core/support/messages.h"

namespace seula {
namespace {

using Type = Key::Type;

QString expectation(Type type) {
  switch (type) {
    case Type::Integer:
      return Text::tr("a whole number");
    case Type::Number:
      return Text::tr("a number");
    case Type::Numbers:
      return Text::tr("a list of numbers");
    case Type::Texts:
    case Type::TextsOrPath:
    case Type::Paths:
      return Text::tr("a list of texts in quotes");
    default:
      return Text::tr("a text in quotes");
  }
}

[[noreturn]] void failAsWrongType(const Key& key) {
  fail(Text::tr("%1 must be %2."), key.name, expectation(key.type));
}

QVariant numberOf(const Key& key, const toml::node& node) {
  const double number =
      node.is_integer() ? static_cast<double>(node.value_or(std::int64_t{})) : node.value_or(0.0);
  const std::optional<std::int64_t> whole = node.value<std::int64_t>();  // also of 1e6
  if (!node.is_number() || !std::isfinite(number) || (key.type == Type::Integer && !whole))
    failAsWrongType(key);
  const bool hasRange = key.least > Key().least && key.most < Key().most;
  if (hasRange && (number < key.least || number > key.most))
    fail(Text::tr("%1 must be from %2 to %3, not %4."), key.name, key.least, key.most, number);
  if (number < key.least) fail(Text::tr("%1 must be at least %2, not %3."), key.name, key.least, number);
  if (number > key.most) fail(Text::tr("%1 must be at most %2, not %3."), key.name, key.most, number);
  return key.type == Type::Integer ? QVariant(static_cast<qlonglong>(whole.value_or(0))) : QVariant(number);
}

QString textOf(const Key& key, const toml::node& node) {
  if (node.is_boolean() && key.choices.contains("yes")) return yesOrNo(node.value_or(false));
  if (!node.is_string()) failAsWrongType(key);
  QString text = asText(node.value_or(std::string()));
  if (key.choices.isEmpty()) return text;
  QString choice = text.trimmed().toLower();
  if (!key.choices.contains(choice))
    fail(Text::tr("%1 cannot be \"%2\".%3"), key.name, text, suggestion(choice, key.choices));
  return choice;
}

QVariant valueOf(const Key& key, const toml::node& node, const QDir& folder) {
  if (key.type == Type::Integer || key.type == Type::Number) return numberOf(key, node);
  if (key.type == Type::Text) return textOf(key, node);
  const auto itemOf = [&](const toml::node& item, bool isPath) -> QVariant {
    if (key.type == Type::Numbers) return numberOf(key, item);
    if (key.isCommandLine && item.is_integer()) return asText(item.value_or(std::int64_t{}));
    const QString text = textOf(key, item);
    return isPath && !text.isEmpty() ? QDir::cleanPath(folder.absoluteFilePath(text)) : text;
  };
  if (key.type == Type::Path || (key.type == Type::TextsOrPath && node.is_string()))
    return itemOf(node, true);
  if (key.isCommandLine && node.is_string())
    return QVariant(QProcess::splitCommand(textOf(key, node))).toList();
  QVariantList items;
  const auto add = [&](const toml::node& item) { items << itemOf(item, key.type == Type::Paths); };
  if (const toml::array* array = node.as_array()) {
    std::ranges::for_each(*array, add);
  } else {
    add(node);
  }
  return items;
}

[[noreturn]] void failAsUnknown(const QString& name, const std::vector<Key>& keys, const QString& kind) {
  QStringList known;
  for (const Key& key : keys) known << key.name;
  // A key that stands under the wrong heading is nearest to itself.
  const QStringList elsewhere =
      known.filter(QRegularExpression("(^|\\.)" + QRegularExpression::escape(name.section('.', -1)) + "$"));
  fail(Text::tr("The key \"%1\" is unknown in a %2 campaign.%3"), name, kind,
       elsewhere.isEmpty() ? suggestion(name, known) : suggestion(elsewhere.front(), known));
}

std::map<QString, const toml::node*> flattened(const toml::table& document) {
  std::map<QString, const toml::node*> nodes;
  for (const auto& [name, node] : document) {
    const QString outer = asText(std::string(name));
    if (const toml::table* section = node.as_table()) {
      for (const auto& [innerName, inner] : *section)
        nodes[outer + '.' + asText(std::string(innerName))] = &inner;
    } else {
      nodes[outer] = &node;
    }
  }
  return nodes;
}

toml::table parseToml(const QString& text) {
  // toml++ limits the depth of values, but follows that of a key by recursion.
  if (text.size() > 16 << 20 ||
      text.contains(QRegularExpression(R"((?:\.[ \t]*+(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')[ \t]*+){100})")))
    fail(Text::tr("This is too long or too deeply nested for a campaign file."));
  try {
    return toml::parse(text.toStdString());
  } catch (const toml::parse_error& error) {
    fail(Text::tr("Line %1 is not valid TOML: %2."), error.source().begin.line,
         std::string(error.description()));
  }
}

const StudyKind& kindOf(const std::map<QString, const toml::node*>& nodes, StudyKinds kinds) {
  if (nodes.contains("kind")) return kindNamed(kinds, textOf({.name = "kind"}, *nodes.at("kind")));
  QStringList given;
  for (const auto& [name, node] : nodes) given << name;
  fail(Text::tr("The key \"kind\" is missing; it belongs at the top, as in kind = \"resiliency\". The file "
                "has: %1."),
       given.join(", "));
}

std::string scalarText(const QVariant& value) {
  if (value.typeId() == QMetaType::Double)
    return std::format("{}", value.toDouble());  // the shortest exact form
  if (value.typeId() != QMetaType::QString) return std::to_string(value.toLongLong());
  std::ostringstream quoted;
  quoted << toml::toml_formatter(toml::value(value.toString().toStdString()),
                                 toml::format_flags::allow_unicode_strings);
  return quoted.str();
}

QString valueText(const QVariant& value) {
  if (value.typeId() != QMetaType::QVariantList && value.typeId() != QMetaType::QStringList)
    return asText(scalarText(value));
  QStringList items;
  for (const QVariant& item : value.toList()) items << asText(scalarText(item));
  return '[' + items.join(", ") + ']';
}

}  // namespace

Settings parseSettings(const QString& text, const QDir& folder, StudyKinds kinds) {
  const toml::table document = parseToml(text);
  const std::map<QString, const toml::node*> nodes = flattened(document);
  const StudyKind& kind = kindOf(nodes, kinds);
  const std::vector<Key> keys = keysOf(kind);
  Settings settings;
  for (const auto& [name, node] : nodes) {
    const auto key = std::ranges::find(keys, name, &Key::name);
    if (key == keys.end()) failAsUnknown(name, keys, kind.name);
    settings.set(name, valueOf(*key, *node, folder));
  }
  settings.set("kind", kind.name);
  for (const Key& key : keys) {
    if (settings.has(key.name)) continue;
    if (key.required) fail(Text::tr("A %1 campaign needs the key \"%2\"."), kind.name, key.name);
    settings.set(key.name, settings.has(key.fallbackUnless) ? key.fallbackOtherwise : key.fallback);
  }
  return settings;
}

Settings readCampaignFile(const QString& path, StudyKinds kinds) {
  const QFileInfo file(path);
  Settings settings =
      aboutFile(path, [&] { return parseSettings(decodeText(readFile(path)), file.absoluteDir(), kinds); });
  if (!settings.has("name")) settings.set("name", file.completeBaseName());
  return settings;
}

Settings checkedSettings(const Settings& settings, StudyKinds kinds) {
  return parseSettings(settingsText(settings), QDir::current(), kinds);
}

Settings completedSettings(const Settings& settings, StudyKinds kinds, const QString& database) {
  Settings checked = checkedSettings(settings, kinds);
  kindNamed(kinds, checked.text("kind")).inherit(checked, database);
  return checked;
}

QString settingsText(const Settings& settings) {
  std::map<QString, QString> sections;
  for (const auto& [key, value] : settings.values().asKeyValueRange()) {
    sections[key.section('.', 0, -2)] += filled("%1 = %2\n", key.section('.', -1), valueText(value));
  }
  QString text;
  for (const auto& [section, lines] : sections)
    text += section.isEmpty() ? lines : filled("\n[%1]\n%2", section, lines);
  return text;
}

void writeCampaignFile(const QString& path, const Settings& settings, StudyKinds kinds) {
  Settings portable = settings;
  const auto relative = [&](const QString& target) {
    const bool isBundled = target.startsWith(':');
    return isBundled ? target : QFileInfo(path).absoluteDir().relativeFilePath(target);
  };
  for (const Key& key : kindNamed(kinds, settings.text("kind")).keys) {
    const QString target = settings.text(key.name);  // empty for a list
    if ((key.type == Type::Path || key.type == Type::TextsOrPath) && !target.isEmpty())
      portable.set(key.name, relative(target));
    if (key.type == Type::Paths && settings.has(key.name))
      portable.set(key.name, settings.texts(key.name) | std::views::transform(relative) |
                                 std::ranges::to<QStringList>());
  }
  aboutFile(path, [&] { writeFile(path, settingsText(portable).toUtf8()); });
}

}  // namespace seula
