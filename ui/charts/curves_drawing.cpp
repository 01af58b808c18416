// The one place that uses Qt Charts.
#include <QAreaSeries>
#include <QChart>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QLineSeries>
#include <QValueAxis>

#include "core/support/messages.h"
#include "ui/charts/drawing.h"

namespace seula {
namespace {

class CurvesDrawing final : public Drawing {
 public:
  CurvesDrawing(const QString& title, Curves curves) : Drawing(title), curves_(std::move(curves)) {}

  double naturalHeight() const override { return 260; }

  Hit hit(QPointF position) const override {
    Hit nearest;
    double least = std::numeric_limits<double>::max();
    for (const Series& series : curves_.series) {
      for (const QPointF& point : series.points) {
        const QPointF shown = onPage(point);
        const double distance =
            std::abs(shown.x() - position.x()) + 0.01 * std::abs(shown.y() - position.y());
        if (!plot().contains(position) || distance >= least) continue;
        least = distance;
        nearest = {
            filled("%1\n%2: %3\n%4: %5", series.name, curves_.xTitle, QLocale().toString(point.x(), 'g', 4),
                   curves_.yTitle, QLocale().toString(point.y(), 'g', 7)),
            {},
            QRectF(shown - QPointF(3, 3), QSizeF(6, 6))};
      }
    }
    return nearest;
  }

 private:
  QPointF onPage(QPointF point) const {
    return {plot().left() + (point.x() - shown_.left()) / shown_.width() * plot().width(),
            plot().bottom() - (point.y() - shown_.top()) / shown_.height() * plot().height()};
  }

  /// A histogram's outline, or a curve's own points.
  QList<QPointF> outlineOf(const Series& series) const {
    if (!curves_.isHistogram || series.points.size() < 2) return series.points;
    const QPointF half((series.points[1].x() - series.points[0].x()) / 2, 0);
    QList<QPointF> steps;
    for (const QPointF& centre : series.points) steps << centre - half << centre + half;
    return steps;
  }

  /// Of all data; top() is the smallest y.
  QRectF extent() const {
    QPolygonF all;
    for (const Series& series : curves_.series) all << outlineOf(series);
    QRectF box = all.boundingRect();
    if (box.width() == 0) box.adjust(-1, 0, 1, 0);
    const double air = box.height() > 0 ? 0.06 * box.height() : 1;
    box.adjust(0, -air, 0, air);
    if (curves_.isHistogram) box.setTop(0);
    return box;
  }

  static QValueAxis* makeAxis(const QString& title, double from, double to, double mostTicks,
                              const ChartStyle& style) {
    const double rough = (to - from) / std::max(mostTicks, 1.0);
    const double decade = std::pow(10.0, std::floor(std::log10(rough)));
    const auto steps = {1.0, 2.0, 5.0, 10.0};
    auto* axis = new QValueAxis;
    axis->setRange(from, to);
    axis->setTickType(QValueAxis::TicksDynamic);
    axis->setTickInterval(
        decade * *std::ranges::find_if(steps, [&](double step) { return step * decade >= 0.999 * rough; }));
    axis->setLabelFormat(
        filled("%.%1f", std::max(0, -static_cast<int>(std::floor(std::log10(axis->tickInterval()) + 1e-9)))));
    axis->setTruncateLabels(false);
    axis->setTitleText(title.toHtmlEscaped());  // Qt Charts reads its texts as HTML
    axis->setTitleFont(style.font);
    axis->setTitleBrush(style.ink(0.7));
    axis->setLabelsFont(style.font);
    axis->setLabelsColor(style.ink(0.85));
    axis->setGridLineColor(style.ink(0.12));
    axis->setLinePenColor(style.ink(0.4));
    return axis;
  }

  QAbstractSeries* makeSeries(const Series& series, const QColor& colour, QObject* owner) const {
    auto* line = new QLineSeries(owner);
    line->replace(outlineOf(series));
    line->setName(series.name.toHtmlEscaped());
    line->setPen(QPen(colour, 2));
    line->setPointsVisible(!curves_.isHistogram && series.points.size() < 60);
    line->setMarkerSize(3);
    if (!curves_.isHistogram) return line;
    auto* area = new QAreaSeries(line);
    area->setPen(QPen(colour, 1));
    area->setBrush(colour);
    return area;
  }

  Placement paintContent(QPainter& painter, const Frame& frame) override {
    const QRectF all = extent();
    const QRectF& window = frame.window;
    shown_ = {all.left() + window.left() * all.width(), all.top() + (1 - window.bottom()) * all.height(),
              window.width() * all.width(), window.height() * all.height()};

    QGraphicsScene scene;
    auto* chart = new QChart;
    scene.addItem(chart);  // the scene owns the chart, and the chart its axes and series
    chart->setBackgroundVisible(false);
    chart->setMargins({0, 0, 12, 0});
    chart->layout()->setContentsMargins(0, 0, 0, 0);
    chart->legend()->setVisible(curves_.series.size() > 1);
    chart->legend()->setFont(frame.style.font);
    chart->legend()->setLabelColor(frame.style.text);
    const double across =
        curves_.isHistogram ? frame.area.width() / 70 : std::min(frame.area.width() / 70, shown_.width());
    QValueAxis* x = makeAxis(curves_.xTitle, shown_.left(), shown_.right(), across, frame.style);
    QValueAxis* y =
        makeAxis(curves_.yTitle, shown_.top(), shown_.bottom(), frame.area.height() / 40, frame.style);
    chart->addAxis(x, Qt::AlignBottom);
    chart->addAxis(y, Qt::AlignLeft);
    for (std::size_t index = 0; index < curves_.series.size(); ++index) {
      QAbstractSeries* series = makeSeries(curves_.series[index], frame.style.seriesColour(index), chart);
      chart->addSeries(series);
      series->attachAxis(x);
      series->attachAxis(y);
    }
    chart->resize(frame.area.size());
    chart->layout()->activate();
    scene.render(&painter, frame.area, QRectF({}, frame.area.size()));
    return {chart->plotArea().translated(frame.area.topLeft()), window};
  }

  Curves curves_;
  QRectF shown_;  // in data units
};

}  // namespace

std::unique_ptr<Drawing> makeDrawing(const QString& title, const Curves& curves) {
  return std::make_unique<CurvesDrawing>(title, curves);
}

}  // namespace seula
