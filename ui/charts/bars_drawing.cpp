#include <algorithm>

#include "core/support/messages.h"
#include "ui/charts/category_axis.h"
#include "ui/charts/rate_scale.h"

namespace seula {
namespace {

/// Bars with their intervals. A rate without events is drawn as its upper limit.
class BarsDrawing final : public Drawing {
 public:
  explicit BarsDrawing(Bars bars) : bars_(std::move(bars)) {
    std::vector<double> shown;
    for (const Rate& rate : bars_.rates) {
      if (rate.trials > 0) shown.insert(shown.end(), {rate.estimate.value, rate.estimate.high});
    }
    if (bars_.logarithmic) scale_ = RateScale::logarithmic(shown);
  }

  double naturalHeight() const override {
    return bars_.horizontal ? std::clamp(110 + 17 * static_cast<double>(bars_.rates.size()), 240.0, 1600.0)
                            : 260;
  }

  Hit hit(QPointF position) const override {
    if (!plot().contains(position)) return {};
    const int index = categories_.indexAt(plot(), position);
    const QString& label = bars_.categories.labels[index];
    const QString place = filled("%1: %2", bars_.categories.title.section(" (", 0, 0), label);
    const Rate& rate = bars_.rates[index];
    return {place + '\n' + readoutOf(bars_.valueTitle, rate), label, place, categories_.slot(plot(), index),
            rate.source};
  }

 private:
  Placement paintContent(QPainter& painter, const Frame& frame) override {
    const ChartStyle& style = frame.style;
    const QRectF& window = frame.window;
    const double line = style.lineHeight();
    const double tickWidth = std::max(style.widthOf(RateScale::tickText(scale_.ticks().front())),
                                      style.widthOf(RateScale::tickText(1)));
    const bool horizontal = bars_.horizontal;
    categories_ = horizontal ? CategoryAxis(bars_.categories, Qt::Vertical, window.top(), window.bottom())
                             : CategoryAxis(bars_.categories, Qt::Horizontal, window.left(), window.right());
    const double left =
        horizontal ? categories_.thickness(style, 0, 0.3 * frame.area.width()) : tickWidth + line + 10;
    const double below =
        horizontal ? 2 * line + 8
                   : categories_.thickness(style, frame.area.width() - left, 0.25 * frame.area.height());
    const QRectF plot = frame.area.adjusted(left, 0, horizontal ? -tickWidth / 2 : 0, -below);

    paintGrid(painter, style, plot);
    for (int index = categories_.first(); index < categories_.end(); ++index) {
      const QRectF slot = categories_.slot(plot, index);
      if (bars_.categories.labels[index] == frame.selected) painter.fillRect(slot, style.ink(0.1));
      if (bars_.rates[index].trials > 0) paintBar(painter, style, slot, bars_.rates[index]);
    }
    categories_.paint(painter, frame, plot, horizontal ? left : below);
    paintAxisTitle(painter, style, bars_.valueTitle, horizontal ? Qt::Horizontal : Qt::Vertical, plot,
                   horizontal ? below : left);
    if (std::ranges::any_of(bars_.rates, [this](const Rate& rate) { return isUpperLimit(rate); })) {
      const QString key = Text::tr("Triangle: no failure seen, upper limit");
      const QRectF corner(frame.area.left(), frame.area.top() - 1.7 * line, frame.area.width() - 2 * line,
                          line);
      if (2.2 * style.widthOf(key) < corner.width()) painter.drawText(corner, Qt::AlignRight, key);
    }
    return {plot, horizontal ? QRectF(0, categories_.start(), 1, categories_.extent())
                             : QRectF(categories_.start(), 0, categories_.extent(), 1)};
  }

  bool isUpperLimit(const Rate& rate) const {
    return bars_.logarithmic && rate.trials > 0 && rate.events == 0;
  }

  /// The point at `rate` along the box, `aside` pixels off its centre line.
  QPointF pointAt(const QRectF& box, double rate, double aside) const {
    const double along = scale_.position(rate);
    return bars_.horizontal ? QPointF(box.left() + along * box.width(), box.center().y() + aside)
                            : QPointF(box.center().x() + aside, box.bottom() - along * box.height());
  }

  void paintGrid(QPainter& painter, const ChartStyle& style, const QRectF& plot) const {
    const double half = (bars_.horizontal ? plot.height() : plot.width()) / 2;
    for (const double tick : scale_.ticks()) {
      painter.setPen(QPen(style.ink(0.15), 1));
      painter.drawLine(pointAt(plot, tick, -half), pointAt(plot, tick, half));
      painter.setPen(style.ink(0.85));
      const int alignment =
          bars_.horizontal ? Qt::AlignHCenter | Qt::AlignTop : Qt::AlignRight | Qt::AlignVCenter;
      painter.drawText(QRectF(pointAt(plot, tick, bars_.horizontal ? half + 4 : -half - 5), QSizeF(0, 0)),
                       alignment | Qt::TextDontClip, RateScale::tickText(tick));
    }
  }

  void paintBar(QPainter& painter, const ChartStyle& style, const QRectF& slot, const Rate& rate) const {
    const double half = std::min(0.36 * (bars_.horizontal ? slot.height() : slot.width()), 14.0);
    const double cap = std::min(half * 0.7, 4.5);
    const Estimate& estimate = rate.estimate;
    painter.setPen(QPen(style.ink(0.85), 1));
    if (isUpperLimit(rate)) {
      const QPointF tip = pointAt(slot, estimate.high, 0) +
                          (bars_.horizontal ? QPointF(-1.7 * cap, 0) : QPointF(0, 1.7 * cap));
      painter.setBrush(Qt::NoBrush);
      painter.drawPolygon(
          QPolygonF{pointAt(slot, estimate.high, -cap), pointAt(slot, estimate.high, cap), tip});
      return;
    }
    painter.fillRect(QRectF(pointAt(slot, 0, -half), pointAt(slot, estimate.value, half)).normalized(),
                     QColor(0x4A9BD0));
    if (estimate.low == estimate.high) return;
    painter.drawLine(pointAt(slot, estimate.low, 0), pointAt(slot, estimate.high, 0));
    for (const double end : {estimate.low, estimate.high}) {
      // An interval that goes on below the axis stays open there.
      if (scale_.position(end) > 0) painter.drawLine(pointAt(slot, end, -cap), pointAt(slot, end, cap));
    }
  }

  Bars bars_;
  RateScale scale_;
  CategoryAxis categories_;
};

}  // namespace

std::unique_ptr<Drawing> makeDrawing(const Bars& bars) { return std::make_unique<BarsDrawing>(bars); }

}  // namespace seula
