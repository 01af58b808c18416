#pragma once

#include <QWidget>

#include "core/results/figure_style.h"

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;

namespace seula {

/// A figure's size, type and colours.
class PaperForm : public QWidget {
  Q_OBJECT

 public:
  PaperForm();

  void show(const FigureStyle& style);
  void addTo(FigureStyle& style) const;

 Q_SIGNALS:
  void changed();

 private:
  QComboBox* preset_;
  QComboBox* font_;
  QCheckBox* grey_;
  QCheckBox* titles_;
  QDoubleSpinBox* width_ = nullptr;
  QDoubleSpinBox* height_ = nullptr;
  QDoubleSpinBox* fontSize_ = nullptr;
  QDoubleSpinBox* dpi_ = nullptr;
};

}  // namespace seula
