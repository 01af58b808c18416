#include <algorithm>

#include "core/results/vocabulary.h"
#include "core/results/wording.h"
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
    if (bars_.limit) shown.push_back(*bars_.limit);
    if (bars_.logarithmic) scale_ = RateScale::logarithmic(shown, bars_.scale);
  }

  double naturalHeight() const override {
    const auto count = static_cast<double>(bars_.rates.size());
    if (bars_.holdsNumbers) return 110 + 22 * count;
    return bars_.horizontal ? std::clamp(110 + 17 * count, 240.0, 1600.0) : 260;
  }

  Hit hit(QPointF position) const override {
    if (!plot().contains(position)) return {};
    const int index = categories_.indexAt(plot(), position);
    const QString& label = bars_.categories.labels[index];
    const QString place = filled("%1: %2", bars_.categories.title.section(" (", 0, 0), label);
    const Rate& rate = bars_.rates[index];
    const QString readout = bars_.holdsNumbers
                                ? filled("%1: %2", bars_.valueTitle, cellText(rate.estimate, "residual_fit"))
                                : readoutOf(bars_.valueTitle, rate);
    return {place + '\n' + readout, label, place, categories_.slot(plot(), index), rate.source};
  }

 private:
  QString note() const {
    QStringList notes{bars_.note};
    if (std::ranges::any_of(bars_.rates, [this](const Rate& rate) { return isUpperLimit(rate); }))
      notes.prepend(Text::tr("Triangle: no failure seen, upper limit."));
    return notes.join(' ').trimmed();
  }

  double remarksHeight(const ChartStyle& style, double width) const override {
    return style.heightOf(note(), width);
  }

  double plotHeightOnPaper(const ChartStyle& style, double width) const override {
    if (!bars_.horizontal) return 200;
    const auto isLong = [&](const QString& label) {
      return label.contains(' ') && style.widthOf(label) > 0.44 * width;
    };
    const double lines = std::ranges::any_of(bars_.categories.labels, isLong) ? 2.2 : 1.1;
    return std::clamp(style.lineHeight() * (3 + lines * static_cast<double>(bars_.rates.size())), 120.0,
                      1600.0);
  }

  QString tickText(double tick) const {
    return bars_.holdsNumbers ? amountText(tick) : RateScale::tickText(tick);
  }

  Placement paintContent(QPainter& painter, const Frame& given) override {
    Frame frame = given;
    const ChartStyle& style = frame.style;
    style.paintNote(painter, frame.area, note());
    const QRectF& area = frame.area;
    const QRectF& window = frame.window;
    double tickWidth = 0;
    for (const double tick : scale_.ticks()) tickWidth = std::max(tickWidth, style.widthOf(tickText(tick)));
    const bool horizontal = bars_.horizontal;
    const Qt::Orientation ofValues = horizontal ? Qt::Horizontal : Qt::Vertical;
    categories_ = horizontal ? CategoryAxis(bars_.categories, Qt::Vertical, window.top(), window.bottom())
                             : CategoryAxis(bars_.categories, Qt::Horizontal, window.left(), window.right());
    const double title = titleThickness(style, bars_.valueTitle, ofValues, area.size());
    const double left = horizontal ? categories_.thickness(style, area.size(), 0) : tickWidth + title + 10;
    const double below = horizontal ? style.lineHeight() + title + 8
                                    : categories_.thickness(style, area.size(), area.width() - left);
    const QRectF plot =
        horizontal ? area.adjusted(left, 0, -style.widthOf(tickText(scale_.ticks().back())) / 2, -below)
                   : area.adjusted(left, style.lineHeight() / 3, 0, -below);

    paintGrid(painter, style, plot,
              horizontal ? plot.width() / (tickWidth + 6) + 1 : plot.height() / style.lineHeight());
    for (int index = categories_.first(); index < categories_.end(); ++index) {
      const QRectF slot = categories_.slot(plot, index);
      if (bars_.categories.labels[index] == frame.selected) painter.fillRect(slot, style.ink(0.1));
      if (bars_.rates[index].trials > 0) paintBar(painter, style, slot, bars_.rates[index]);
    }
    categories_.paint(painter, frame, plot, horizontal ? left : below);
    paintAxisTitle(painter, style, bars_.valueTitle, ofValues, plot, area,
                   horizontal ? area.bottom() : area.left());
    if (bars_.limit) {
      const double half = (horizontal ? plot.height() : plot.width()) / 2;
      painter.setPen(QPen(style.isGrey ? style.text : style.seriesColour(4), 1.5, Qt::DashLine));
      painter.drawLine(pointAt(plot, *bars_.limit, -half), pointAt(plot, *bars_.limit, half));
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

  void paintGrid(QPainter& painter, const ChartStyle& style, const QRectF& plot, double mostTicks) const {
    const double half = (bars_.horizontal ? plot.height() : plot.width()) / 2;
    for (const double tick : scale_.ticks(mostTicks)) {
      painter.setPen(QPen(style.ink(0.15), 1));
      painter.drawLine(pointAt(plot, tick, -half), pointAt(plot, tick, half));
      painter.setPen(style.ink(0.85));
      const int alignment =
          bars_.horizontal ? Qt::AlignHCenter | Qt::AlignTop : Qt::AlignRight | Qt::AlignVCenter;
      painter.drawText(QRectF(pointAt(plot, tick, bars_.horizontal ? half + 4 : -half - 5), QSizeF(0, 0)),
                       alignment | Qt::TextDontClip, tickText(tick));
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
                     style.isGrey ? style.ink(0.38) : QColor(0x4A9BD0));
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
