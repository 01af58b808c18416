#include <zip.h>

#include <QRegularExpression>
#include <QtEndian>
#include <algorithm>
#include <map>
#include <memory>

#include "core/data/formats.h"
#include "core/support/messages.h"
#include "core/support/raw_tensor.h"

namespace seula {
namespace {

const std::map<QString, at::ScalarType> types = {
    {"f2", at::kHalf},   {"f4", at::kFloat},  {"f8", at::kDouble}, {"u1", at::kByte},
    {"u2", at::kUInt16}, {"u4", at::kUInt32}, {"u8", at::kUInt64}, {"i1", at::kChar},
    {"i2", at::kShort},  {"i4", at::kInt},    {"i8", at::kLong},   {"b1", at::kBool}};

[[noreturn]] void failAsDamaged() {
  fail(Text::tr("The file is truncated, damaged or not an .npz archive."));
}

// The magic string, two version bytes, the header's length in two bytes (version 1) or four, a Python
// dictionary as the header, and the numbers.
at::Tensor parseNpy(const QByteArray& bytes) {
  if (bytes.size() < 12 || !bytes.startsWith("\x93NUMPY")) failAsDamaged();
  const qsizetype start = bytes[6] == 1 ? 10 : 12;
  const qsizetype length = start == 10 ? qFromLittleEndian<quint16>(bytes.data() + 8)
                                       : qFromLittleEndian<quint32>(bytes.data() + 8);
  if (start + length > bytes.size()) failAsDamaged();
  const QString header = QString::fromLatin1(bytes.mid(start, length));
  const auto entry = [&](const char* pattern) {
    return QRegularExpression(pattern).match(header).captured(1);
  };

  const QString type = entry(R"('descr':\s*'([^']*)')");
  if (!types.contains(type.mid(1))) fail(Text::tr("An array has the type \"%1\", not plain numbers."), type);
  Shape shape;
  for (const QString& size : entry(R"('shape':\s*\(([^)]*)\))").remove(' ').split(',', Qt::SkipEmptyParts)) {
    shape.push_back(size.toLongLong());
  }
  const bool columnMajor = entry(R"('fortran_order':\s*(\w+))") == "True";
  if (columnMajor) std::ranges::reverse(shape);
  const auto read = type.startsWith('>') ? tensorFromBigEndianBytes : tensorFromBytes;
  at::Tensor array = read(QByteArrayView(bytes).sliced(start + length), shape, types.at(type.mid(1)));
  if (!columnMajor) return array;
  std::ranges::generate(shape, [axis = array.dim()]() mutable { return --axis; });
  return array.permute(shape);
}

at::Tensor readArray(zip_t* archive, const char* name) {
  zip_stat_t entry;
  if (zip_stat(archive, name, ZIP_FL_NOCASE, &entry) != 0) return {};
  if (entry.size > mostExpandedBytes)
    fail(Text::tr("The file expands to more than %1 GiB."), mostExpandedBytes >> 30);
  const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(archive, entry.index, 0),
                                                                zip_fclose);
  QByteArray bytes(entry.size, Qt::Uninitialized);
  char beyond = 0;  // libzip verifies the checksum on reaching the end
  if (!file || zip_fread(file.get(), bytes.data(), bytes.size()) != bytes.size() ||
      zip_fread(file.get(), &beyond, 1) != 0) {
    failAsDamaged();
  }
  return parseNpy(bytes);
}

}  // namespace

bool isZip(const QByteArray& bytes) { return bytes.startsWith("PK\x03\x04"); }

RawData parseNpz(const QByteArray& bytes) {
  zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
  const std::unique_ptr<zip_t, decltype(&zip_discard)> archive(
      zip_open_from_source(source, ZIP_RDONLY, nullptr), zip_discard);
  if (!archive) {
    zip_source_free(source);
    failAsDamaged();
  }
  RawData data{readArray(archive.get(), "x.npy"), readArray(archive.get(), "y.npy")};
  if (data.samples.defined()) return data;
  QStringList names;
  for (zip_int64_t index = 0; index < zip_get_num_entries(archive.get(), 0); ++index) {
    names << asText(zip_get_name(archive.get(), index, 0)).remove(".npy");
  }
  fail(Text::tr(
           "The archive has no array x; it holds %1. Save it with numpy.savez(file, x=samples, y=labels)."),
       names.join(", "));
}

}  // namespace seula
