#pragma once

#include <QCoreApplication>
#include <QString>
#include <concepts>
#include <exception>
#include <stdexcept>
#include <string>

namespace seula {

/// The translation context of everything outside a widget: Text::tr("...").
struct Text {
  Q_DECLARE_TR_FUNCTIONS(Text)
};

/// An error whose message is already in the user's words.
class UserError : public std::runtime_error {
 public:
  explicit UserError(const QString& message) : std::runtime_error(message.toStdString()) {}
};

inline QString asText(const QString& text) { return text; }
inline QString asText(const std::string& text) { return QString::fromStdString(text); }
inline QString asText(const char* text) { return QString::fromUtf8(text); }
inline QString asText(std::integral auto number) { return QString::number(number); }
inline QString asText(double number) { return QString::number(number, 'g', 12); }

/// Fills %1, %2, ... in one pass, so that a "%1" in the user's own text stays as it is.
template <typename... Arguments>
QString filled(const QString& pattern, const Arguments&... arguments) {
  if constexpr (sizeof...(arguments) == 0) {
    return pattern;
  } else {
    return pattern.arg(asText(arguments)...);
  }
}

template <typename... Arguments>
[[noreturn]] void fail(const QString& pattern, const Arguments&... arguments) {
  throw UserError(filled(pattern, arguments...));
}

/// What to tell the user about any exception.
QString messageOf(const std::exception& error);

/// Runs `action`; the message of an error in it gets `path` in front.
auto aboutFile(const QString& path, std::invocable auto action) {
  try {
    return action();
  } catch (const std::exception& error) {
    fail(Text::tr("%1: %2"), path, messageOf(error));
  }
}

/// " Did you mean ...?" if one of `known` is close to `word`, else a list of them.
QString suggestion(const QString& word, const QStringList& known);

}  // namespace seula
