#include <QFileInfo>
#include <QRegularExpression>
#include <QtEndian>
#include <algorithm>
#include <map>

#include "core/data/formats.h"
#include "core/support/messages.h"
#include "core/support/raw_tensor.h"

namespace seula {
namespace {

const std::map<QString, at::ScalarType> numpyTypes = {
    {"f2", at::kHalf},   {"f4", at::kFloat},  {"f8", at::kDouble}, {"u1", at::kByte},
    {"u2", at::kUInt16}, {"u4", at::kUInt32}, {"u8", at::kUInt64}, {"i1", at::kChar},
    {"i2", at::kShort},  {"i4", at::kInt},    {"i8", at::kLong},   {"b1", at::kBool}};

[[noreturn]] void failAsDamaged() { fail(Text::tr("The file is truncated, damaged or not one of NumPy's.")); }

struct Header {
  qsizetype size = 0;  // where the numbers start
  Shape shape;         // as they lie: reversed for Fortran order
  at::ScalarType type = at::kFloat;
  bool isBigEndian = false;
  bool columnMajor = false;
  qsizetype letters = 0;  // of each text, in UTF-32, if it holds texts

  at::Tensor tensorOf(QByteArrayView bytes, const Shape& wanted) const {
    return isBigEndian ? tensorFromBigEndianBytes(bytes, wanted, type) : tensorFromBytes(bytes, wanted, type);
  }
};

// The magic string, two version bytes, the header's length in two bytes (version 1) or four, a Python
// dictionary as the header, and the numbers.
Header headerOf(const QByteArray& bytes, bool takesTexts = false) {
  if (bytes.size() < 12 || !isNpy(bytes)) failAsDamaged();
  const qsizetype start = bytes[6] == 1 ? 10 : 12;
  const qsizetype length = start == 10 ? qFromLittleEndian<quint16>(bytes.data() + 8)
                                       : qFromLittleEndian<quint32>(bytes.data() + 8);
  if (start + length > bytes.size()) failAsDamaged();
  const QString header = QString::fromLatin1(bytes.mid(start, length));
  const auto entry = [&](const char* pattern) {
    return QRegularExpression(pattern).match(header).captured(1);
  };

  const QString type = entry(R"('descr':\s*'([^']*)')");
  const qsizetype letters = takesTexts && type.startsWith("<U") ? type.mid(2).toInt() : 0;
  if (letters <= 0 && !numpyTypes.contains(type.mid(1)))
    fail(Text::tr("An array has the type \"%1\", not plain numbers."), type);
  Shape shape;
  for (const QString& size :
       entry(R"('shape':\s*\(([^)]*)\))").remove(' ').remove('L').split(',', Qt::SkipEmptyParts)) {
    shape.push_back(size.toLongLong());
  }
  const bool columnMajor = entry(R"('fortran_order':\s*(\w+))") == "True";
  if (columnMajor) std::ranges::reverse(shape);
  if (letters > 0) return {.size = start + length, .shape = shape, .letters = letters};
  return {start + length, shape, numpyTypes.at(type.mid(1)), type.startsWith('>'), columnMajor};
}

}  // namespace

bool isNpy(const QByteArray& bytes) { return bytes.startsWith("\x93NUMPY"); }

at::Tensor parseNpy(const QByteArray& bytes) {
  const Header header = headerOf(bytes);
  at::Tensor array = header.tensorOf(QByteArrayView(bytes).sliced(header.size), header.shape);
  Shape reversed(array.dim());
  std::ranges::generate(reversed, [axis = array.dim()]() mutable { return --axis; });
  return header.columnMajor ? array.permute(reversed) : array;
}

void readNpyLabels(RawData& data, const QByteArray& bytes) {
  const Header header = headerOf(bytes, true);
  if (header.letters == 0) {
    data.labels = parseNpy(bytes);
    return;
  }
  Shape shape = header.shape;
  shape.push_back(header.letters);
  const at::Tensor codes = tensorFromBytes(QByteArrayView(bytes).sliced(header.size), shape, at::kInt);
  QStringList texts;
  for (qsizetype first = 0; first < codes.numel(); first += header.letters)
    texts << QString::fromUcs4(static_cast<const char32_t*>(codes.const_data_ptr()) + first, header.letters)
                 .remove(QChar())
                 .trimmed();
  data.setLabelTexts(texts);
}

RawData openNpy(const QString& path, HashingReader& reader) {
  constexpr qint64 largestInMemory = 64 << 20;
  const Header header = headerOf(readPart(path, 0, 1 << 17));
  const qint64 size = QFileInfo(path).size();
  if (size <= largestInMemory || header.columnMajor || header.shape.size() < 2)
    return {parseNpy(reader.read(path))};

  const Shape sample(header.shape.begin() + 1, header.shape.end());
  const auto count = header.shape.front();
  const qint64 each = count > 0 ? (size - header.size) / count : 0;
  if (each == 0 || each * count != size - header.size) failAsDamaged();
  reader.skim(path);
  const auto read = [=](std::int64_t number) {
    return aboutFile(
        path, [&] { return header.tensorOf(readPart(path, header.size + number * each, each), sample); });
  };
  return {.streamed = {count, read}};
}

RawData parseNpz(const QByteArray& bytes) {
  const ZipArchive archive(bytes);
  const auto member = [&](const char* name) {
    const qsizetype position = archive.names().indexOf(QString(name), 0, Qt::CaseInsensitive);
    return position < 0 ? QByteArray() : archive.read(archive.names()[position]);
  };
  const QByteArray samples = member("x.npy");
  RawData data{samples.isEmpty() ? at::Tensor() : parseNpy(samples)};
  if (const QByteArray labels = member("y.npy"); !labels.isEmpty()) readNpyLabels(data, labels);
  if (data.samples.defined()) return data;
  fail(Text::tr(
           "The archive has no array x; it holds %1. Save it with numpy.savez(file, x=samples, y=labels)."),
       archive.names().join(", ").remove(".npy"));
}

}  // namespace seula
