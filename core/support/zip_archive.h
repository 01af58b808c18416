#pragma once

#include <QByteArray>
#include <QStringList>
#include <memory>

struct zip;

namespace seula {

bool isZip(const QByteArray& bytes);

/// A zip file in memory. Errors are UserErrors without the path.
class ZipArchive {
 public:
  explicit ZipArchive(QByteArray bytes);

  const QStringList& names() const { return names_; }
  QByteArray read(const QString& name) const;

 private:
  QByteArray bytes_;
  std::shared_ptr<zip> archive_;
  QStringList names_;
};

}  // namespace seula
