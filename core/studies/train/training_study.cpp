#include "core/studies/train/training_study.h"

#include <QFileInfo>

#include "core/import/trained_model.h"
#include "core/store/store.h"
#include "core/support/files.h"
#include "core/support/messages.h"

namespace seula {
namespace {

// Attachments: the tensors as safetensors, and what the round that led to them measured.
constexpr const char* trainerName = "trainer";
constexpr const char* measuredName = "measured";

void checkOutput(const Settings& settings) {
  const QString path = settings.text("study.output");
  if (!path.endsWith(".safetensors")) fail(Text::tr("study.output must end in .safetensors."));
  if (!QFileInfo(QFileInfo(path).path()).isWritable())
    fail(Text::tr("%1: Its folder does not exist or cannot be written to."), path);
  if (QFileInfo(path).size() == 0) return;
  if (settings.text("study.architecture") == "fine-tune" &&
      QFileInfo(path) == QFileInfo(settings.text("model.path")))
    fail(Text::tr("%1: This is the model to start from. Choose another study.output."), path);
  try {
    if (trainedModel(parseSafetensors(readFile(path)))) return;
  } catch (const UserError&) {  // NOLINT(bugprone-empty-catch): then it is someone else's too
  }
  fail(Text::tr("%1: This file exists, and Seula did not train it. Choose another study.output."), path);
}

}  // namespace

TrainingStudy::TrainingStudy(const Settings& given, InputLedger& ledger)
    : settings(given), setup(given, given.text("study.architecture"), ledger) {
  checkOutput(settings);
  current.heldOut = setup.heldOut.numel();
}

void TrainingStudy::finish() {
  const QString path = settings.text("study.output");
  aboutFile(path, [&] { writeFile(path, trainedModelFile(setup.architecture, trained(), setup.trainedOn)); });
}

void TrainingStudy::restore(const std::string& state, const Store& store, CampaignId id) {
  StudyWithState::restore(state, store, id);
  store.visitAttachments(id, trainerName, [this](const Attachment& stored) {
    tensors = parseSafetensors(stored.bytes).tensors;
  });
}

Records TrainingStudy::recordsOf(const NamedTensors& reached, Measured measured) {
  if (!std::isfinite(measured.loss))
    fail(Text::tr("The loss is no longer finite. Lower study.learning_rate, or normalise the data."));
  return {.attachments = {{trainerName, 0, writeSafetensors({reached})},
                          {measuredName, 0, QByteArray::fromStdString(nlohmann::json(measured).dump())}}};
}

Measured TrainingStudy::take(const Records& records) {
  tensors = parseSafetensors(records.attachments[0].bytes).tensors;
  return parseState<Measured>(records.attachments[1].bytes.toStdString());
}

double TrainingStudy::accuracyOf(const Graph& graph, std::int64_t batchSize, std::stop_token stop) const {
  std::int64_t correct = 0;
  for (const at::Tensor& chosen : setup.heldOut.split(batchSize)) {
    if (stop.stop_requested()) break;
    const at::Tensor answers = run(graph, setup.data.batch(chosen).to(graph.device())).argmax(1).cpu();
    correct += answers.eq(setup.data.labels().index_select(0, chosen)).sum().item<std::int64_t>();
  }
  return static_cast<double>(correct) / static_cast<double>(setup.heldOut.numel());
}

}  // namespace seula
