#pragma once

#include <QLabel>
#include <QScrollArea>

namespace seula {

/// Wrapping plain text, never read as HTML. `role` picks its look in the style sheet: "title", "heading",
/// "finding" or "hint". Its tool tip explains the terms in it.
QLabel* plainLabel(const QString& text = {}, const char* role = "");

/// The widget in an area without a frame that scrolls up and down. With `letters`, it is so many wide.
QScrollArea* scrolling(QWidget* content, int letters = 0);
void makeScroll(QScrollArea& area, QWidget* content, int letters = 0);

/// Of equal widths, and a little smaller than the usual one.
QFont codeFont();

/// An error in place, hidden while there is none.
class Notice : public QLabel {
  Q_OBJECT

 public:
  /// `role` is "error", or "caution" for what stops nothing.
  explicit Notice(const char* role = "error");

  /// An empty message hides it.
  void report(const QString& message);
};

}  // namespace seula
