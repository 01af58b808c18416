#include "core/campaign/slurm.h"

#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>

#include "core/campaign/campaign_file.h"
#include "core/campaign/campaigns.h"
#include "core/campaign/shard.h"
#include "core/campaign/study.h"
#include "core/store/store.h"
#include "core/support/files.h"
#include "core/support/messages.h"

namespace seula {
namespace {

// Each shard has a database of its own, since SQLite cannot share one among machines. A shard that Slurm
// starts again goes on where it was.
constexpr const char* shardScript = R"(#!/bin/sh
#SBATCH --job-name=seula --array=0-%1 --open-mode=append --requeue %2
exec >>"shard-$SLURM_ARRAY_TASK_ID.log" 2>&1
seula=%3
set -- --db "shard-$SLURM_ARRAY_TASK_ID.db" %4
if "$seula" show 1 "$1" "$2" >/dev/null 2>&1; then exec "$seula" resume 1 "$@"; fi
exec "$seula" run campaign.toml --shard "$SLURM_ARRAY_TASK_ID/%5" --engine %6 "$@"
)";
constexpr const char* mergeScript = R"(#!/bin/sh
#SBATCH --job-name=seula-merge --open-mode=append --output=%1
[ -e merged ] || { %2 merge shard-*.db --db %3 >>merge.log 2>&1 && : >merged; }
)";

QString shellWord(const QString& path) {
  return '\'' + QFileInfo(path).absoluteFilePath().replace('\'', R"('\'')") + '\'';
}

void checkCampaign(const Settings& settings, const QString& database, StudyKinds kinds) {
  checkShardable(settings, kinds);
  const StudyKind& kind = kindNamed(kinds, settings.text("kind"));
  for (const Key& key : kind.keys) {
    if (!key.campaignKinds.isEmpty() && settings.has(key.name)) {
      fail(Text::tr(
               "%1 names a stored campaign, which the shards' own databases would lack. Give each shard a "
               "copy of the database, and use \"seula run --shard\"."),
           key.name);
    }
  }
  InputLedger ledger(database);
  kind.prepare(settings, defaultEngineOptions(), ledger);  // rather than fail in every shard, after the queue
}

void writeScripts(const QDir& folder, const SlurmRequest& request) {
  const EngineOptions& engine = request.engine;
  // Slurm adds to a log why it ended the job, but it takes these signs in the folder's path for patterns.
  const auto slurmLog = [&](const char* name) {
    return folder.absolutePath().contains('%') || folder.absolutePath().contains('\\') ? "/dev/null" : name;
  };
  const QString resources = filled("--output=%1 --cpus-per-task=%2%3", slurmLog("shard-%a.log"),
                                   engine.threads, engine.device == "cpu" ? "" : " --gres=gpu:1");
  const QString options =
      filled("--threads %1 --memory %2 --device %3", engine.threads, engine.memoryBytes >> 20, engine.device);
  writeFile(folder.filePath("shard.sh"),
            filled(shardScript, request.shards - 1, resources, shellWord(request.program), options,
                   request.shards, engineName(engine.kind))
                .toUtf8());
  writeFile(folder.filePath("merge.sh"), filled(mergeScript, slurmLog("merge.log"),
                                                shellWord(request.program), shellWord(request.database))
                                             .toUtf8());
}

/// The job's number, and after a semicolon its cluster's name, if there are several.
QString queued(const QString& sbatch, const QString& folder, const QStringList& arguments) {
  QProcess process;
  process.setWorkingDirectory(folder);
  QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
  for (const char* name : {"SBATCH_WAIT", "SBATCH_ARRAY_INX"})
    environment.remove(name);  // they outrank a script
  process.setProcessEnvironment(environment);
  process.start(sbatch, arguments.first(arguments.size() - 1) +
                            QStringList{"--parsable", "--chdir=" + folder, arguments.back()});
  process.closeWriteChannel();
  const bool hasRun =
      process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0;
  const QString job = QString::fromUtf8(process.readAllStandardOutput()).trimmed();
  if (!hasRun || job.section(';', 0, 0).toLongLong() == 0)
    fail(Text::tr("Slurm did not take %1: %2"), arguments.back(),
         QString::fromUtf8(process.readAllStandardError()).trimmed());
  return job;
}

}  // namespace

SlurmJobs submitToSlurm(const Settings& settings, const SlurmRequest& request, StudyKinds kinds) {
  const QString sbatch = QStandardPaths::findExecutable("sbatch");
  if (sbatch.isEmpty())
    fail(
        Text::tr("Slurm's sbatch is not on the PATH. Without Slurm, use \"seula run --shard I/N\" and "
                 "\"seula merge\"."));
  // It would reach the merge too, which would then store the campaign many times.
  if (!request.sbatchOptions.filter(QRegularExpression("^(-a|--ar)")).isEmpty())
    fail(
        Text::tr("Seula sets the array itself. To limit how many shards run at once, use \"scontrol update "
                 "JobId=JOB ArrayTaskThrottle=N\" afterwards."));
  if (!request.sbatchOptions.filter(QRegularExpression("^(-W|--wait$)")).isEmpty())
    fail(Text::tr(
        "sbatch must not wait, since the merge is queued after the shards. Wait for the merge job instead."));
  checkCampaign(settings, request.database, kinds);
  const Store target(request.database,
                     Store::Mode::CreateIfMissing);  // the merge must not be the first to fail on it

  const QFileInfo database(request.database);
  QTemporaryDir folder(database.absoluteDir().filePath(database.completeBaseName() + "-shards-XXXXXX"));
  if (!folder.isValid()) fail(Text::tr("%1: %2"), database.absolutePath(), folder.errorString());
  aboutFile(folder.path(), [&] {
    writeFile(folder.filePath("campaign.toml"), settingsText(settings).toUtf8());
    writeScripts(folder.path(), request);
  });
  const QString array = queued(sbatch, folder.path(), request.sbatchOptions + QStringList{"shard.sh"});
  SlurmJobs jobs{folder.path(), array.section(';', 0, 0)};
  QStringList after{"--dependency=afterany:" + jobs.array, "merge.sh"};
  if (array.contains(';')) after.prepend("--clusters=" + array.section(';', 1));
  folder.setAutoRemove(false);
  try {
    // After any ending, so that the merge names the shards that failed and does not wait for ever.
    jobs.merge = queued(sbatch, jobs.folder, request.sbatchOptions + after).section(';', 0, 0);
  } catch (const UserError& error) {
    fail(Text::tr("%1\nThe shards run as job %2. When they are done, run merge.sh in %3."), messageOf(error),
         jobs.array, jobs.folder);
  }
  return jobs;
}

}  // namespace seula
