#pragma once

#include "ui/widgets/background.h"
#include "ui/workbench/jobs.h"

namespace seula {

/// Trials for the Inspector to list. Without a campaign, it shows the draft's model.
struct TrialRequest {
  ViewPointer campaign;
  TrialFilter filter;
  QString place;  // says in words what the filter chooses
};

/// What a lesson has a page do, as a user could.
struct Cue {
  struct Flip {
    std::optional<int> bit;  // of the first word, on the first sample
    bool searches = false;   // for a harmful one instead
  };

  CampaignId campaign = 0;  // for the page that shows it
  QString figure;           // whose tab to open
  std::optional<Threshold> threshold;
  std::vector<CampaignView> overlays;
  std::optional<Flip> probe;  // for the Inspector
};

/// When the files of the model and the data were last changed.
QList<QDateTime> inputsModified(const Settings& settings);

/// What the pages share: the database, the settings being drafted, the selection and the jobs. Pages talk to
/// each other only through it.
class Workbench : public QObject {
  Q_OBJECT

 public:
  explicit Workbench(const QString& database);
  ~Workbench() override;

  const Campaigns& campaigns() const { return campaigns_; }
  Jobs& jobs() { return jobs_; }
  /// Runs `work(campaigns)` off the window's thread, in the order of the calls, and then `done`.
  void withCampaigns(QObject* owner, auto work, auto done) {
    inBackground(
        &databaseThread_, owner, [work = std::move(work), campaigns = campaigns_] { return work(campaigns); },
        std::move(done));
  }

  void waitForDatabase() { databaseThread_.waitForDone(); }

  /// One set of values for all forms, so that a model is chosen once.
  const Settings& draft() const { return draft_; }
  void edit(const QString& key, const QVariant& value);
  /// The part of the draft that this kind of campaign knows.
  Settings settingsFor(const QString& kind) const;
  void setDraft(const Settings& settings);
  /// The same, and shows their page.
  void adopt(const Settings& settings);

  void run(const QString& kind);
  void runExample(const QString& campaignFile);
  void resume(const CampaignView& view);
  /// Shows a stored campaign's results on its page.
  void show(const ViewPointer& view);
  void inspect(const TrialRequest& request);
  void inspectExample(const QString& campaignFile);
  void showPage(const QString& page) { Q_EMIT pageRequested(page); }

  void give(const Cue& cue) { Q_EMIT cued(cue); }
  void beginLesson(std::size_t number) { Q_EMIT lessonRequested(number); }
  /// By kind, the campaign that its page shows.
  QMap<QString, CampaignId>& shown() { return shown_; }

  /// A model, a data set, a campaign file or a database, told apart by its ending. It starts nothing.
  void open(const QString& path);
  void askAndOpen(QWidget* parent);
  static QStringList recentFiles();

  const QString& selectedParameter() const { return selectedParameter_; }
  void selectParameter(const QString& name);

 Q_SIGNALS:
  void draftChanged();
  void databaseChanged();
  void recentFilesChanged();
  void parameterSelected(const QString& name);
  /// "start", "model", "inspector", "campaigns" or a kind of campaign.
  void pageRequested(const QString& page);
  void campaignShown(const seula::ViewPointer& view);
  void trialsRequested(const seula::TrialRequest& request);
  void cued(const seula::Cue& cue);
  void lessonRequested(std::size_t number);
  void openFailed(const QString& message);

 private:
  void openDatabase(const QString& path);
  void remember(const QString& path);

  Campaigns campaigns_;
  Settings draft_;
  Settings adopted_;  // from a file: its name and what it inherits would mislead on other settings
  QMap<QString, CampaignId> shown_;
  QString selectedParameter_;
  QThreadPool databaseThread_;
  Jobs jobs_;
};

}  // namespace seula
