#include <QDir>
#include <QDirListing>
#include <QImageReader>
#include <QRegularExpression>

#include "core/data/formats.h"
#include "core/data/images.h"
#include "core/data/tables.h"
#include "core/support/messages.h"

namespace seula {
namespace {

struct Listing {
  QStringList images;  // relative to the folder
  QStringList labels;  // for each, or none
  std::int64_t skipped = 0;
};

bool isImage(const QFileInfo& file, const QString& relative) {
  static const QStringList endings{"jpg", "jpeg", "jfif", "png", "bmp", "gif",
                                   "tif", "tiff", "webp", "ppm", "pgm"};
  static const QRegularExpression hidden(R"((^|/)(\.|__MACOSX/))");
  if (!endings.contains(file.suffix(), Qt::CaseInsensitive) || hidden.match(relative).hasMatch())
    return false;
  QImageReader reader(file.filePath());
  reader.setDecideFormatFromContent(true);
  return endings.contains(QString::fromLatin1(reader.format()));
}

/// In the order of torchvision's ImageFolder: by folder, then by name.
Listing listImages(const QDir& folder) {
  using enum QDirListing::IteratorFlag;
  Listing listing;
  for (const auto& entry : QDirListing(
           folder.path(), FilesOnly | ResolveSymlinks | Recursive | IncludeHidden | FollowDirSymlinks)) {
    const QString relative = folder.relativeFilePath(entry.filePath());
    if (isImage(entry.fileInfo(), relative)) {
      listing.images << relative;
    } else {
      ++listing.skipped;
    }
  }
  if (listing.images.isEmpty())
    fail(Text::tr("The folder holds no images. Seula reads JPEG, PNG, BMP, GIF, TIFF, WebP and PPM."));
  std::ranges::sort(listing.images, {}, [](const QString& path) {
    return std::tuple(path.section('/', 0, 0), path.section('/', 0, -2), path);
  });
  return listing;
}

void labelBySubfolder(Listing& listing) {
  const auto isLoose = [](const QString& path) { return !path.contains('/'); };
  if (std::ranges::all_of(listing.images, isLoose)) return;
  listing.skipped += listing.images.removeIf(isLoose);
  for (const QString& path : listing.images) listing.labels << path.section('/', 0, 0);
}

void labelByTable(Listing& listing, const TextTable& table, const QString& labelColumn) {
  // A table may name an image by its path, by its name, or by its name without the ending.
  QMultiHash<QString, QString> byName;
  for (const QString& path : listing.images) {
    for (const QString& name : QSet{path, QFileInfo(path).fileName(), QFileInfo(path).completeBaseName()})
      byName.insert(composed(name).toCaseFolded(), path);
  }
  const auto imagesNamed = [&](QString cell) {
    return byName.values(QDir::cleanPath(cell.replace('\\', '/')).toCaseFolded());
  };
  const QStringList& last = table.rows().back().cells;
  qsizetype label = labelColumnOf(table, labelColumn);
  qsizetype file =
      table.columnNamed({"file", "filename", "file_name", "path", "filepath", "image", "image_id", "name"});
  if (file < 0)
    file =
        label == 0 || (last.size() > 1 && imagesNamed(last[0]).isEmpty() && !imagesNamed(last[1]).isEmpty())
            ? 1
            : 0;
  if (label < 0 && last.size() == 2) label = 1 - file;
  if (label < 0 || last.size() < 2)
    fail(
        Text::tr("The table needs a column of file names and one of labels. If it has more, name the labels' "
                 "in data.label_column."));

  Listing chosen;
  for (const CsvRow& row : table.rows()) {
    const QStringList images = imagesNamed(row.cells[file]);
    if (images.isEmpty() && &row == &table.rows().front() && !row.cells[file].contains('.'))
      continue;  // the header
    if (images.size() != 1)
      fail(Text::tr("Line %1: The folder has %2 images of the name \"%3\"."), row.line, images.size(),
           row.cells[file]);
    chosen.images << images.front();
    chosen.labels << row.cells[label];
  }
  if (chosen.images.isEmpty()) fail(Text::tr("The table has no rows below its header."));
  chosen.skipped =
      listing.skipped + listing.images.size() - QSet(chosen.images.begin(), chosen.images.end()).size();
  listing = chosen;
}

}  // namespace

RawData openImageFolder(const DataSource& source, HashingReader& reader) {
  const QDir folder(source.path);
  Listing listing = aboutFile(source.path, [&] { return listImages(folder); });
  RawData data;
  aboutFile(source.labelsPath.isEmpty() ? source.path : source.labelsPath, [&] {
    if (source.labelsPath.isEmpty()) {
      labelBySubfolder(listing);
    } else {
      labelByTable(listing, TextTable(decodeText(readFile(source.labelsPath))), source.labelColumn);
    }
    if (!listing.labels.isEmpty()) data.setLabelTexts(listing.labels);
  });
  // The table and a list of classes are no strays.
  for (const QString& own : {source.labelsPath, folder.filePath("classes.txt")})
    listing.skipped -= QFileInfo::exists(own) && !folder.relativeFilePath(own).startsWith("..") ? 1 : 0;
  data.skippedFiles = listing.skipped;

  for (const auto [sample, image] :
       listing.images.mid(0, source.limit.value_or(-1)) | std::views::enumerate) {
    aboutFile(folder.filePath(image), [&] { reader.read(folder.filePath(image)); });
    reader.add(listing.labels.value(sample).toUtf8());
  }
  data.streamed = {listing.images.size(),
                   [folder, images = listing.images](std::int64_t sample) {
                     return readImage(folder.path() + '/' + images[sample]);
                   },
                   true};
  return data;
}

}  // namespace seula
