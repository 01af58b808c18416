#pragma once

#include <QByteArray>
#include <QIODevice>
#include <QString>
#include <functional>
#include <memory>

struct evp_md_ctx_st;

namespace seula {

/// These throw UserError with the reason, but without the path: see aboutFile().
QByteArray readFile(const QString& path);
/// Fewer bytes at the end of the file.
QByteArray readPart(const QString& path, qint64 offset, qint64 count);
QString decodeText(const QByteArray& bytes);
/// Replaces the file in one step, or leaves it as it was.
void writeFile(const QString& path, QByteArrayView bytes);
void writeFile(const QString& path, const std::function<void(QIODevice&)>& write);

/// Reads the files of one input and hashes the very bytes that it hands out. The hash is the SHA-256 of the
/// files joined in the order of reading, so sha256sum can check it.
class HashingReader {
 public:
  HashingReader();

  QByteArray read(const QString& path);
  /// For a file that may be larger than the memory.
  void skim(const QString& path);
  /// Something else that the input depends on.
  void add(QByteArrayView bytes);
  /// Call it once, after the last file.
  QString hash();

 private:
  std::shared_ptr<evp_md_ctx_st> digest_;  // OpenSSL's, which is several times as fast as Qt's
};

}  // namespace seula
