#pragma once

#include <QLocale>
#include <map>

namespace seula {

/// Those with a catalogue, as locale names, and English first.
inline const QStringList languageNames{"en", "de", "zh_CN"};

/// For texts and numbers. An empty name stands for the system's. No other thread may be at work.
void useLanguage(const QString& name);
/// What the user has chosen in the window, which commands follow too.
QString savedLanguage();
void saveLanguage(const QString& name);

/// While one lives, this thread's texts are English and its numbers those of the C locale, as data files
/// need.
class PlainWording {
 public:
  PlainWording();
  ~PlainWording();
  PlainWording(const PlainWording&) = delete;
  PlainWording& operator=(const PlainWording&) = delete;
};

QLocale numberLocale();
bool isWordingPlain();
/// Of this thread's texts.
QString languageInUse();

/// What `build` returns, which is called once for each language and thread.
template <auto build>
const auto& inLanguage() {
  thread_local std::map<QString, decltype(build())> built;
  const QString language = languageInUse();
  const auto found = built.find(language);
  return (found != built.end() ? found : built.emplace(language, build()).first)->second;
}

}  // namespace seula
