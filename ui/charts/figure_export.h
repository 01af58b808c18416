#pragma once

#include <QImage>

#include "core/results/results.h"

namespace seula {

/// Writes SVG, PDF, PNG or the data as CSV, by the path's ending. Figures are black on white, whatever the
/// window's colours, and 200 mm wide. Needs a QApplication, and its thread.
void exportFigure(const Figure& figure, const QString& path);

/// The same picture at 300 dots an inch.
QImage figureImage(const Figure& figure);

}  // namespace seula
