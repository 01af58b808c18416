#include "core/data/data_files.h"

#include <ATen/ops/tensor.h>

#include <QDir>
#include <QRegularExpression>
#include <map>

#include "core/graph/shape.h"
#include "core/support/files.h"
#include "core/support/messages.h"

namespace seula {
namespace {

bool isCifarName(const QString& path) { return path.endsWith(".bin", Qt::CaseInsensitive); }

QByteArray expanded(const QByteArray& bytes) { return isGzip(bytes) ? gunzip(bytes) : bytes; }

QString usualLabelsPath(const QString& path) {
  const QFileInfo images(path);
  QString name = images.fileName().replace("images", "labels").replace("idx3", "idx1");
  if (name != images.fileName()) {
    if (name.endsWith(".gz")) name.chop(3);
    for (const QString& candidate : {name, QString(name + ".gz")}) {
      if (images.dir().exists(candidate)) return images.dir().filePath(candidate);
    }
  }
  fail(Text::tr("The IDX file with its labels was not found beside it. Name that file in data.labels."));
}

at::Tensor classNumbers(at::Tensor labels, std::int64_t samples) {
  if (labels.dim() == 0 || labels.size(0) != samples) {
    fail(Text::tr("There are %1 samples, but labels of shape %2."), samples, shapeText(labels.sizes()));
  }
  labels = labels.to(at::kDouble).reshape({samples, -1});
  const bool oneHot = labels.size(1) > 1 && labels.eq(1).sum(1).eq(1).all().item<bool>() &&
                      labels.count_nonzero().item<std::int64_t>() == samples;
  if (oneHot) return labels.argmax(1);
  const at::Tensor whole = labels.to(at::kLong).clamp_min(0);
  if (labels.size(1) != 1 || !whole.eq(labels).all().item<bool>()) {
    fail(Text::tr("The labels must be class numbers from 0, or one-hot rows."));
  }
  return whole.flatten();
}

bool isTableName(const QString& path) {
  return QStringList{"csv", "tsv", "txt"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

/// An IDX file's labels are in another, so that `labelsFile` is set if it is empty.
RawData readSamples(const DataSource& source, HashingReader& reader, QString& labelsFile) {
  const QString& path = source.path;
  if (isCifarName(path)) return parseCifar(reader.read(path));  // it has no header to know it by
  if (isNpy(readPart(path, 0, 8))) return openNpy(path, reader);
  const QByteArray bytes = reader.read(path);
  if (isZip(bytes)) return parseNpz(bytes);
  if (isTableName(path))
    return parseFeatureTable(decodeText(bytes), labelsFile.isEmpty() ? source.labelColumn : QString());
  const QByteArray plain = expanded(bytes);
  if (!isIdx(plain))
    fail(
        Text::tr("This kind of data file is not supported. Seula reads folders of images, .npy, .npz, CSV, "
                 "IDX and CIFAR .bin."));
  RawData data{parseIdx(plain)};
  if (labelsFile.isEmpty() && data.samples.dim() > 1) labelsFile = usualLabelsPath(path);
  return data;
}

void readLabels(RawData& data, const QByteArray& bytes, const QString& column) {
  data.labelNames.clear();
  if (isNpy(bytes)) {
    readNpyLabels(data, bytes);
  } else if (isIdx(bytes)) {
    data.labels = parseIdx(bytes);
  } else {
    data.setLabelTexts(parseLabelList(decodeText(bytes), column, data.count()));
  }
}

}  // namespace

void RawData::setLabelTexts(const QStringList& texts) {
  if (texts.contains(QString())) fail(Text::tr("Sample %1 has no label."), texts.indexOf(QString()));
  std::map<QString, QString> spellings;  // the first of each, so that "Cat" and "cat" are one class
  for (const QString& text : texts) spellings.emplace(text.toCaseFolded(), text);
  labelNames = spellings | std::views::values | std::ranges::to<QStringList>();
  labelNames.sort();
  labels = at::tensor(texts | std::views::transform([&](const QString& text) -> std::int64_t {
                        return std::ranges::lower_bound(labelNames, spellings.at(text.toCaseFolded())) -
                               labelNames.begin();
                      }) |
                      std::ranges::to<std::vector>());
}

DataFiles readDataFiles(const DataSource& source) {
  HashingReader reader;
  if (QFileInfo(source.path).isDir()) {
    RawData data = openImageFolder(source, reader);
    return {std::move(data), reader.hash()};
  }
  QString labelsFile = source.labelsPath;
  RawData data = aboutFile(source.path, [&] {
    RawData read = readSamples(source, reader, labelsFile);
    if (read.samples.defined() && (read.samples.dim() < 2 || read.samples.numel() == 0))
      fail(Text::tr("The file holds an array of shape %1, not a set of samples."),
           shapeText(read.samples.sizes()));
    return read;
  });
  aboutFile(labelsFile.isEmpty() ? source.path : labelsFile, [&] {
    if (!labelsFile.isEmpty()) readLabels(data, expanded(reader.read(labelsFile)), source.labelColumn);
    if (data.labels.defined()) data.labels = classNumbers(data.labels, data.count());
  });
  return {data, reader.hash()};
}

QStringList readClassNames(const QString& path) {
  const QString text = aboutFile(path, [&] { return decodeText(readFile(path)); });
  QStringList names;
  for (const QString& line : text.split(QRegularExpression("[\r\n]"))) {
    if (!line.trimmed().isEmpty()) names << line.trimmed();
  }
  return names;
}

QString classNamesBeside(const QString& path) {
  if (QString own = path + "/classes.txt"; QFileInfo::exists(own)) return own;
  const QDir folder = QFileInfo(path).dir();
  for (const char* name : {"batches.meta.txt", "fine_label_names.txt"}) {
    if (isCifarName(path) && folder.exists(name)) return folder.filePath(name);
  }
  return {};
}

}  // namespace seula
