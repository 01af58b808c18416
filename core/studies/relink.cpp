#include "core/studies/relink.h"

#include "core/campaign/campaign_file.h"
#include "core/store/store.h"
#include "core/studies/registry.h"
#include "core/studies/shared/data_settings.h"
#include "core/support/files.h"
#include "core/support/messages.h"

namespace seula {
namespace {

/// Files and folders with the ending of `lost`; those of its name come first.
QStringList candidatesFor(const QString& lost, const QStringList& places) {
  const QFileInfo old(lost);
  QFileInfoList found;
  for (const QString& place : places) {
    found << QFileInfo(place);
    if (found.back().isDir())
      found << QDir(place).entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot, QDir::Name);
  }
  std::ranges::stable_partition(found,
                                [&](const QFileInfo& each) { return each.fileName() == old.fileName(); });
  QStringList paths;
  for (const QFileInfo& each : found) {
    if (each.suffix() == old.suffix()) paths << QDir::cleanPath(each.absoluteFilePath());
  }
  return paths;
}

/// As a study would note it; empty if the file cannot be what the role asks for.
QString hashOf(const QString& role, const QString& path, const Settings& settings) try {
  if (role == "data") return openData(settings).hash();
  if (role == "model") {
    const Dataset data = openData(settings);
    return openModel(settings, &data).hash;
  }
  HashingReader reader;
  reader.skim(path);
  return reader.hash();
} catch (const std::exception&) {
  return {};
}

QString byName(const QString& path, const QStringList& places) {
  const QString found = candidatesFor(path, places).value(0);
  return !QFileInfo::exists(path) && QFileInfo(found).fileName() == QFileInfo(path).fileName() ? found : path;
}

/// Labels and sources are part of a hash, which is checked afterwards or on resuming. Class names have none.
void relinkByName(Settings& settings, const std::vector<Key>& keys, const QStringList& places) {
  for (const Key& key : keys) {
    const bool isOne = key.type == Key::Type::Path ||
                       (key.type == Key::Type::TextsOrPath && !settings.text(key.name).isEmpty());
    if (!settings.has(key.name) || key.name == "study.output") continue;
    if (isOne) settings.set(key.name, byName(settings.text(key.name), places));
    if (key.type != Key::Type::Paths) continue;
    QVariantList paths;
    for (const QString& path : settings.texts(key.name)) paths << byName(path, places);
    settings.set(key.name, paths);
  }
}

}  // namespace

void relink(const QString& database, CampaignId id, const QStringList& places) {
  for (const QString& place : places) {
    if (!QFileInfo::exists(place)) fail(Text::tr("%1: There is no such file."), place);
  }
  Store store(database, Store::Mode::Existing);
  const Store::Claim claim = store.claim(id);
  CampaignRecord record = store.record(id);
  const Settings before = parseSettings(record.settings, QDir::root(), studyKinds());
  Settings settings = before;
  relinkByName(settings, kindNamed(studyKinds(), record.kind).keys, places);

  std::ranges::stable_partition(
      record.inputs, [](const InputRecord& input) { return input.role == "data"; });  // a model may need them
  for (InputRecord& input : record.inputs) {
    if (input.role == "sources") input.path = settings.texts("study.sources").join("; ");
    if (input.role == "program") input.path = settings.texts("study.sources").value(0);
    const QString key = before.values().key(input.path);
    if (key.isEmpty() || input.role == "sources" || input.role == "program") continue;
    const QStringList candidates = QStringList{input.path} + candidatesFor(input.path, places);
    const auto found = std::ranges::find_if(candidates, [&](const QString& path) {
      settings.set(key, path);
      return hashOf(input.role, path, settings) == input.hash;
    });
    if (found == candidates.end())
      fail(Text::tr("Nothing there has the SHA-256 of %1, which starts with %2."), input.path,
           input.hash.left(12));
    input.path = *found;
  }
  record.settings = settingsText(settings);
  store.setInputs(record);
}

}  // namespace seula
