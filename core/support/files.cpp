#include "core/support/files.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
#include <QTextStream>

#include "core/support/messages.h"

namespace seula {

QByteArray readFile(const QString& path) {
  const QFileInfo info(path);
  if (!info.exists()) fail(Text::tr("No such file. It does not exist, or it was moved."));
  if (!info.isFile()) fail(Text::tr("This is a folder or a device, not a file."));
  QFile file(path);
  QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
  if (file.error() != QFile::NoError) fail(Text::tr("The file cannot be read: %1."), file.errorString());
  if (bytes.isEmpty()) fail(Text::tr("The file is empty."));
  return bytes;
}

QString decodeText(const QByteArray& bytes) { return QTextStream(bytes).readAll(); }

void writeFile(const QString& path, QByteArrayView bytes) {
  writeFile(path, [bytes](QIODevice& file) { file.write(bytes.data(), bytes.size()); });
}

void writeFile(const QString& path, const std::function<void(QIODevice&)>& write) {
  QSaveFile file(path);
  if (file.open(QIODevice::WriteOnly)) {
    write(file);
    if (file.commit()) return;  // it remembers a failed write
  }
  fail(Text::tr("The file cannot be written: %1."), file.errorString());
}

QByteArray HashingReader::read(const QString& path) {
  QByteArray bytes = readFile(path);
  hash_.addData(bytes);
  return bytes;
}

}  // namespace seula
