#include "ui/workbench/workbench.h"

#include <QSettings>

#include "core/campaign/campaign_file.h"
#include "core/studies/registry.h"
#include "ui/widgets/file_dialogs.h"

namespace seula {
namespace {

constexpr qsizetype mostRecentFiles = 8;
// Those that Seula cannot open are here too, to get the message about models.
const QStringList modelEndings{"onnx", "safetensors", "pt",          "pt2", "pth",   "th",
                               "ckpt", "ts",          "torchscript", "h5",  "keras", "tflite"};
const QStringList databaseEndings{"db", "sqlite", "sqlite3"};

}  // namespace

QList<QDateTime> inputsModified(const Settings& settings) {
  return {QFileInfo(settings.text("model.path")).lastModified(),
          QFileInfo(settings.text("data.path")).lastModified()};
}

Workbench::Workbench(const QString& database) : campaigns_(database, studyKinds()) {
  databaseThread_.setMaxThreadCount(1);
  for (const auto& [key, value] : QSettings().value("draft").toMap().asKeyValueRange())
    draft_.set(key, value);
  // Another press of Run must not replace the network that was just trained.
  connect(&jobs_, &Jobs::updated, this, [this](const ViewPointer& view) {
    if (view->settings.text("study.output") == draft_.text("study.output")) edit("study.output", {});
  });
}

Workbench::~Workbench() { QSettings().setValue("draft", draft_.values()); }

void Workbench::edit(const QString& key, const QVariant& value) {
  const Settings before = draft_;
  draft_.set(key, value);
  if (draft_ == before) return;
  // What described the earlier file would be wrong for this one, and could go unnoticed.
  if (key == "model.path" || key == "study.sources" ||
      (key == "faults.format" && draft_.text("name") == adopted_.text("name")))
    draft_.set("name", {});
  if (key == "model.path") {
    draft_.set("model.input", {});
    for (const char* stale :
         {"study.supervisor", "study.campaign", "study.protection", "study.masks", "protection.masks"})
      draft_.set(stale, {});
  }
  if (key == "data.path") {
    draft_.set("data.labels", {});
    draft_.set("data.label_column", {});
  }
  Q_EMIT draftChanged();
}

Settings Workbench::settingsFor(const QString& kind) const {
  Settings settings;
  const bool isAsAdopted =
      adopted_.text("kind") == kind && adopted_.text("study.campaign") == draft_.text("study.campaign");
  for (const Key& key : keysOf(kindNamed(studyKinds(), kind))) {
    if (key.isInherited) {
      if (isAsAdopted) settings.set(key.name, adopted_.values().value(key.name));
      continue;
    }
    // A list of choices always shows one, which is then what holds.
    settings.set(key.name, draft_.values().value(
                               key.name, key.fallbackOtherwise.isValid() ? key.fallback : QVariant()));
  }
  settings.set("kind", kind);
  settings.set("shard", {});  // no form shows it
  if (draft_.text("kind") != kind && draft_.text("name") == adopted_.text("name")) settings.set("name", {});
  if (!settings.has("name") && settings.has("study.campaign"))
    settings.set("name", filled(tr("Safety of campaign %1"), settings.text("study.campaign")));
  if (!settings.has("name")) {
    const QString file =
        QFileInfo(settings.texts("study.sources")
                      .value(0, settings.text(settings.has("model.path") ? "model.path" : "study.output")))
            .completeBaseName();
    settings.set("name", filled("%1 %2 %3", file, settings.text("faults.format"), kind).simplified());
  }
  return settings;
}

void Workbench::setDraft(const Settings& settings) {
  draft_ = adopted_ = settings;
  Q_EMIT draftChanged();
}

void Workbench::adopt(const Settings& settings) {
  setDraft(settings);
  showPage(settings.text("kind"));
}

void Workbench::run(const QString& kind) { jobs_.add({campaigns_, settingsFor(kind)}); }

void Workbench::runExample(const QString& campaignFile) {
  adopt(readCampaignFile(campaignFile, studyKinds()));
  run(draft_.text("kind"));
}

void Workbench::resume(const CampaignView& view) {
  Settings settings = view.settings;
  settings.set("name", view.record.name);
  jobs_.add({campaigns_, settings, view.record.id});
}

void Workbench::show(const ViewPointer& view) {
  Q_EMIT campaignShown(view);
  showPage(view->record.kind);
}

void Workbench::inspect(const TrialRequest& request) {
  Q_EMIT trialsRequested(request);
  showPage("inspector");
}

void Workbench::inspectExample(const QString& campaignFile) {
  draft_ = readCampaignFile(campaignFile, studyKinds());
  draft_.set("name", {});
  Q_EMIT draftChanged();
  inspect({});
}

void Workbench::open(const QString& path) {
  const QFileInfo file(path);
  const QString ending = file.isDir() ? QString() : file.suffix().toLower();
  try {
    if (!file.exists()) fail(tr("%1: There is no such file."), path);
    if (databaseEndings.contains(ending)) {
      openDatabase(file.absoluteFilePath());
    } else if (ending == "toml") {
      adopt(readCampaignFile(path, studyKinds()));
    } else if (ending == "c" || ending == "ll" || ending == "bc") {
      edit("study.sources", QVariantList{file.absoluteFilePath()});
      showPage("instructions");
    } else {
      edit(modelEndings.contains(ending) ? "model.path" : "data.path", file.absoluteFilePath());
      Q_EMIT draftChanged();  // the same path may hold a new file
      showPage("model");
    }
    remember(file.absoluteFilePath());
  } catch (const std::exception& error) {
    Q_EMIT openFailed(messageOf(error));
  }
}

void Workbench::askAndOpen(QWidget* parent) {
  askWhatToOpen(parent, tr("Open a model, data, a campaign file or a database"),
                [this](const QString& path) { open(path); });
}

void Workbench::openDatabase(const QString& path) {
  if (jobs_.state() != Jobs::State::Idle)
    fail(tr("Let the running campaign finish, or cancel it, before opening another database."));
  campaigns_ = Campaigns(path, studyKinds());
  shown_.clear();
  Q_EMIT databaseChanged();
  // Their numbers are those of the other database.
  for (const char* key : {"study.supervisor", "study.campaign", "study.protection"}) edit(key, {});
  showPage("campaigns");
}

QStringList Workbench::recentFiles() { return QSettings().value("recent").toStringList(); }

void Workbench::remember(const QString& path) {
  QStringList files = recentFiles();
  files.removeAll(path);
  files.prepend(path);
  QSettings().setValue("recent", files.mid(0, mostRecentFiles));
  Q_EMIT recentFilesChanged();
}

void Workbench::selectParameter(const QString& name) {
  if (name == selectedParameter_) return;
  selectedParameter_ = name;
  Q_EMIT parameterSelected(name);
}

}  // namespace seula
