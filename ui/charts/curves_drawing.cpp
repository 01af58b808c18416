#include <QLocale>

#include "core/results/wording.h"
#include "core/support/messages.h"
#include "ui/charts/category_axis.h"
#include "ui/charts/chart_axes.h"
#include "ui/charts/legend.h"

namespace seula {
namespace {

using Look = Series::Look;

constexpr qsizetype mostMarkedPoints = 60;

QString valueText(const ValueAxis& axis, double value) {
  if (!axis.labels.isEmpty()) return axis.labels.value(std::lround(value));
  if (axis.scale == Scale::Percent) return percentText(value, 4);
  if (axis.scale == Scale::Logarithmic && value < 1) return berText(value);
  return QLocale().toString(value, 'g', 6);
}

double inChartUnits(const ValueAxis& axis, double value) {
  return axis.scale == Scale::Logarithmic ? std::log10(std::max(value, 1e-300)) : value;
}

/// Positions are in chart units: those of the data, or their logarithm.
class CurvesDrawing final : public Drawing {
 public:
  explicit CurvesDrawing(Curves curves) : curves_(std::move(curves)) {}

  double naturalHeight() const override {
    if (curves_.threshold) return 215;
    return curves_.isHistogram || curves_.series.size() < 2 ? 260 : 350;
  }

  Hit hit(QPointF position) const override {
    if (!plot().contains(position)) return {};
    if (curves_.threshold && std::abs(thresholdOnPage(plot()) - position.x()) < 8)
      return {.readout = Text::tr("Drag to move the threshold"), .isThreshold = true};
    Hit nearest;
    double least = std::numeric_limits<double>::max();
    for (const Series& series : curves_.series) {
      if (series.look == Look::Guide || series.look == Look::Dots) continue;
      for (const auto [index, point] : series.points | std::views::enumerate) {
        const QPointF shown = onPage(plot(), placed(point));
        const double distance = std::abs(shown.x() - position.x()) +
                                (series.look == Look::Thin || series.look == Look::Marks ? 1 : 0.01) *
                                    std::abs(shown.y() - position.y());
        if (distance >= least) continue;
        least = distance;
        nearest = hitOn(series, index, shown);
      }
    }
    return nearest;
  }

  double valueAt(QPointF position) const override {
    return shown_.left() +
           std::clamp((position.x() - plot().left()) / plot().width(), 0.0, 1.0) * shown_.width();
  }

 private:
  double remarksHeight(const ChartStyle& style, double width) const override {
    return legend(style, width).height() + style.heightOf(curves_.note, width);
  }

  double plotHeightOnPaper(const ChartStyle& style, double width) const override {
    return std::clamp(0.55 * width, 190.0, std::max(190.0, naturalHeight() - 20)) +
           (curves_.x.labels.isEmpty() ? 0 : 4 * style.lineHeight());
  }

  Legend legend(const ChartStyle& style, double width) const {
    std::vector<LegendEntry> entries;
    for (const Series& series : curves_.series) {
      if (curves_.series.size() == 1 && !curves_.isComparable) break;
      entries.push_back({series.name, penOf(series, style), isLoose(series) || series.points.size() == 1,
                         series.points.isEmpty(), hasMarkers(series) ? markerOf(series, style) : 0});
    }
    return {entries, style, width};
  }

  static bool isLoose(const Series& series) {
    return series.look == Look::Dots || series.look == Look::Marks;
  }
  bool hasMarkers(const Series& series) const {
    const bool isLine = (series.look == Look::Line || series.look == Look::Bold) && !curves_.isHistogram;
    return series.look == Look::Marks || (isLine && series.points.size() <= mostMarkedPoints);
  }
  int markerOf(const Series& series, const ChartStyle& style) const {
    return style.isGrey ? static_cast<int>(&series - curves_.series.data()) % 5 : 0;
  }

  /// One beyond the axis stays within reach, at the edge.
  double thresholdOnPage(const QRectF& plot) const {
    return std::clamp(onPage(plot, {curves_.threshold.value_or(0), 0}).x(), plot.left(), plot.right());
  }

  void paintThreshold(QPainter& painter, const QRectF& plot, const ChartStyle& style) const {
    const double x = thresholdOnPage(plot);
    painter.setPen(QPen(style.ink(0.85), 1.5));
    painter.drawLine(QPointF(x, plot.top()), QPointF(x, plot.bottom()));
    if (style.isPaper) return;
    painter.setBrush(style.background);
    painter.drawRoundedRect(QRectF(x - 4, plot.center().y() - 9, 8, 18), 3, 3);
  }

