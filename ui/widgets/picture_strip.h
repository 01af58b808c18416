#pragma once

#include <QWidget>

#include "core/results/results.h"

namespace seula {

/// As many pictures as fit side by side, each with its caption.
class PictureStrip : public QWidget {
  Q_OBJECT

 public:
  PictureStrip();

  /// It hides without any.
  void setPictures(std::vector<Picture> pictures);
  const std::vector<Picture>& pictures() const { return pictures_; }

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  std::vector<Picture> pictures_;
};

}  // namespace seula
