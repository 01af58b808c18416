#include "core/studies/instructions/program_files.h"

#include "core/programs/forest.h"
#include "core/store/store.h"
#include "core/studies/instructions/instructions_state.h"
#include "core/support/files.h"
#include "core/support/messages.h"

namespace seula {
namespace {

QByteArray hardenedProgram(const StoredCampaign& campaign, const ExportChoice& choice) {
  const auto state = parseState<InstructionsState>(campaign.state);
  if (!state.leading())
    fail(Text::tr("This campaign has protected nothing. It needs study.methods and study.budgets."));
  QStringList names;
  for (const Variant& variant : state.variants) names << variant.name();
  const QString wanted = choice.scheme.isEmpty() ? state.leading()->name() : choice.scheme;
  if (!names.contains(wanted))
    fail(Text::tr("There is no plan \"%1\".%2"), wanted, suggestion(wanted, names));
  QByteArray program;
  campaign.store.visitAttachments(campaign.id, programAttachment,
                                  [&](const Attachment& stored) { program = stored.bytes; });
  return hardened(program, state.variants[names.indexOf(wanted)].plan);
}

QByteArray hardenedExecutable(const StoredCampaign& campaign, const ExportChoice& choice) {
  const Workshop workshop;
  buildExecutable(workshop, hardenedProgram(campaign, choice), Build::Standalone);
  return readFile(QDir(workshop.folder()).filePath(executableName));
}

void writeFeatures(const StoredCampaign& campaign, const RowSink& sink) {
  const auto state = parseState<InstructionsState>(campaign.state);
  const QStringList columns = QStringList{"instruction", "measured"} + featureNames();
  sink(Row(columns.begin(), columns.end()));
  const std::vector<FeatureRow> rows = featuresOf(state.profile);
  for (int number = 0; number < state.profile.size(); ++number) {
    if (!state.profile.isSite(number)) continue;
    Row row{std::int64_t{number}, numberField(state.measured[number].sdcRate())};
    row.append_range(rows[number]);
    sink(row);
  }
}

}  // namespace

std::vector<Product> programFiles() {
  return {{"ll", hardenedProgram}, {.name = "elf", .bytes = hardenedExecutable, .isExecutable = true}};
}

LongTable featureTable() { return {"features", writeFeatures}; }

}  // namespace seula
