#include <QFile>

#include "core/campaign/campaigns.h"
#include "core/results/latex.h"
#include "core/store/store.h"
#include "core/support/files.h"
#include "core/support/language.h"
#include "core/support/messages.h"

namespace seula {

void Campaigns::writeTable(CampaignId id, const QString& table, const RowSink& sink,
                           std::optional<Threshold> threshold) const {
  const CampaignView shown = view(id);
  if (!shown.tableNames.contains(table))
    fail(Text::tr("Campaign %1 has no table \"%2\".%3"), id, table,
         suggestion(table, shown.tableNames + shown.productNames));
  const PlainWording plain;
  if (shown.results.table(table)) {
    const CampaignView plainly = view(id).with({threshold});
    const Table* small = plainly.results.table(table);
    sink(Row(small->columns.begin(), small->columns.end()));
    std::ranges::for_each(small->rows, sink);
    return;
  }
  const std::vector<LongTable>& tables = kindNamed(kinds_, shown.record.kind).longTables;
  const auto found = std::ranges::find(tables, table, &LongTable::name);
  const Store store(database_, Store::Mode::Existing);
  store.snapshot([&] { found->write({store, id, shown.settings, store.checkpoint(id).state}, sink); });
}

void Campaigns::save(CampaignId id, const QString& name, const QString& path,
                     const ExportChoice& choice) const {
  const CampaignView shown = view(id);
  const std::vector<Product>& products = kindNamed(kinds_, shown.record.kind).products;
  const auto product = std::ranges::find(products, name, &Product::name);
  if (product == products.end()) {
    const auto writeCsv = [&](QIODevice& file) {
      writeTable(
          id, name, [&](const Row& row) { file.write(QByteArray::fromStdString(csvLine(row))); },
          choice.threshold);
    };
    const auto writeLatex = [&](QIODevice& file) {
      Table table;
      writeTable(id, name, [&](const Row& row) { table.rows.push_back(row); }, choice.threshold);
      for (const Field& column : table.rows.front()) table.columns << std::get<QString>(column);
      table.rows.erase(table.rows.begin());
      file.write(latexOf(table));
    };
    aboutFile(path, [&] {
      path.endsWith(".tex", Qt::CaseInsensitive) ? writeFile(path, writeLatex) : writeFile(path, writeCsv);
    });
    return;
  }
  if (shown.record.status != Status::Finished)
    fail(Text::tr("Campaign %1 has not finished, so only its tables and figures can be exported."), id);
  const Store store(database_, Store::Mode::Existing);
  const QByteArray bytes = product->bytes({store, id, shown.settings, store.checkpoint(id).state}, choice);
  aboutFile(path, [&] { writeFile(path, bytes); });
  if (product->isExecutable) QFile::setPermissions(path, QFile::permissions(path) | QFile::ExeOwner);
}

}  // namespace seula