  Hit hitOn(const Series& series, qsizetype index, QPointF shown) const {
    const QPointF point = series.points[index];
    Hit hit{.place = filled("%1: %2", curves_.x.title, valueText(curves_.x, point.x())),
            .outline = QRectF(shown - QPointF(4, 4), QSizeF(8, 8))};
    hit.readout =
        filled("%1\n%2\n%3: %4", series.name, hit.place, curves_.y.title, valueText(curves_.y, point.y()));
    if (!series.labels.isEmpty()) hit.readout += '\n' + series.labels[index];
    if (!series.band.empty()) {
      hit.readout += filled(Text::tr("\nBand: %1 to %2"), valueText(curves_.y, series.band[index].low),
                            valueText(curves_.y, series.band[index].high));
    }
    if (!series.sources.empty()) hit.source = series.sources[index];
    if (series.look == Look::Thin) hit.place = series.name;
    return hit;
  }

  double withinRange(double y) const {
    return curves_.y.range ? std::clamp(y, curves_.y.range->low, curves_.y.range->high) : y;
  }

  QPointF placed(QPointF point) const {
    return {inChartUnits(curves_.x, point.x()), inChartUnits(curves_.y, withinRange(point.y()))};
  }

  QPointF onPage(const QRectF& plot, QPointF position) const {
    return {plot.left() + (position.x() - shown_.left()) / shown_.width() * plot.width(),
            plot.bottom() - (position.y() - shown_.top()) / shown_.height() * plot.height()};
  }

  /// A histogram's outline, or a curve's own points.
  QPolygonF outlineOf(const Series& series) const {
    const bool steps = curves_.isHistogram && series.points.size() > 1;
    const QPointF half(steps ? (series.points[1].x() - series.points[0].x()) / 2 : 0, 0);
    QPolygonF outline;
    for (const QPointF& point : series.points) {
      if (steps) outline << point - half;
      outline << placed(point + half);
    }
    return outline;
  }

  /// Of all data; top() is the smallest y.
  QRectF extent() const {
    QPolygonF all;
    for (const Series& series : curves_.series) {
      all << outlineOf(series);
      for (const auto& [point, band] : std::views::zip(series.points, series.band))
        all << placed({point.x(), band.low}) << placed({point.x(), band.high});
    }
    QRectF box = all.boundingRect();
    if (const std::optional<Range>& range = curves_.x.range)
      box.setCoords(inChartUnits(curves_.x, range->low), box.top(), inChartUnits(curves_.x, range->high),
                    box.bottom());
    if (const std::optional<Range>& range = curves_.y.range)
      box.setCoords(box.left(), inChartUnits(curves_.y, range->low), box.right(),
                    inChartUnits(curves_.y, range->high));
    const double side = box.width() == 0 ? 1 : 0.025 * box.width();
    const double air = box.height() == 0 ? 1 : 0.03 * box.height();
    box.adjust(-side, -air, side, air);
    if (curves_.isHistogram) box.setTop(0);
    return box;
  }

  QPen penOf(const Series& series, const ChartStyle& style) const {
    if (series.look == Look::Guide) return {style.ink(0.55), 1.2, Qt::DashLine};
    const std::size_t position = series.colour.value_or(&series - curves_.series.data());
    const QColor colour =
        series.shade ? style.rampColour(0.15 + 0.85 * *series.shade) : style.seriesColour(position);
    QPen pen(colour, series.look == Look::Thin ? 1.6 : 2.0);
    if (series.look == Look::Bold) pen.setWidthF(2.6);
    // Few greys can be told apart, so the lines differ too. Plain dashes are for guides.
    constexpr std::array patterns{Qt::SolidLine, Qt::DotLine, Qt::DashDotLine, Qt::DashDotDotLine};
    if (style.isGrey) pen.setStyle(patterns.at((&series - curves_.series.data()) % patterns.size()));
    return pen;
  }

