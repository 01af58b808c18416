#include "core/studies/instructions/program_files.h"

#include "core/programs/forest.h"
#include "core/store/store.h"
#include "core/studies/instructions/instructions.h"
#include "core/studies/instructions/instructions_state.h"
#include "core/support/files.h"
#include "core/support/messages.h"

namespace seula {
namespace {

constexpr std::size_t leastExamples = 20;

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

QByteArray trainForest(const QString& database, std::span<const CampaignId> campaigns) {
  const Store store(database, Store::Mode::Existing);
  std::vector<Example> examples;
  std::vector<std::string> programs;
  for (const CampaignId id : campaigns) {
    if (store.record(id).kind != "instructions")
      fail(Text::tr("Campaign %1 is not of the kind instructions."), id);
    const auto state = parseState<InstructionsState>(store.checkpoint(id).state);
    const std::size_t before = examples.size();
    for (const auto& [row, measured] : std::views::zip(featuresOf(state.profile), state.measured)) {
      if (measured.trials() > 0) examples.push_back({row, measured.sdcRate()});
    }
    if (examples.size() == before)
      fail(Text::tr("Campaign %1 has measured no instruction; see study.site_trials."), id);
    programs.push_back(state.sourceHash);
  }
  if (examples.size() < leastExamples)
    fail(Text::tr("A forest needs %1 measured instructions at least, and these campaigns have %2."),
         leastExamples, examples.size());
  Forest forest = Forest::train(examples, 1);
  forest.programs = programs;
  return forest.toJson();
}

}  // namespace seula
