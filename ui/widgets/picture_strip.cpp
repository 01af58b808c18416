#include "ui/widgets/picture_strip.h"

#include <QPainter>

#include "ui/charts/drawing.h"

namespace seula {
namespace {

constexpr int side = 64;
constexpr int slot = 82;

}  // namespace

PictureStrip::PictureStrip() {
  setAccessibleName(tr("What the network sees"));
  setToolTip(tr("What the network sees, before mean and std, and the true classes"));
  setFixedHeight(side + fontMetrics().height() + 4);
  hide();
}

void PictureStrip::setPictures(std::vector<Picture> pictures) {
  pictures_ = std::move(pictures);
  setHidden(pictures_.empty());
  update();
}

void PictureStrip::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setPen(palette().color(QPalette::PlaceholderText));
  int left = 0;
  for (const Picture& picture : pictures_) {
    if (left + side > width()) break;
    const QImage image = imageOf(picture);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, image.width() > side);
    painter.drawImage(QRect(QPoint(left, 0), image.size().scaled(side, side, Qt::KeepAspectRatio)), image);
    painter.drawText(QRect(left, side + 2, slot - 4, height() - side), Qt::TextSingleLine,
                     fontMetrics().elidedText(picture.caption, Qt::ElideRight, slot - 4));
    left += slot;
  }
}

}  // namespace seula
