#include "ui/charts/figure_view.h"

#include <QApplication>
#include <QMenu>
#include <QMouseEvent>
#include <QToolButton>
#include <QToolTip>

#include "core/results/glossary.h"
#include "ui/charts/figure_export.h"

namespace seula {

FigureView::FigureView(QWidget* parent) : QWidget(parent), menuButton_(new QToolButton(this)) {
  setMouseTracking(true);
  setContextMenuPolicy(Qt::ActionsContextMenu);
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
  addAction(tr("&Copy"), this, [this] { copySheet(sheetOf(figure_), {}); });
  addAction(tr("Export &figure…"), this, &FigureView::figureWanted)->setObjectName("exportFigure");
  addAction(tr("Export &data…"), this, &FigureView::dataWanted)->setObjectName("exportData");
  addAction(tr("&Reset zoom"), this, &FigureView::resetZoom);

  auto* menu = new QMenu(menuButton_);
  menu->addActions(actions());
  menuButton_->setMenu(menu);
  menuButton_->setObjectName("chartMenu");
  menuButton_->setIcon(QIcon(":/icons/export.svg"));
  menuButton_->setAccessibleName(tr("Copy or export this chart"));
  menuButton_->setToolTip(menuButton_->accessibleName());
  menuButton_->setPopupMode(QToolButton::InstantPopup);
  menuButton_->setAutoRaise(true);
  clickDelay_.setSingleShot(true);
  clickDelay_.callOnTimeout(
      this, [this] { Q_EMIT trialsClicked(clicked_.source.value_or(TrialFilter()), clicked_.place); });
  setEnabled(false);
}

void FigureView::setFigure(const Figure& figure) {
  figure_ = figure;
  drawing_ = makeDrawing(figure_);
  setAccessibleName(figure.title);
  setRoom(room_);
  setEnabled(true);
  redraw();
}

void FigureView::setRoom(int height) {
  room_ = height;
  if (!drawing_) return;
  const double natural = drawing_->naturalHeight();
  // Rows need more room in larger type. Curves can do with less.
  setMinimumHeight(qRound(std::holds_alternative<Curves>(figure_.content)
                              ? std::min(natural, std::max<double>(height, 240))
                              : natural * std::max(1.0, QFontInfo(font()).pixelSize() / 15.0)));
}

void FigureView::setSelected(const QString& label) {
  selected_ = label;
  redraw();
}

void FigureView::resetZoom() {
  window_ = Drawing::everything;
  redraw();
}

Hit FigureView::hovered() const { return drawing_ && pointer_ ? drawing_->hit(*pointer_) : Hit{}; }

void FigureView::redraw() {
  picture_ = {};
  update();
}

void FigureView::draw() {
  if (!picture_.isNull() && picture_.devicePixelRatio() == devicePixelRatio()) return;
  picture_ = QPixmap(size() * devicePixelRatio());
  picture_.setDevicePixelRatio(devicePixelRatio());
  QPainter painter(&picture_);
  drawing_->paint(painter, rect(), ChartStyle::forScreen(palette(), font()), window_, selected_);
}

void FigureView::paintEvent(QPaintEvent* /*event*/) {
  if (!drawing_) return;
  draw();
  QPainter painter(this);
  painter.drawPixmap(0, 0, picture_);
  painter.setRenderHint(QPainter::Antialiasing);
  if (!pointer_ || dragsThreshold_) return;
  if (dragStart_) {
    painter.setPen(QPen(palette().highlight(), 1.5, Qt::DashLine));
    painter.drawRect(QRectF(*dragStart_, *pointer_).normalized());
  } else if (const Hit hit = hovered(); !hit.readout.isEmpty()) {
    paintReadout(painter, hit, *pointer_);
  }
}

void FigureView::paintReadout(QPainter& painter, const Hit& hit, QPointF pointer) const {
  constexpr QMarginsF padding(8, 5, 8, 5);
  const ChartStyle style = ChartStyle::forScreen(palette(), font());
  painter.setPen(QPen(style.text, 1.2));
  painter.drawRect(hit.outline);
  QRectF box = painter.boundingRect(QRectF(), Qt::AlignLeft, hit.readout) + padding;
  box.moveTopLeft(pointer + QPointF(16, 14));
  if (box.right() > width()) box.moveLeft(std::max(0.0, pointer.x() - 12 - box.width()));
  if (box.bottom() > height()) box.moveTop(std::max(0.0, pointer.y() - 12 - box.height()));
  painter.setPen(style.ink(0.45));
  painter.setBrush(style.background);
  painter.drawRoundedRect(box, 4, 4);
  painter.setPen(style.text);
  painter.drawText(box - padding, Qt::AlignLeft, hit.readout);
}

void FigureView::resizeEvent(QResizeEvent* /*event*/) {
  menuButton_->adjustSize();
  menuButton_->move(width() - menuButton_->width() - 4, 3);
  redraw();
}

bool FigureView::event(QEvent* event) {
  if (event->type() != QEvent::ToolTip) return QWidget::event(event);
  QStringList texts = dataOf(figure_).columns;
  if (const auto* curves = std::get_if<Curves>(&figure_.content)) {
    for (const Series& series : curves->series) texts << series.name;
  }
  // Over the data, the readout says enough.
  const QString help =
      hovered().readout.isEmpty() ? helpOn(figure_.title + ' ' + texts.join(' ')) : QString();
  QToolTip::showText(QCursor::pos(), help, this);
  return true;
}

void FigureView::changeEvent(QEvent* /*event*/) { redraw(); }

void FigureView::leaveEvent(QEvent* /*event*/) {
  pointer_.reset();
  update();
}

void FigureView::mousePressEvent(QMouseEvent* event) {
  if (event->button() != Qt::LeftButton) return;
  pointer_ = event->position();
  draw();
  dragsThreshold_ = hovered().isThreshold;
  if (!dragsThreshold_) dragStart_ = pointer_;
}

void FigureView::mouseMoveEvent(QMouseEvent* event) {
  pointer_ = event->position();
  if (dragsThreshold_) {
    draw();  // a new figure knows its axes only then
    Q_EMIT thresholdDragged(drawing_->valueAt(event->position()));
    return;
  }
  const Hit hit = hovered();
  const Qt::CursorShape elsewhere = hit.source || hit.mark ? Qt::PointingHandCursor : Qt::ArrowCursor;
  setCursor(hit.isThreshold ? Qt::SplitHCursor : elsewhere);
  update();
}

void FigureView::mouseReleaseEvent(QMouseEvent* event) {
  dragsThreshold_ = false;
  const std::optional<QPointF> start = std::exchange(dragStart_, std::nullopt);
  if (!start || !drawing_) return;
  if ((event->position() - *start).manhattanLength() >= QApplication::startDragDistance()) {
    window_ = drawing_->windowFor(QRectF(*start, event->position()).normalized().adjusted(0, 0, 1, 1));
  } else {
    clicked_ = hovered();
    if (!clicked_.label.isEmpty()) Q_EMIT labelClicked(clicked_.label);
    if (clicked_.mark) Q_EMIT markClicked(clicked_.mark->y(), clicked_.mark->x());
    if (clicked_.source)
      clickDelay_.start(window_ == Drawing::everything ? 0 : QApplication::doubleClickInterval());
  }
  redraw();
}

void FigureView::mouseDoubleClickEvent(QMouseEvent* event) {
  if (clicked_.mark && window_ == Drawing::everything) {  // quick clicks on marks are single ones
    mousePressEvent(event);
    return;
  }
  clickDelay_.stop();
  resetZoom();
}

}  // namespace seula
