#include "ui/widgets/key_editor.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QLineEdit>
#include <QProcess>
#include <QRegularExpression>
#include <QVBoxLayout>

#include "core/results/glossary.h"
#include "core/results/vocabulary.h"
#include "core/support/messages.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/key_wording.h"

namespace seula {
namespace {

using Type = Key::Type;

bool hasDecimalComma() { return QLocale().decimalPoint() == ","; }

// No number has separators, so that "1,000" is refused and never read as one. Where a comma is the decimal
// sign, a point is taken for one too, unless it could part thousands.
QVariant numberOf(QString text, double divisor) {
  static const QRegularExpression grouped(R"(^[1-9]\d{0,2}(\.\d{3})+$)");
  if (hasDecimalComma() && text.contains(grouped)) return text;
  const QString typed = text;
  if (hasDecimalComma()) text.replace(',', '.');
  bool valid = false;
  if (const qlonglong whole = text.toLongLong(&valid); valid && divisor == 1) return whole;
  const double number = text.toDouble(&valid);
  return valid ? QVariant(divisor == 1 ? number : asText(number / divisor).toDouble()) : QVariant(typed);
}

class TextEditor final : public KeyEditor {
 public:
  explicit TextEditor(const Key& key)
      : type_(key.type),
        isCommandLine_(key.isCommandLine),
        factor_(wordingOf(key.name).isPercent ? 100 : 1),
        line_(new QLineEdit) {
    const QString placeholder = wordingOf(key.name).placeholder;
    line_->setPlaceholderText(placeholder.isEmpty() ? textOf(key.fallback) : placeholder);
    addInput(line_, key);
    connect(line_, &QLineEdit::textEdited, this, [this] { Q_EMIT edited(value()); });
    if (type_ != Type::Path && type_ != Type::TextsOrPath && type_ != Type::Paths) return;
    QAction* browse = line_->addAction(QIcon(":/icons/folder.svg"), QLineEdit::TrailingPosition);
    browse->setToolTip(Text::tr("Choose a file (Alt+Down)"));
    browse->setShortcut(Qt::ALT | Qt::Key_Down);
    browse->setShortcutContext(Qt::WidgetShortcut);
    connect(browse, &QAction::triggered, this, [this, name = key.name] {
      const auto take = [this](const QString& path) {
        Q_EMIT edited(type_ == Type::Paths ? QVariant(QVariantList{path}) : path);
      };
      if (name == "study.output") {
        askWhereToSave(this, "model", {Text::tr("Weights (*.safetensors)")}, take);
      } else {
        askWhatToOpen(this, wordingOf(name).label, take);
      }
    });
  }

  void setValue(const QVariant& given) override {
    if (given == value()) return;  // the user is typing it
    line_->setText(textOf(given));
    if (type_ == Type::Numbers) line_->setCursorPosition(0);
  }

 private:
  QString textOf(const QVariant& value) const {
    const auto itemText = [this](const QVariant& item) {
      const bool scaled =
          item.typeId() == QMetaType::Double || (factor_ != 1 && item.typeId() == QMetaType::LongLong);
      return scaled ? asText(item.toDouble() * factor_).replace('.', hasDecimalComma() ? ',' : '.')
                    : item.toString();
    };
    if (value.typeId() != QMetaType::QVariantList) return itemText(value);
    QStringList items;
    for (const QVariant& item : value.toList()) items << itemText(item);
    if (isCommandLine_) {
      for (QString& item : items) {
        item.replace('"', R"(""")");
        if (item.contains(QRegularExpression(R"(\s)"))) item = '"' + item + '"';
      }
      return items.join(' ');
    }
    return items.join(type_ == Type::Numbers && !hasDecimalComma() ? ", " : "; ");
  }

  QVariant value() const {
    if (line_->text().trimmed().isEmpty()) return {};
    const QString text = line_->text().trimmed();
    if (type_ == Type::Integer || type_ == Type::Number) return numberOf(text, factor_);
    if (isCommandLine_) return QVariant(QProcess::splitCommand(text)).toList();
    QVariantList items;
    if (type_ == Type::Numbers) {
      for (const QString& item :
           text.split(QRegularExpression(hasDecimalComma() ? R"((,?\s|[;()\[\]])+)" : R"([\s,;()\[\]]+)"),
                      Qt::SkipEmptyParts))
        items << numberOf(item, 1);
    } else if (type_ == Type::Texts) {
      for (const QString& item : text.split(QRegularExpression("[,;]"), Qt::SkipEmptyParts))
        items << item.trimmed();
    } else if (type_ == Type::Paths ||
               (type_ == Type::TextsOrPath &&
                (text.contains(';') || text.contains(QRegularExpression(R"(=\s*\w+$)"))))) {
      for (const QString& item : text.split(';', Qt::SkipEmptyParts)) items << item.trimmed();
    } else {
      return text;
    }
    return items;
  }

