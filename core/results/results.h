#pragma once

#include <QPointF>
#include <QStringList>
#include <functional>
#include <optional>
#include <variant>
#include <vector>

#include "core/results/masks.h"
#include "core/stats/intervals.h"
#include "core/support/csv.h"

namespace seula {

using Row = std::vector<Field>;

/// Names are for scripts, and are not translated.
struct Table {
  QString name;
  QStringList columns;
  std::vector<Row> rows;
};

/// The stored trials behind a part of a figure: those whose stratum has these bits. By default, all.
struct TrialFilter {
  std::int64_t stratumMask = 0;
  std::int64_t stratum = 0;
  std::optional<std::int64_t> label;  // of their sample

  static TrialFilter ofStratum(std::int64_t stratum) { return {~std::int64_t{0}, stratum}; }
};

/// A measured rate in a figure.
struct Rate {
  bool exists = true;  // false for a bit that the row's format does not have
  std::int64_t trials = 0;
  std::int64_t events = 0;
  Estimate estimate;
  std::optional<TrialFilter> source;
};

struct Range {
  double low = 0;
  double high = 0;
};

struct Axis {
  QString title;
  QStringList labels;
  bool isCounting = false;  // its labels are numbers, so not each needs room
};

/// Rates on a logarithmic colour scale.
struct Heatmap {
  Axis rows;
  Axis columns;
  QString valueTitle;
  std::vector<Rate> cells;     // row by row
  std::optional<Range> scale;  // rates that its scale holds beside its own
};

struct Bars {
  Axis categories;
  QString valueTitle;
  std::vector<Rate> rates;
  bool horizontal = true;
  bool logarithmic = true;
  std::optional<Range> scale;   // values that its scale holds beside its own
  bool holdsNumbers = false;    // of any size, without counts, in place of rates
  bool isComparable = false;    // those of other campaigns can stand below
  std::optional<double> limit;  // a value that is marked
  QString note;
};

/// Numbers on a linear colour scale.
struct Matrix {
  Axis rows;
  Axis columns;
  QString valueTitle;
  std::vector<double> values;        // row by row; NaN where there is none
  bool holdsShares = false;          // from 0 to 1, shown in percent; else from -1 to 1
  std::vector<std::int64_t> counts;  // behind the shares, or empty
  bool holdsMarks = false;           // 0 or 1, which the window lets the user toggle
  std::optional<Range> scale;        // values that its scale holds beside its own
};

struct Series {
  enum class Look : std::uint8_t { Line, Thin, Bold, Dots, Guide, Marks };

  QString name;
  QList<QPointF> points;             // none for a curve that is undefined, and is only named
  std::vector<Range> band;           // by point, or empty
  std::vector<TrialFilter> sources;  // by point, or empty
  Look look = Look::Line;
  std::optional<int> colour;    // in the palette; by default, the series' own position
  std::optional<double> shade;  // 0 to 1, for one of an ordered family, in place of a colour
  QStringList labels;           // by point, for the readout; or empty
};

enum class Scale : std::uint8_t { Linear, Whole, Percent, Logarithmic };

struct ValueAxis {
  QString title;
  Scale scale = Scale::Linear;
  std::optional<Range> range;  // points beyond it are marked at the edge
  QStringList labels;          // of x = 0, 1, ..., in place of numbers
};

struct Curves {
  ValueAxis x;
  ValueAxis y;
  std::vector<Series> series;
  bool isHistogram = false;   // the points are the centres of equal bins
  bool isComparable = false;  // its first series can stand for the campaign among others
  QString note;
  std::optional<double> threshold;  // an x that is marked, and that the window lets the user drag
  QString bandMeaning;              // a sentence, unless they are confidence intervals
};

/// A sample as a picture.
struct Picture {
  int width = 0;
  int height = 0;
  QByteArray rgb;  // row by row
  QString caption;
};

/// What to draw, with nothing on how. The window and the command line draw it with the same code.
struct Figure {
  QString name;
  QString title;
  std::variant<Heatmap, Bars, Curves, Matrix> content;
  std::optional<Picture> picture;  // to the left of the content
  bool standsBeside = false;       // the first figure, in the window; several stand above one another
  QString source;                  // a remark that goes with every export
  QString letter;                  // of a panel among others
};

/// A number, nothing, or an estimate, under the name that scripts know.
using Summary = std::vector<std::pair<QString, std::variant<Field, Estimate>>>;

/// Where a detector raises its alarm.
struct Threshold {
  enum class Kind : std::uint8_t {
    Score,        // above this one
    FalseAlarms,  // so that this share of fault-free inputs at most does
  };
  Kind kind = Kind::Score;
  double value = 0;

  bool operator==(const Threshold&) const = default;
};

struct Results;

/// The thresholds at which results can be seen. Any score can be asked for, and gets the nearest known one.
struct ThresholdChoice {
  Threshold shown;
  double score = 0;  // that it comes to
  std::vector<Threshold> presets;
  std::function<Results(Threshold)> resultsAt;
};

/// A program's instructions beside its sources.
struct Listing {
  struct Line {
    QString text;
    QString file;  // and line of the source, counted from 1
    int line = 0;
    int instruction = -1;  // its number, unless this is a heading
    std::int64_t runs = 0;
    std::optional<double> predicted;  // the probability that a fault in it corrupts the output silently
    std::optional<double> measured;
    double share = 0;  // of all such corruptions
  };
  struct Plan {
    QString name;  // for ExportChoice
    QString title;
    std::vector<int> guarded;  // rising
  };

  std::vector<std::pair<QString, QStringList>> sources;  // by file
  std::vector<Line> lines;
  std::vector<Plan> plans;
  QString shownPlan;
};

struct Results {
  QString finding;  // one plain sentence
  Summary summary;
  std::vector<Table> tables;
  std::vector<Figure> figures;
  QStringList caveats;      // where the finding rests on less than was asked for
  QStringList assumptions;  // and exclusions, beyond those of every campaign
  std::optional<ThresholdChoice> thresholds;
  std::optional<MaskChoice> masks;
  std::optional<Listing> listing;

  /// Null if there is none of that name.
  const Table* table(const QString& name) const;
  const Figure* figure(const QString& name) const;
  const Summary::value_type::second_type* value(const QString& name) const;
};

inline QString yesOrNo(bool holds) { return holds ? "yes" : "no"; }
/// Empty for NaN.
Field numberField(double number);
/// `labels`, then trials, events, rate, low and high; the last three are empty without trials.
Row rateRow(Row labels, const Rate& rate);
/// Adds the column "source", with this in every row.
void addSource(Table& table, const QString& source);
/// The numbers that a figure shows.
Table dataOf(const Figure& figure);
std::string csvOf(const Table& table);

}  // namespace seula