  void paintUnderLine(QPainter& painter, const QRectF& plot, const Series& series, QColor colour) const {
    colour.setAlphaF(series.look == Look::Dots ? 0.3 : 0.18);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    QPolygonF band;
    for (const auto& [point, range] : std::views::zip(series.points, series.band)) {
      band.prepend(onPage(plot, placed({point.x(), range.low})));
      band.append(onPage(plot, placed({point.x(), range.high})));
    }
    if (band.size() == 2) painter.drawRect(band.boundingRect().adjusted(-5, 0, 5, 0));
    if (band.size() > 2) painter.drawPolygon(band);
    if (series.look != Look::Dots) return;
    // Dots at one place are spread sideways, evenly and the same way each time.
    for (const auto [index, point] : series.points | std::views::enumerate) {
      const double aside = std::fmod(static_cast<double>(index) * std::numbers::phi, 1.0) - 0.5;
      painter.drawEllipse(onPage(plot, placed(point)) + QPointF(11 * aside, 0), 1.6, 1.6);
    }
  }

  /// A point beyond the axis is a triangle that points to it.
  void paintMarkers(QPainter& painter, const QRectF& plot, const Series& series,
                    const ChartStyle& style) const {
    if (!hasMarkers(series)) return;
    const QPen pen = penOf(series, style);
    painter.setPen(Qt::NoPen);
    painter.setBrush(pen.color());
    for (const QPointF& point : series.points) {
      const QPointF centre = onPage(plot, placed(point));
      if (const double beyond = point.y() - withinRange(point.y()); beyond == 0) {
        paintMarker(painter, centre, 1.4 * pen.widthF(), markerOf(series, style));
      } else {
        const double tip = beyond > 0 ? -7 : 7;
        painter.drawPolygon(QPolygonF{centre + QPointF(-6, -tip / 2), centre + QPointF(6, -tip / 2),
                                      centre + QPointF(0, tip)});
      }
    }
  }

  Placement paintContent(QPainter& painter, const Frame& frame) override {
    const ChartStyle& style = frame.style;
    QRectF area = frame.area;
    std::vector<ChartLine> lines;
    for (const Series& series : curves_.series) {
      if (!isLoose(series)) lines.push_back({outlineOf(series), penOf(series, style), curves_.isHistogram});
    }
    const Legend names = legend(style, area.width());
    names.paint(painter, area.topLeft());
    area.setTop(area.top() + names.height());
    style.paintNote(painter, area, curves_.note);
    const double left = titleThickness(style, curves_.y.title, Qt::Vertical, area.size());

    const QRectF all = extent();
    QRectF window = frame.window;
    shown_ = {all.left() + window.left() * all.width(), all.top() + (1 - window.bottom()) * all.height(),
              window.width() * all.width(), window.height() * all.height()};
    std::optional<CategoryAxis> categories;
    double below = titleThickness(style, curves_.x.title, Qt::Horizontal, area.size());
    if (!curves_.x.labels.isEmpty()) {
      categories.emplace(Axis{curves_.x.title, curves_.x.labels}, Qt::Horizontal, window.left(),
                         window.right());
      window.setCoords(categories->start(), window.top(), categories->start() + categories->extent(),
                       window.bottom());
      shown_.setCoords(categories->first() - 0.5, shown_.top(), categories->end() - 0.5, shown_.bottom());
      below = categories->thickness(style, {area.width(), 0.8 * area.height()},
                                    area.width() - 5 * style.lineHeight());
    }

    const ChartAxes chart(curves_, shown_, area.adjusted(left, 0, 0, -below), style, lines);
    const QRectF plot = chart.plot();
    const auto eachClipped = [&](const auto& paint) {
      const QPainterStateGuard restore(&painter);
      painter.setClipRect(plot, Qt::IntersectClip);
      for (const Series& series : curves_.series) paint(series, penOf(series, style));
    };
    eachClipped(
        [&](const Series& series, const QPen& pen) { paintUnderLine(painter, plot, series, pen.color()); });
    chart.paint(painter);
    eachClipped(
        [&](const Series& series, const QPen& /*pen*/) { paintMarkers(painter, plot, series, style); });
    if (curves_.threshold) paintThreshold(painter, plot, style);
    paintAxisTitle(painter, style, curves_.y.title, Qt::Vertical, plot, area, area.left());
    if (categories) {
      categories->paint(painter, {area, style, window, frame.selected}, plot, area.bottom() - plot.bottom());
    } else {
      paintAxisTitle(painter, style, curves_.x.title, Qt::Horizontal, plot, area, area.bottom());
    }
    return {plot, window};
  }

  Curves curves_;
  QRectF shown_;
};

}  // namespace

std::unique_ptr<Drawing> makeDrawing(const Curves& curves) { return std::make_unique<CurvesDrawing>(curves); }

}  // namespace seula
