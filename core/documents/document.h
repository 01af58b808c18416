#pragma once

#include "core/campaign/sheet.h"

namespace seula {

/// Text, tables and figures in the part of HTML that both browsers and Qt's rich text lay out. All text that
/// it is given stays text.
class Document {
 public:
  static constexpr double textWidth = 174;  // mm, on A4

  /// With a line on the version and the date.
  explicit Document(QString title);

  /// It starts a page.
  void chapter(const QString& title);
  void heading(const QString& text);
  void paragraph(const QString& text);
  void remark(const QString& text);
  void list(const QStringList& items);
  /// Columns that hold only numbers stand to the right. `header` may be empty.
  void table(const QStringList& header, const std::vector<QStringList>& rows,
             const std::vector<bool>& areNumbers = {});
  void code(const QString& text);
  void figure(Sheet sheet, FigureStyle style);

  const QString& title() const { return title_; }
  /// Each figure is the tag that tagOf() gives.
  const QStringList& chapters() const { return chapters_; }
  const std::vector<std::pair<Sheet, FigureStyle>>& figures() const { return figures_; }
  /// An image whose source is the figure's position.
  static QString tagOf(std::size_t figure);

 private:
  void add(const QString& tag, const QString& text, const QString& attributes = {});

  QString title_;
  QStringList chapters_{QString()};
  std::vector<std::pair<Sheet, FigureStyle>> figures_;
};

}  // namespace seula
