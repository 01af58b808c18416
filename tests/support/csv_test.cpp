#include "core/support/csv.h"

#include "core/support/messages.h"
#include "tests/scratch.h"

namespace seula::test {

TEST_CASE("Text survives CSV, and never becomes a formula") {
  const Row texts{"=1+1", "a,b", "say \"so\"", "two\nlines", "-x", "<b>&'", "50%_x", "字"};
  const QString line = asText(csvLine(texts));
  CHECK(line.startsWith("'=1+1,\"a,b\","));
  const QStringList cells = parseCsv(line, ',').at(0).cells;
  CHECK(Row(cells.begin(), cells.end()) == texts);
}

TEST_CASE("Numbers in CSV are exact and ignore the locale") {
  QLocale::setDefault(QLocale::German);
  CHECK(csvLine(Row{std::int64_t{-1234567}, 0.1, 0.1F, 1e-9, {}}) == "-1234567,0.1,0.1,1e-09,\n");
  QLocale::setDefault(QLocale::c());
}

TEST_CASE("Rows keep their line numbers past empty ones") {
  const std::vector<CsvRow> rows = parseCsv("a;b\r\n\r\n;\r\n 1 ; \"2;3\" \r\n\"open", ';');
  REQUIRE(rows.size() == 3);
  CHECK(rows[1].line == 4);
  CHECK(rows[1].cells == QStringList{"1", "2;3"});
}

}  // namespace seula::test
