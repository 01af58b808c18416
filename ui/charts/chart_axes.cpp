#include "ui/charts/chart_axes.h"

#include <QAreaSeries>
#include <QCategoryAxis>
#include <QChart>
#include <QGraphicsLayout>
#include <QLineSeries>

#include "core/results/wording.h"
#include "core/support/messages.h"

namespace seula {
namespace {

/// 1, 2 or 5 times a power of ten, and at least `rough`.
double roundStep(double rough) {
  const double decade = std::pow(10.0, std::floor(std::log10(rough)));
  const auto steps = {1.0, 2.0, 5.0, 10.0};
  return decade * *std::ranges::find_if(steps, [&](double step) { return step * decade >= 0.999 * rough; });
}

QString tickText(Scale scale, double position, double step) {
  if (scale == Scale::Logarithmic) {
    const double value = std::pow(10.0, position);
    return value < 1 ? berText(value) : amountText(value);
  }
  const double factor = scale == Scale::Percent ? 100 : 1;
  const int decimals = std::max(0, -static_cast<int>(std::floor(std::log10(factor * step) + 1e-9)));
  const QString number = step < 1e7 ? QLocale().toString(factor * position, 'f', decimals)
                                    : QLocale().toString(position, 'g', 3);
  return scale == Scale::Percent ? filled(Text::tr("%1%"), number) : number;
}

// Qt Charts' own logarithmic axis loses a series to one zero, and prints 1e-8 as 0.00000.
QCategoryAxis* makeAxis(const ValueAxis& described, double from, double to, double mostTicks,
                        const ChartStyle& style) {
  double step = roundStep((to - from) / std::max(mostTicks, 2.0));
  if (described.scale == Scale::Whole || (described.scale == Scale::Logarithmic && to - from >= 2))
    step = std::max(step, 1.0);
  auto* axis = new QCategoryAxis;
  axis->setRange(from, to);
  axis->setStartValue(from - step);
  axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
  const double first = std::ceil(from / step) + 0.0;  // not -0
  for (int tick = 0; (first + tick) * step <= to && tick <= 2 * mostTicks + 4; ++tick)
    axis->append(tickText(described.scale, (first + tick) * step, step), (first + tick) * step);
  axis->setTruncateLabels(false);
  axis->setLabelsFont(style.font);
  axis->setLabelsColor(style.ink(0.85));
  axis->setGridLinePen(QPen(style.ink(0.12), 1));
  axis->setLinePen(QPen(style.ink(0.4), 1));
  axis->setVisible(described.labels.isEmpty());
  return axis;
}

QAbstractSeries* makeSeries(const ChartLine& line, QObject* owner) {
  auto* series = new QLineSeries(owner);
  series->replace(line.points);
  series->setPen(line.pen);
  if (!line.isFilled) return series;
  auto* area = new QAreaSeries(series);
  area->setPen(QPen(line.pen.color(), 1));
  area->setBrush(line.pen.color());
  return area;
}

}  // namespace

ChartAxes::ChartAxes(const Curves& curves, const QRectF& shown, const QRectF& area, const ChartStyle& style,
                     const std::vector<ChartLine>& lines)
    : scene_(std::make_unique<QGraphicsScene>()), chart_(new QChart), area_(area) {
  scene_->addItem(chart_);
  chart_->setBackgroundVisible(false);
  chart_->layout()->setContentsMargins(0, 0, 0, 0);
  chart_->legend()->hide();
  QCategoryAxis* x =
      makeAxis(curves.x, shown.left(), shown.right(), area.width() / (4.3 * style.lineHeight()), style);
  QAbstractAxis* y =
      makeAxis(curves.y, shown.top(), shown.bottom(), area.height() / (2.5 * style.lineHeight()), style);
  const QStringList ticks = x->categoriesLabels();
  chart_->setMargins({0, 4, qRound(std::max(12.0, style.widthOf(ticks.value(ticks.size() - 1)) / 2)), 0});
  chart_->addAxis(x, Qt::AlignBottom);
  chart_->addAxis(y, Qt::AlignLeft);
  for (const ChartLine& line : lines) {
    QAbstractSeries* series = makeSeries(line, chart_);
    chart_->addSeries(series);
    series->attachAxis(x);
    series->attachAxis(y);
  }
  chart_->resize(area.size());
  chart_->layout()->activate();
}

QRectF ChartAxes::plot() const { return chart_->plotArea().translated(area_.topLeft()); }

void ChartAxes::paint(QPainter& painter) const { scene_->render(&painter, area_, QRectF({}, area_.size())); }

}  // namespace seula
