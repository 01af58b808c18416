#include "ui/widgets/labels.h"

#include <QApplication>
#include <QFontDatabase>

#include "core/results/glossary.h"

namespace seula {
namespace {

void makePlain(QLabel& label, const char* role) {
  label.setTextFormat(Qt::PlainText);
  label.setWordWrap(true);
  label.setTextInteractionFlags(Qt::TextSelectableByMouse);
  label.setProperty("role", role);
  label.setMinimumWidth(1);  // a long path or hash must not widen the window
}

class ExplainedLabel final : public QLabel {
 protected:
  bool event(QEvent* event) override {
    if (event->type() == QEvent::ToolTip) setToolTip(helpOn(text()));
    return QLabel::event(event);
  }
};

}  // namespace

void makeScroll(QScrollArea& area, QWidget* content, int letters) {
  area.setWidget(content);
  content->setAutoFillBackground(false);
  area.viewport()->setAutoFillBackground(false);
  area.setWidgetResizable(true);
  area.setFrameShape(QFrame::NoFrame);
  area.setFocusPolicy(Qt::NoFocus);
  area.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  // By the height, which is the same in all scripts.
  if (letters > 0) area.setFixedWidth(qRound(0.58 * letters * QFontInfo(area.font()).pixelSize()));
}

QScrollArea* scrolling(QWidget* content, int letters) {
  auto* area = new QScrollArea;
  makeScroll(*area, content, letters);
  return area;
}

QLabel* plainLabel(const QString& text, const char* role) {
  auto* label = new ExplainedLabel;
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
