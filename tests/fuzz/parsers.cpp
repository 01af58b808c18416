#include "tests/fuzz/parsers.h"

#include <zip.h>

#include <QTemporaryDir>

#include "core/campaign/campaign_file.h"
#include "core/data/formats.h"
#include "core/graph/threads.h"
#include "core/import/model.h"
#include "core/programs/forest.h"
#include "core/studies/near_threshold/delay_file.h"
#include "core/studies/registry.h"
#include "core/studies/replay/fault_list.h"
#include "core/studies/shared/data_settings.h"
#include "core/support/files.h"
#include "core/support/messages.h"

namespace seula::test {
namespace {

QString saved(const QString& name, const QByteArray& bytes) {
  static const QTemporaryDir folder;
  QFile file(folder.filePath(name));
  if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size()) std::abort();
  return file.fileName();
}

/// Checksums would stop every mutation, so an archive is made here, from "name\ncontent" with this between
/// the files.
QString zipped(const QString& name, const QByteArray& bytes) {
  const QString path = saved(name, {});
  zip_t* archive = zip_open(qPrintable(path), ZIP_TRUNCATE, nullptr);
  const QStringList files = QString::fromLatin1(bytes).split("<<<<");
  std::vector<QByteArray> contents;
  for (const QString& file : files) {
    const QByteArray& content = contents.emplace_back(file.section('\n', 1).toLatin1());
    zip_source_t* source = zip_source_buffer(archive, content.constData(), content.size(), 0);
    const zip_int64_t index = zip_file_add(archive, qPrintable(file.section('\n', 0, 0)), source, 0);
    index < 0 ? zip_source_free(source)
              : static_cast<void>(zip_set_file_compression(archive, index, ZIP_CM_STORE, 0));
  }
  if (zip_close(archive) != 0) zip_discard(archive);
  return path;
}

void readData(const QString& path) {
  Dataset data({path});
  const Shape shape = data.naturalShape({});
  data.fitTo(shape, {});
  data.batch(0, 1);
}

const TargetMemory& exampleMemory() {
  static const TargetMemory memory(loadModel(":/examples/cnn.safetensors").graph, {}, {});
  return memory;
}

const std::map<QString, std::function<void(const QByteArray&)>> parsers{
    {"onnx", [](const QByteArray& bytes) { loadModel(saved("m.onnx", bytes)); }},
    {"safetensors", [](const QByteArray& bytes) { loadModel(saved("m.safetensors", bytes)); }},
    {"pt2", [](const QByteArray& bytes) { loadModel(zipped("m.pt2", bytes)); }},
    {"checkpoint", [](const QByteArray& bytes) { loadModel(zipped("m.pth", bytes)); }},
    {"arrays", [](const QByteArray& bytes) { readData(saved("data", bytes)); }},  // npy, npz, IDX and gzip
    {"cifar", [](const QByteArray& bytes) { parseCifar(bytes); }},
    {"table", [](const QByteArray& bytes) { readData(saved("data.csv", bytes)); }},
    {"labels",
     [](const QByteArray& bytes) { RawData().setLabelTexts(parseLabelList(decodeText(bytes), {}, 3)); }},
    {"faults", [](const QByteArray& bytes) { parseFaultList(decodeText(bytes), exampleMemory(), 100); }},
    {"forest", [](const QByteArray& bytes) { Forest::fromJson(bytes); }},
    {"delays",
     [](const QByteArray& bytes) {
       InputLedger ledger;
       readDelayTable(saved("delays.csv", bytes), ledger);
     }},
    {"campaign", [](const QByteArray& bytes) {
       checkedSettings(readCampaignFile(saved("c.toml", bytes), studyKinds()), studyKinds());
     }}};

}  // namespace

QString feed(const QString& parser, const QByteArray& bytes) {
  const auto& parse = parsers.at(parser);
  computeOnThisThread();
  try {
    parse(bytes);
  } catch (const std::exception& error) {
    return messageOf(error);
  }
  return {};
}

}  // namespace seula::test
