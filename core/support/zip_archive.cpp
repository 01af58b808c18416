#include "core/support/zip_archive.h"

#include <zip.h>

#include "core/graph/memory.h"
#include "core/support/messages.h"

namespace seula {
namespace {

[[noreturn]] void failAsDamaged() { fail(Text::tr("The file is a truncated or damaged zip archive.")); }

}  // namespace

bool isZip(const QByteArray& bytes) { return bytes.startsWith("PK\x03\x04"); }

ZipArchive::ZipArchive(QByteArray bytes) : bytes_(std::move(bytes)) {
  zip_source_t* source = zip_source_buffer_create(bytes_.constData(), bytes_.size(), 0, nullptr);
  archive_.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr), zip_discard);
  if (!archive_) {
    zip_source_free(source);
    failAsDamaged();
  }
  double expanded = 0;
  for (zip_int64_t index = 0; index < zip_get_num_entries(archive_.get(), 0); ++index) {
    zip_stat_t entry;
    if (zip_stat_index(archive_.get(), index, 0, &entry) != 0) failAsDamaged();
    names_ << asText(entry.name);
    expanded += static_cast<double>(entry.size);
  }
  requireMemory(3 * expanded);
}

QByteArray ZipArchive::read(const QString& name) const {
  zip_stat_t entry;
  if (zip_stat_index(archive_.get(), names_.indexOf(name), 0, &entry) != 0)
    fail(Text::tr("The archive is damaged: it lacks %1."), name);
  const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
      zip_fopen_index(archive_.get(), entry.index, 0), zip_fclose);
  QByteArray bytes(entry.size, Qt::Uninitialized);
  char beyond = 0;  // libzip verifies the checksum on reaching the end
  if (!file || zip_fread(file.get(), bytes.data(), bytes.size()) != bytes.size() ||
      zip_fread(file.get(), &beyond, 1) != 0)
    failAsDamaged();
  return bytes;
}

}  // namespace seula
