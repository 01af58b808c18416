#include <QApplication>
#include <QTemporaryDir>
#include <catch2/catch_session.hpp>

#include "core/support/language.h"
#include "ui/shell/main_window.h"

int main(int count, char** words) {
  // The tests, and the programs that they start, must not touch the user's settings and database.
  const QTemporaryDir home;
  qputenv("XDG_CONFIG_HOME", home.path().toUtf8());
  qputenv("XDG_DATA_HOME", home.path().toUtf8());
  qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("SEULA_TEST_PLATFORM", "offscreen").toUtf8());
  qputenv("LC_ALL", "C.UTF-8");
  int programOnly = 1;
  const QApplication application(programOnly, words);
  QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
  seula::setUpApplication();
  seula::useLanguage({});
  return Catch::Session().run(count, words);
}
