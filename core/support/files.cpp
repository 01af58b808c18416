#include "core/support/files.h"

#include <openssl/evp.h>

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
#include <QTextStream>

#include "core/graph/memory.h"
#include "core/support/messages.h"

namespace seula {

QByteArray readPart(const QString& path, qint64 offset, qint64 count) {
  const QFileInfo info(path);
  if (!info.exists()) fail(Text::tr("No such file. It does not exist, or it was moved."));
  if (!info.isFile()) fail(Text::tr("This is a folder or a device, not a file."));
  QFile file(path);
  QByteArray bytes = file.open(QIODevice::ReadOnly) && file.seek(offset) ? file.read(count) : QByteArray();
  if (file.error() != QFile::NoError) fail(Text::tr("The file cannot be read: %1."), file.errorString());
  return bytes;
}

QByteArray readFile(const QString& path) {
  requireMemory(2 * static_cast<double>(QFileInfo(path).size()));  // something is made from it
  QByteArray bytes = readPart(path, 0, QFileInfo(path).size());
  if (bytes.isEmpty()) fail(Text::tr("The file is empty."));
  return bytes;
}

QString decodeText(const QByteArray& bytes) {
  requireMemory(24 * static_cast<double>(bytes.size()));  // once it is cut into cells
  return QTextStream(bytes).readAll();
}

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

HashingReader::HashingReader() : digest_(EVP_MD_CTX_new(), EVP_MD_CTX_free) {
  if (EVP_DigestInit_ex(digest_.get(), EVP_sha256(), nullptr) != 1)
    fail(Text::tr("OpenSSL offers no SHA-256."));
}

QByteArray HashingReader::read(const QString& path) {
  QByteArray bytes = readFile(path);
  add(bytes);
  return bytes;
}

void HashingReader::skim(const QString& path) {
  constexpr qint64 piece = 16 << 20;
  for (qint64 offset = 0; offset < QFileInfo(path).size(); offset += piece)
    add(readPart(path, offset, piece));
}

void HashingReader::add(QByteArrayView bytes) { EVP_DigestUpdate(digest_.get(), bytes.data(), bytes.size()); }

QString HashingReader::hash() {
  QByteArray sum(EVP_MD_get_size(EVP_sha256()), 0);
  EVP_DigestFinal_ex(digest_.get(), reinterpret_cast<unsigned char*>(sum.data()), nullptr);
  return QString::fromLatin1(sum.toHex());
}

}  // namespace seula
