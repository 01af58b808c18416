#include <QDir>

#include "core/support/files.h"
#include "tests/fuzz/parsers.h"
#include "tests/scratch.h"

namespace seula::test {

TEST_CASE("Inputs that once crashed a parser are refused with a message") {
  const QFileInfoList files = QDir(SEULA_SOURCE "/tests/fuzz/crashes").entryInfoList(QDir::Files);
  REQUIRE_FALSE(files.isEmpty());
  for (const QFileInfo& file : files) {
    CAPTURE(file.fileName());
    CHECK_FALSE(feed(file.fileName().section('-', 0, 0), readFile(file.filePath())).isEmpty());
  }
}

}  // namespace seula::test
