#pragma once

#include <stop_token>

#include "core/campaign/study_kind.h"
#include "core/results/figure_style.h"

namespace seula {

/// A campaign as it stands at one moment.
struct CampaignView {
  CampaignRecord record;
  Settings settings;
  Results results;
  QStringList tableNames;  // of those in the results and of the long ones
  QStringList productNames;
  bool hasTrials = false;

  /// With its results at the chosen threshold or with the chosen masks, if they have any.
  CampaignView with(const ExportChoice& choice) const;
};

struct Progress {
  CampaignId id = 0;
  double fraction = 0;
  std::optional<double> secondsLeft;
  std::shared_ptr<const CampaignView> view;  // only if RunOptions::liveResults
};

/// All of the machine's threads, and a block of 96 MiB for each but at least 1 GiB, within a quarter of the
/// memory.
EngineOptions defaultEngineOptions();
/// Throws if this build or this machine lacks it.
void checkDevice(const std::string& name);
/// "fast" or "reference".
QString engineName(EngineKind kind);

struct RunOptions {
  EngineOptions engine = defaultEngineOptions();
  bool liveResults = false;
  std::function<void(const Progress&)> onProgress;  // on the calling thread, a few times a second
  std::function<void(const QStringList&)>
      onCautions;  // before a new campaign runs; they also become its notes
};

/// The campaigns of one database: what the window and the command line do with them. Each call opens its own
/// connection, so any thread may make it.
class Campaigns {
 public:
  Campaigns(QString database, StudyKinds kinds) : database_(std::move(database)), kinds_(kinds) {}

  const QString& database() const { return database_; }

  /// Bad settings or inputs throw, and leave the database untouched. After that the campaign is stored, with
  /// all that it completed, and its status says whether it finished, was cancelled or failed.
  CampaignView start(const Settings& settings, const RunOptions& options, std::stop_token stop = {}) const;
  /// Goes on with the engine that the campaign began with. Throws if an input has changed.
  CampaignView resume(CampaignId id, RunOptions options, std::stop_token stop = {}) const;

  /// Empty if the database does not exist yet.
  std::vector<CampaignRecord> list() const;
  CampaignView view(CampaignId id) const;
  /// The first row names the columns. It is the same in every language.
  void writeTable(CampaignId id, const QString& table, const RowSink& sink,
                  std::optional<Threshold> threshold = {}) const;
  /// Writes a table as CSV, or as LaTeX if the path ends in .tex, or a product.
  void save(CampaignId id, const QString& name, const QString& path, const ExportChoice& choice = {}) const;
  /// Throws for a kind that stores no trials.
  std::unique_ptr<TrialReader> trialReader(CampaignId id) const;

  /// By figure, less the overlays and panels that are gone. A new campaign starts with those of
  /// the last one of its kind and name.
  QMap<QString, FigureStyle> figureStyles(CampaignId id) const;
  void setFigureStyle(CampaignId id, const QString& figure, const FigureStyle& style) const;

  void rename(CampaignId id, const QString& name) const;
  void setNotes(CampaignId id, const QString& notes) const;
  void remove(CampaignId id) const;

 private:
  CampaignView viewOf(const CampaignRecord& record, const std::string& state) const;

  QString database_;
  StudyKinds kinds_;
};

}  // namespace seula
