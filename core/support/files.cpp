#include "core/support/files.h"

#include <openssl/evp.h>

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

HashingReader::HashingReader() : digest_(EVP_MD_CTX_new(), EVP_MD_CTX_free) {
  if (EVP_DigestInit_ex(digest_.get(), EVP_sha256(), nullptr) != 1)
    fail(Text::tr("OpenSSL offers no SHA-256."));
}

QByteArray HashingReader::read(const QString& path) {
  QByteArray bytes = readFile(path);
  EVP_DigestUpdate(digest_.get(), bytes.constData(), bytes.size());
  return bytes;
}

QString HashingReader::hash() {
  QByteArray sum(EVP_MD_get_size(EVP_sha256()), 0);
  EVP_DigestFinal_ex(digest_.get(), reinterpret_cast<unsigned char*>(sum.data()), nullptr);
  return QString::fromLatin1(sum.toHex());
}

}  // namespace seula
