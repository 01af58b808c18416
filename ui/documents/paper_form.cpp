#include "ui/documents/paper_form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFontDatabase>
#include <QFormLayout>

#include "core/support/messages.h"

namespace seula {

PaperForm::PaperForm()
    : preset_(new QComboBox),
      font_(new QComboBox),
      grey_(new QCheckBox(tr("&Greyscale"))),
      titles_(new QCheckBox(tr("&Titles"))) {
  auto* form = new QFormLayout(this);
  form->setContentsMargins({});
  const auto addNumber = [&](const QString& label, const char* name, double least, double most,
                             int decimals) {
    auto* box = new QDoubleSpinBox;
    box->setObjectName(name);
    box->setDecimals(decimals);
    box->setRange(least, most);
    box->setKeyboardTracking(false);
    form->addRow(label, box);
    connect(box, &QDoubleSpinBox::valueChanged, this, &PaperForm::changed);
    return box;
  };
  for (const auto& [text, width] : {std::pair{tr("One column, %1 mm"), 85},
                                    {tr("One and a half, %1 mm"), 130},
                                    {tr("Two columns, %1 mm"), 174},
                                    {tr("Slide, %1 mm"), 254}})
    preset_->addItem(filled(text, width), static_cast<double>(width));
  preset_->setPlaceholderText(tr("Your own"));
  preset_->setObjectName("widthPreset");
  form->addRow(tr("Si&ze"), preset_);
  width_ = addNumber(tr("&Width (mm)"), "width", FigureStyle::leastSide, FigureStyle::mostSide, 1);
  height_ = addNumber(tr("&Height (mm)"), "height", FigureStyle::leastSide - 1, FigureStyle::mostSide, 1);
  height_->setSpecialValueText(tr("Automatic"));
  font_->addItem(tr("Default"), QString());
  for (const QString& family : QFontDatabase::families()) font_->addItem(family, family);
  form->addRow(tr("&Font"), font_);
  fontSize_ =
      addNumber(tr("T&ype (pt)"), "fontSize", FigureStyle::leastFontSize, FigureStyle::mostFontSize, 1);
  dpi_ = addNumber(tr("P&NG (dpi)"), "dpi", FigureStyle::leastDpi, FigureStyle::mostDpi, 0);
  grey_->setObjectName("greyscale");
  form->addRow(grey_, titles_);

  for (QComboBox* box : {preset_, font_})
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  connect(preset_, &QComboBox::activated, this,
          [this] { width_->setValue(preset_->currentData().toDouble()); });
  connect(width_, &QDoubleSpinBox::valueChanged, this,
          [this](double width) { preset_->setCurrentIndex(preset_->findData(width)); });
  connect(font_, &QComboBox::activated, this, &PaperForm::changed);
  for (const QCheckBox* box : {grey_, titles_}) connect(box, &QCheckBox::clicked, this, &PaperForm::changed);
  show({});
}

void PaperForm::show(const FigureStyle& style) {
  const QSignalBlocker quiet(this);
  width_->setValue(style.width);
  height_->setValue(style.height);
  if (font_->findData(style.font) < 0) font_->addItem(style.font, style.font);
  font_->setCurrentIndex(font_->findData(style.font));
  fontSize_->setValue(style.fontSize);
  dpi_->setValue(style.dpi);
  grey_->setChecked(style.isGrey);
  titles_->setChecked(style.showsTitles);
}

void PaperForm::addTo(FigureStyle& style) const {
  style.width = width_->value();
  style.height = height_->value() == height_->minimum() ? 0 : height_->value();
  style.font = font_->currentData().toString();
  style.fontSize = fontSize_->value();
  style.dpi = qRound(dpi_->value());
  style.isGrey = grey_->isChecked();
  style.showsTitles = titles_->isChecked();
}

}  // namespace seula
