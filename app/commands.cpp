#include "app/commands.h"

#include <iostream>

#include "app/output.h"
#include "app/terminal.h"
#include "core/campaign/campaign_file.h"
#include "core/campaign/merge.h"
#include "core/documents/report.h"
#include "core/studies/instructions/forest_training.h"
#include "core/studies/registry.h"
#include "core/studies/relink.h"
#include "core/support/files.h"
#include "core/support/messages.h"
#include "ui/charts/figure_export.h"
#include "ui/documents/document_writer.h"

namespace seula {
namespace {

void complain(const QString& message) { std::cerr << "seula: " << message.toStdString() << '\n'; }

CampaignView runOrResume(const Request& request, const Campaigns& campaigns) {
  const InterruptWatch interrupt;
  ProgressLine line;
  const RunOptions options{
      .engine = request.engine,
      .onProgress = [&](const Progress& progress) { line.show(progress); },
      .onCautions = [](const QStringList& cautions) { std::ranges::for_each(cautions, complain); }};
  if (request.command == "resume") return campaigns.resume(request.id, options, interrupt.token());
  Settings settings = readCampaignFile(request.file, studyKinds());
  if (!request.shard.isEmpty()) settings.set("shard", request.shard);
  return campaigns.start(settings, options, interrupt.token());
}

ExitStatus conclude(const CampaignRecord& record) {
  if (record.status == Status::Finished) return Done;
  if (record.status == Status::Failed) {
    complain(record.error);
    return Failure;
  }
  complain(filled(Text::tr("Interrupted. What was done is stored; \"seula resume %1\" goes on."), record.id));
  return Interruption;
}

Sheet sheetOfTrial(const Request& request, const Campaigns& campaigns) {
  const Results results = inspectStored(campaigns, request.id, request.trial).results;
  const Figure* figure = results.figure(request.name);
  if (!figure) fail(Text::tr("Campaign %1 has no figure \"%2\".%3"), request.id, request.name, QString());
  return sheetOf(*figure, results.finding);
}

void saveFigure(const Request& request, const Campaigns& campaigns) {
  const bool ofTrial = inspectorFigures.contains(request.name);
  if (!ofTrial && (request.trial.faultSet || request.trial.sample))
    fail(Text::tr("--fault-set and --sample are for the figures of a trial: %1."),
         inspectorFigures.join(", "));
  FigureStyle style = campaigns.figureStyles(request.id).value(request.name);
  for (const auto& restyle : request.restyling) restyle(style);
  if (ofTrial && !(style.overlays.empty() && style.panels.empty()))
    fail(Text::tr("Nothing can be laid over the figure \"%1\"."), request.name);
  const Sheet sheet =
      ofTrial ? sheetOfTrial(request, campaigns) : sheetOf(campaigns, request.id, request.name, style);
  if (request.keepsStyle) const PaperSheet drawable(sheet, style);  // also if only its data are asked for
  exportSheet(sheet, style, request.output);
  if (request.keepsStyle) campaigns.setFigureStyle(request.id, request.name, style);
}

void save(Document document, const QString& path) {
  for ([[maybe_unused]] const double done : writeDocument(std::move(document), path)) {
  }
}

ExitStatus testSelf(const Request& request, Output& output) {
  if (request.draws()) checkDocumentPath(request.output);
  const SelfTest test(request.engine);
  if (request.draws()) save(test.document(), request.output);
  output.selfTest(test);
  return test.passes() ? Done : Failure;
}

void exportNamed(const Request& request, const Campaigns& campaigns, Output& output) {
  const bool isProduct = campaigns.view(request.id).productNames.contains(request.name);
  if (request.choice.threshold && request.name != "onnx")
    fail(Text::tr("--false-alarms and --threshold are for the export of a supervisor as onnx."));
  if (!request.choice.scheme.isEmpty() && (!isProduct || request.name == "onnx"))
    fail(Text::tr("--scheme is for the export of masks, of a tuned network, or of a hardened program."));
  if (isProduct && request.output.isEmpty())
    fail(Text::tr("Say with -o where to save the %1 file."), request.name);
  if (request.output.isEmpty()) {
    output.table([&](const RowSink& sink) { campaigns.writeTable(request.id, request.name, sink); });
    return;
  }
  campaigns.save(request.id, request.name, request.output, request.choice);
  output.savedFile(request.output);
}

ExitStatus dispatch(const Request& request, Output& output) {
  const Campaigns campaigns(request.database, studyKinds());
  if (request.command == "inspect") {
    Settings settings;
    settings.set("model.path", request.file);
    output.model(inspectModel(settings));
  } else if (request.command == "list") {
    output.campaigns(campaigns.list());
  } else if (request.command == "show") {
    output.campaign(campaigns.view(request.id));
  } else if (request.command == "export") {
    exportNamed(request, campaigns, output);
  } else if (request.command == "forest") {
    const QByteArray forest = trainForest(request.database, request.ids);
    aboutFile(request.output, [&] { writeFile(request.output, forest); });
    output.savedFile(request.output);
  } else if (request.command == "merge") {
    output.campaign(campaigns.view(mergeShards(request.files, request.database, studyKinds())));
  } else if (request.command == "submit") {
    output.submitted(submitToSlurm(readCampaignFile(request.file, studyKinds()),
                                   {QCoreApplication::applicationFilePath(), request.database, request.shards,
                                    request.engine, request.sbatchOptions},
                                   studyKinds()));
  } else if (request.command == "relink") {
    relink(request.database, request.id, request.files);
    output.campaign(campaigns.view(request.id));
  } else if (request.command == "report") {
    checkDocumentPath(request.output);
    save(reportOn(campaigns, request.ids), request.output);
    output.savedFile(request.output);
  } else if (request.command == "selftest") {
    return testSelf(request, output);
  } else if (request.command == "figure") {
    saveFigure(request, campaigns);
    output.savedFile(request.output);
  } else {
    const CampaignView view = runOrResume(request, campaigns);
    output.campaign(view);
    return conclude(view.record);
  }
  return Done;
}

}  // namespace

ExitStatus runCommand(const Request& request) {
  const std::unique_ptr<Output> output = request.json ? jsonOutput() : textOutput();
  try {
    const ExitStatus status = dispatch(request, *output);
    if (!std::cout.flush()) fail(Text::tr("The output could not be written."));
    return status;
  } catch (const std::exception& error) {
    complain(messageOf(error));
    output->error(messageOf(error));
    return Failure;
  }
}

}  // namespace seula
