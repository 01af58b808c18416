#include "ui/widgets/labels.h"

#include <QApplication>
#include <QFontDatabase>

namespace seula {
namespace {

void makePlain(QLabel& label, const char* role) {
  label.setTextFormat(Qt::PlainText);
  label.setWordWrap(true);
  label.setTextInteractionFlags(Qt::TextSelectableByMouse);
  label.setProperty("role", role);
  label.setMinimumWidth(1);  // a long path or hash must not widen the window
}

}  // namespace

QLabel* plainLabel(const QString& text, const char* role) {
  auto* label = new QLabel;
  makePlain(*label, role);
  label->setText(text);
  return label;
}

QFont codeFont() {
  QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
  font.setStyleHint(QFont::Monospace);
  font.setPixelSize(qRound(0.92 * QFontInfo(QApplication::font()).pixelSize()));
  return font;
}

Notice::Notice(const char* role) {
  makePlain(*this, role);
  setAccessibleName(std::string_view(role) == "error" ? tr("Error") : tr("Warning"));
  hide();
}

void Notice::report(const QString& message) {
  setFont(message.contains("^") && message.contains('\n') ? codeFont()
                                                          : QFont());  // a compiler points at a column
  setText(message);
  setAccessibleDescription(message);
  setHidden(message.isEmpty());
}

}  // namespace seula
