#include "core/studies/replay/fault_list.h"

#include <QRegularExpression>
#include <map>

#include "core/faults/upset_source.h"
#include "core/graph/layer_outputs.h"
#include "core/support/csv.h"
#include "core/support/messages.h"

namespace seula {
namespace {

struct Columns {
  qsizetype layer, index, bit, sample, mask, faultSet, count;
};

std::optional<Columns> columnsOf(const QStringList& header) {
  QStringList names;
  for (const QString& cell : header) names << cell.toLower().remove(' ').remove('_');
  const auto either = [&](const char* first, const char* second) {
    return names.indexOf(names.contains(first) ? first : second);
  };
  const Columns columns{either("layer", "parameter"),
                        either("tensorindex", "index"),
                        names.indexOf("bit"),
                        names.indexOf("sample"),
                        names.indexOf("mask"),
                        names.indexOf("faultset"),
                        names.size()};
  return std::min({columns.layer, columns.index, columns.bit}) >= 0 ? std::optional(columns) : std::nullopt;
}

/// The header's columns and the rows below it. The separator is the one under which there is a header.
std::pair<Columns, std::vector<CsvRow>> tableOf(const QString& text) {
  for (const QChar separator : {u',', u';', u'\t'}) {
    std::vector<CsvRow> rows = parseCsv(text, separator);
    for (auto row = rows.begin(); row != rows.end(); ++row) {
      if (const std::optional<Columns> columns = columnsOf(row->cells))
        return {*columns, {row + 1, rows.end()}};
    }
  }
  fail(Text::tr(
      "The fault list has no header with the columns Layer, TensorIndex and Bit (or layer, index and bit)."));
}

std::int64_t numberBelow(const QString& text, std::int64_t end, const QString& what) {
  static const QRegularExpression whole(
      R"(^\+?(\d{1,18})([.,]0{1,2})?$)");  // "3.000" could be three thousand
  const QRegularExpressionMatch match = whole.match(text);
  const std::int64_t number = match.captured(1).toLongLong();
  if (!match.hasMatch() || number >= end)
    fail(Text::tr("The %1 \"%2\" is not a whole number from 0 to %3."), what, text, end - 1);
  return number;
}

/// From one position for each axis, or from one row-major number.
std::int64_t elementOf(const QString& index, const Shape& shape) {
  static const QRegularExpression separators(R"([\s,;()\[\]]+)");
  const QStringList positions = index.split(separators, Qt::SkipEmptyParts);
  const bool bracketed = index.startsWith('(') || index.startsWith('[');
  if (positions.size() == 1 && !bracketed)
    return numberBelow(positions.front(), elementCount(shape), Text::tr("index"));
  if (positions.size() != std::ssize(shape))
    fail(Text::tr("The index \"%1\" does not fit the shape %2."), index, shapeText(shape));
  std::int64_t element = 0;
  for (std::size_t axis = 0; axis < shape.size(); ++axis) {
    element = element * shape[axis] +
              numberBelow(positions[axis], shape[axis], filled(Text::tr("index %1: its position"), index));
  }
  return element;
}

class FlipReader {
 public:
  FlipReader(const TargetMemory& memory, Columns columns, std::int64_t samples)
      : memory_(memory), columns_(columns), samples_(samples) {
    const std::vector<Parameter>& parameters = memory.graph().parameters;
    for (std::size_t index = 0; index < parameters.size(); ++index) {
      parameters_[asText(parameters[index].name)] = index;
      parameters_.emplace(asText(layerName(parameters[index].name)), index);
      if (!parameters[index].nameInFile.empty()) parameters_[asText(parameters[index].nameInFile)] = index;
    }
    for (const StoredTensor& target : memory.targets())
      parameters_[asText(target.name())] = target.parameter();
  }

  Flip read(const QStringList& cells) const {
    if (!cells.mid(columns_.count).join("").isEmpty()) {
      fail(
          Text::tr("There are more cells than the header has. An index with commas needs quotes around it."));
    }
    const auto target = targetNamed(cells.value(columns_.layer));
    Flip flip{.start = {.target = static_cast<std::uint32_t>(target - memory_.targets().begin()),
                        .element = static_cast<std::uint32_t>(
                            elementOf(cells.value(columns_.index), target->shape())),
                        .bit = static_cast<std::int32_t>(numberBelow(
                            cells.value(columns_.bit), target->format().bits(), Text::tr("bit")))}};
    if (!cells.value(columns_.sample).isEmpty())
      flip.sample = numberBelow(cells.value(columns_.sample), samples_, Text::tr("sample"));
    return flip;
  }

  Upset maskedUpset(const QStringList& cells, Location start) const {
    const QString text = cells.value(columns_.mask);
    const Word all = lowBits(memory_.targets()[start.target].format().bits());
    bool valid = false;
    const Word mask = text.toUInt(&valid, 16);
    if (!valid || !text.startsWith("0x", Qt::CaseInsensitive) || mask > all)
      fail(Text::tr("The mask \"%1\" is not a hexadecimal number from 0x0 to 0x%2."), text,
           QString::number(all, 16).toUpper());
    return {.target = start.target, .element = start.element, .toggle = mask};
  }

 private:
  std::vector<StoredTensor>::const_iterator targetNamed(const QString& name) const {
    if (!parameters_.contains(name)) {
      const auto names = std::views::keys(parameters_);
      fail(Text::tr("The model has no layer \"%1\".%2"), name,
           suggestion(name, QStringList(names.begin(), names.end())));
    }
    const auto target = std::ranges::find(memory_.targets(), parameters_.at(name), &StoredTensor::parameter);
    if (target == memory_.targets().end())
      fail(Text::tr("\"%1\" is not among the kinds of parameter in faults.targets."), name);
    return target;
  }

  const TargetMemory& memory_;
  Columns columns_;
  std::int64_t samples_;
  std::map<QString, std::size_t> parameters_;
};

}  // namespace

std::vector<Upset> FaultList::upsetsOf(const Flip& flip) const {
  if (!upsets.empty()) return upsets[flip.number];
  return {{.target = flip.start.target, .element = flip.start.element, .toggle = Word{1} << flip.start.bit}};
}

FaultList parseFaultList(const QString& text, const TargetMemory& memory, std::int64_t samples) {
  const auto [columns, rows] = tableOf(text);
  if (rows.empty()) fail(Text::tr("The fault list has no rows below its header."));
  const FlipReader reader(memory, columns, samples);
  const bool hasMasks = columns.mask >= 0 && columns.faultSet >= 0;
  FaultList list;
  QString faultSet;
  for (const CsvRow& row : rows) {
    try {
      Flip flip = reader.read(row.cells);
      flip.number = std::ssize(list.flips);
      const QString before = std::exchange(faultSet, row.cells.value(columns.faultSet));
      if (!hasMasks || faultSet.isEmpty() || faultSet != before) list.flips.push_back(flip);
      if (flip.sample != list.flips.back().sample || (flip.sample < 0) != (list.flips.front().sample < 0))
        fail(Text::tr("Either all rows name a sample or none does, and those of a fault set name the same."));
      if (!hasMasks) continue;
      list.upsets.resize(list.flips.size());
      append(list.upsets.back(), reader.maskedUpset(row.cells, flip.start));
    } catch (const UserError& error) {
      fail(Text::tr("Line %1: %2"), row.line, error.what());
    }
  }
  for (std::vector<Upset>& upsets : list.upsets) joinByWord(upsets);
  return list;
}

}  // namespace seula
