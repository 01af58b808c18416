#include "tests/scratch.h"

#include "core/campaign/campaign_file.h"
#include "core/studies/registry.h"
#include "core/support/files.h"
#include "core/support/messages.h"

namespace seula::test {

Scratch::Scratch() : folder_(QDir::temp().filePath("seula 试验 ä XXXXXX")) {}

QString Scratch::write(const QString& name, const QByteArray& bytes) const {
  writeFile(path(name), bytes);
  return path(name);
}

void Scratch::copyExamples() const {
  for (const QFileInfo& file : QDir(":/examples").entryInfoList())
    write(file.fileName(), readFile(file.filePath()));
}

QStringList Scratch::copyEveryKind() const {
  QStringList files;
  for (const QFileInfo& file : QDir(SEULA_SOURCE "/tests/campaigns").entryInfoList(QDir::Files, QDir::Name))
    files << write(file.fileName(), readFile(file.filePath()));
  return files.filter(".toml");
}

Campaigns Scratch::campaigns() const { return {path("campaigns.db"), studyKinds()}; }

QString Scratch::exported(CampaignId id, const QString& table) const {
  std::string text;
  campaigns().writeTable(id, table, [&](const Row& row) { text += csvLine(row); });
  return asText(text);
}

QByteArray exampleFile(const QString& kind, const QString& more, const QString& folder,
                       const QString& network) {
  const QString model =
      kind == "train" ? QString() : filled("[model]\npath = '%1/%2.safetensors'\n", folder, network);
  return filled("kind = '%1'\n%2[data]\npath = '%3/fashion-images-idx3-ubyte.gz'\n%4\n", kind, model, folder,
                more)
      .toUtf8();
}

Settings settingsOf(const QByteArray& file) {
  return parseSettings(decodeText(file), QDir("/folder"), studyKinds());
}

QString errorOf(const std::function<void()>& action) {
  try {
    action();
  } catch (const std::exception& error) {
    return messageOf(error);
  }
  return {};
}

}  // namespace seula::test
