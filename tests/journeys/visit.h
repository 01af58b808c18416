#pragma once

#include <QTest>

#include "tests/scratch.h"
#include "ui/shell/main_window.h"

namespace seula::test {

/// Someone at the real window, who only clicks, types and reads.
class Visit {
 public:
  explicit Visit(const Scratch& scratch);

  /// The visible widget of this type and object name, once there is one. Any name will do if it is empty.
  template <typename Widget>
  Widget& find(const QString& name = {}) {
    Widget* found = nullptr;
    waitUntil(
        [&] {
          for (Widget* widget : window.findChildren<Widget*>()) {
            if (widget->isVisible() && widget->isEnabled() &&
                (name.isEmpty() || widget->objectName() == name))
              found = widget;
          }
          return found != nullptr;
        },
        name);
    return *found;
  }

  void click(const QString& button);
  void type(const QString& field, const QString& text);
  /// The entry of a list of choices that starts so.
  void choose(const QString& field, const QString& entry);
  /// An action of the menus, by its object name.
  void trigger(const QString& action);
  void goTo(const QString& page);
  void drop(const QStringList& paths);
  /// Among the tabs of the results.
  void openTab(int index);
  void clickFirstRow();
  /// Answers the file dialog that is open.
  void chooseFile(const QString& path);
  /// Waits until a visible label holds the text.
  void read(const QString& text);
  void waitUntilIdle();
  static void waitUntil(const std::function<bool()>& condition, const QString& what);
  /// Checks that no text is cut off, and saves a screenshot if SEULA_SCREENSHOTS names a folder.
  void photograph(const QString& name);

  MainWindow window;
};

}  // namespace seula::test
