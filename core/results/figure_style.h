#pragma once

#include "core/results/results.h"

namespace seula {

/// How a figure goes on paper, and with what beside it. It is stored, so later releases have to read it.
struct FigureStyle {
  struct Panel {
    std::int64_t campaign = 0;  // 0 for that of the first figure
    QString figure;

    bool operator==(const Panel&) const = default;
  };
  static constexpr double leastSide = 40;  // mm
  static constexpr double mostSide = 600;
  static constexpr double leastFontSize = 4;  // points
  static constexpr double mostFontSize = 36;
  static constexpr int leastDpi = 36;
  static constexpr int mostDpi = 2400;
  static constexpr int mostColumns = 4;

  double width = 200;
  double height = 0;  // 0 for what the figures need
  QString font;       // empty for the system's
  double fontSize = 9;
  bool isGrey = false;
  bool showsTitles = true;
  int dpi = 300;
  std::vector<std::int64_t> overlays;  // campaigns
  std::vector<Panel> panels;           // after the first figure
  int columns = 1;
  bool sharesScales = true;
  std::optional<Threshold> threshold;  // these two in place of the campaign's own
  std::optional<SchemeMasks> masks;

  static FigureStyle fromJson(const QByteArray& text);
  QByteArray toJson() const;
  bool operator==(const FigureStyle&) const = default;
};

}  // namespace seula
