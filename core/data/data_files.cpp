#include "core/data/data_files.h"

#include <QDir>
#include <QRegularExpression>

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

}  // namespace

DataFiles readDataFiles(const QString& path, const QString& labelsPath) {
  HashingReader reader;
  QString labelsFile = labelsPath;
  RawData data = aboutFile(path, [&] {
    const QByteArray bytes = reader.read(path);
    RawData read;
    if (isCifarName(path)) {  // it has no header to know it by
      read = parseCifar(bytes);
    } else if (isZip(bytes)) {
      read = parseNpz(bytes);
    } else if (const QByteArray plain = expanded(bytes); isIdx(plain)) {
      read.samples = parseIdx(plain);
    } else {
      fail(Text::tr(
          "This kind of data file is not supported. Seula reads IDX (plain or gzip), CIFAR .bin and .npz."));
    }
    if (read.samples.dim() < 2 || read.samples.numel() == 0) {
      fail(Text::tr("The file holds an array of shape %1, not a set of samples."),
           shapeText(read.samples.sizes()));
    }
    if (labelsFile.isEmpty() && !isCifarName(path) && !isZip(bytes)) labelsFile = usualLabelsPath(path);
    return read;
  });
  aboutFile(labelsFile.isEmpty() ? path : labelsFile, [&] {
    if (!labelsFile.isEmpty()) data.labels = parseIdx(expanded(reader.read(labelsFile)));
    if (data.labels.defined()) data.labels = classNumbers(data.labels, data.samples.size(0));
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
  const QDir folder = QFileInfo(path).dir();
  for (const char* name : {"batches.meta.txt", "fine_label_names.txt"}) {
    if (isCifarName(path) && folder.exists(name)) return folder.filePath(name);
  }
  return {};
}

}  // namespace seula
