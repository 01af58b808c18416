#include "core/support/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QPointer>
#include <QSettings>
#include <QTranslator>

namespace seula {
namespace {

int& plainDepth() {
  thread_local int depth = 0;
  return depth;
}

class Catalogue final : public QTranslator {
 public:
  using QTranslator::QTranslator;

  QString translate(const char* context, const char* source, const char* comment, int count) const override {
    return plainDepth() > 0 ? QString() : QTranslator::translate(context, source, comment, count);
  }
};

QString& installedLanguage() {
  static QString name = languageNames.front();
  return name;
}

void install(QPointer<Catalogue>& catalogue, const QLocale& locale, const QString& name,
             const QString& folder) {
  delete catalogue;
  catalogue = new Catalogue(QCoreApplication::instance());
  if (catalogue->load(locale, name, "_", folder)) QCoreApplication::installTranslator(catalogue);
}

}  // namespace

void useLanguage(const QString& name) {
  static QPointer<Catalogue> own;
  static QPointer<Catalogue> ofQt;  // for its dialogs and menus
  QLocale::setDefault(name.isEmpty() ? QLocale::system() : QLocale(name));
  install(own, QLocale(), "seula", ":/i18n");
  installedLanguage() = own->language().isEmpty() ? languageNames.front() : own->language();
  install(ofQt, QLocale(installedLanguage()), "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

QString savedLanguage() { return QSettings("seula", "seula").value("language").toString(); }
void saveLanguage(const QString& name) { QSettings("seula", "seula").setValue("language", name); }

PlainWording::PlainWording() { ++plainDepth(); }
PlainWording::~PlainWording() { --plainDepth(); }

QLocale numberLocale() { return plainDepth() > 0 ? QLocale::c() : QLocale(); }
bool isWordingPlain() { return plainDepth() > 0; }

QString languageInUse() { return plainDepth() > 0 ? languageNames.front() : installedLanguage(); }

}  // namespace seula