  Type type_;
  bool isCommandLine_;
  double factor_;
  QLineEdit* line_;
};

class ChoiceEditor final : public KeyEditor {
 public:
  explicit ChoiceEditor(const Key& key) : fallback_(key.fallback), box_(new QComboBox) {
    for (const QString& choice : key.choices) {
      box_->addItem(wordFor(choice), choice);
      box_->setItemData(box_->count() - 1, helpOn(wordFor(choice)), Qt::ToolTipRole);
    }
    box_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    addInput(box_, key);
    connect(box_, &QComboBox::activated, this, [this] { Q_EMIT edited(box_->currentData()); });
  }

  void setValue(const QVariant& value) override {
    box_->setCurrentIndex(box_->findData(value.isValid() ? value : fallback_));
  }

 private:
  QVariant fallback_;
  QComboBox* box_;
};

class FormatEditor final : public KeyEditor {
 public:
  explicit FormatEditor(const Key& key)
      : fallback_(key.fallback.isValid() ? key.fallback.toString() : wordingOf(key.name).placeholder),
        box_(new QComboBox) {
    box_->setEditable(true);
    box_->setCompleter(nullptr);
    box_->setInsertPolicy(QComboBox::NoInsert);
    box_->addItems({fallback_, "fp32", "fp16", "bf16", "fp8-e4m3", "fp8-e5m2", "int8", "int8-channel", "int4",
                    "int4-channel"});
    if (fallback_ != "q6.10") box_->addItem("q6.10");
    addInput(box_, key);
    connect(box_, &QComboBox::editTextChanged, this, [this] { Q_EMIT edited(format()); });
  }

  void setValue(const QVariant& value) override {
    const QSignalBlocker quiet(box_);
    if (value.toString() != format()) box_->setEditText(value.isValid() ? value.toString() : fallback_);
  }

 private:
  QString format() const {
    return box_->currentText() == fallback_ ? QString() : box_->currentText().trimmed();
  }

  QString fallback_;  // its text
  QComboBox* box_;
};

class ChoicesEditor final : public KeyEditor {
 public:
  explicit ChoicesEditor(const Key& key) : key_(key) {
    for (const QString& choice : key.choices) {
      boxes_ << new QCheckBox(wordFor(choice));
      addInput(boxes_.back(), key);
      boxes_.back()->setAccessibleName(wordFor(choice));
      connect(boxes_.back(), &QCheckBox::clicked, this, [this] {
        QVariantList chosen;
        for (qsizetype index = 0; index < boxes_.size(); ++index) {
          if (boxes_[index]->isChecked()) chosen << key_.choices[index];
        }
        Q_EMIT edited(chosen);
      });
    }
  }

  void setValue(const QVariant& value) override {
    const QStringList chosen = (value.isValid() ? value : key_.fallback).toStringList();
    for (qsizetype index = 0; index < boxes_.size(); ++index)
      boxes_[index]->setChecked(chosen.contains(key_.choices[index]));
  }

 private:
  Key key_;
  QList<QCheckBox*> boxes_;
};

}  // namespace

KeyEditor::KeyEditor() {
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins({});
  column->setSpacing(2);
}

void KeyEditor::addInput(QWidget* input, const Key& key) {
  layout()->addWidget(input);
  if (focusProxy()) return;
  setFocusProxy(input);
  const KeyWording wording = wordingOf(key.name);
  setToolTip(filled("<p>%1</p>%2", wording.help.toHtmlEscaped(), helpOn(wording.label)));
  input->setObjectName(key.name);
  input->setAccessibleName(wording.label);
  input->setAccessibleDescription(wording.help);
}

KeyEditor* KeyEditor::create(const Key& key) {
  if (key.name == "faults.format") return new FormatEditor(key);
  if (key.choices.isEmpty()) return new TextEditor(key);
  if (key.type == Type::Texts) return new ChoicesEditor(key);
  return new ChoiceEditor(key);
}

}  // namespace seula
