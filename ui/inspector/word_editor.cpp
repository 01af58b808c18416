#include "ui/inspector/word_editor.h"

#include <QGridLayout>
#include <QToolButton>

#include "core/support/messages.h"
#include "ui/widgets/labels.h"

namespace seula {

WordEditor::WordEditor() : grid_(new QGridLayout(this)) {
  grid_->setContentsMargins({});
  grid_->setHorizontalSpacing(2);
  grid_->setVerticalSpacing(0);
  grid_->setAlignment(Qt::AlignLeft);
  setAccessibleName(tr("The word's bits"));
}

void WordEditor::setWord(const WordView& word) {
  const auto layoutOf = [](const WordView& each) {
    return std::tuple(each.bits, each.exponentBits, each.fractionBits);
  };
  if (layoutOf(std::exchange(shown_, word)) != layoutOf(word)) rebuild(word);
  for (int bit = 0; bit < word.bits; ++bit) {
    QToolButton* button = buttons_[word.bits - 1 - bit];
    button->setText(asText(word.after >> bit & 1));
    button->setChecked(((word.after ^ word.before) >> bit & 1) != 0);
  }
}

void WordEditor::rebuild(const WordView& word) {
  qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
  buttons_.clear();
  addPart(word.bits == 1 ? tr("Check bit") : tr("Sign"), "sign", 1);
  addPart(word.exponentBits > 0 ? tr("Exponent") : tr("Integer"), "exponent",
          word.bits - 1 - word.fractionBits);
  addPart(tr("Fraction"), "fraction", word.fractionBits);
}

void WordEditor::addPart(const QString& name, const char* part, int bits) {
  if (bits == 0) return;
  const auto smallLabel = [](const QString& text) {
    QLabel* label = plainLabel(text, "small");
    label->setWordWrap(false);
    label->setAlignment(Qt::AlignCenter);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return label;
  };
  grid_->addWidget(smallLabel(bits == 1 && shown_.bits > 1 ? QString("±") : name), 0,
                   static_cast<int>(buttons_.size()), 1, bits);
  for (; bits > 0; --bits) {
    const auto column = static_cast<int>(buttons_.size());
    const int bit = shown_.bits - 1 - column;
    auto* button = new QToolButton;
    button->setCheckable(true);
    button->setObjectName(filled("bit%1", bit));
    button->setProperty("part", part);
    button->setAccessibleName(filled(tr("Flip bit %1 (%2)"), bit, name));
    button->setToolTip(button->accessibleName());
    button->setMinimumWidth(fontMetrics().height());
    button->setMaximumWidth(2 * fontMetrics().height());
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(button, &QToolButton::clicked, this, [this, bit] { Q_EMIT bitClicked(bit); });
    grid_->addWidget(button, 1, column);
    grid_->addWidget(smallLabel(asText(bit)), 2, column);
    buttons_ << button;
  }
}

}  // namespace seula
