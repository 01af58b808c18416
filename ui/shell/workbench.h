#pragma once

#include "ui/shell/jobs.h"
#include "ui/widgets/background.h"

namespace seula {

/// Trials for the Inspector to list. Without a campaign, it shows the draft's model.
struct TrialRequest {
  ViewPointer campaign;
  TrialFilter filter;
  QString place;  // says in words what the filter chooses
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

  /// One set of values for all forms, so that a model is chosen once.
  const Settings& draft() const { return draft_; }
  void edit(const QString& key, const QVariant& value);
  /// The part of the draft that this kind of campaign knows.
  Settings settingsFor(const QString& kind) const;
  /// Makes these settings the draft, and shows their page.
  void adopt(const Settings& settings);

  void run(const QString& kind);
  void runExample(const QString& campaignFile);
  void resume(const CampaignView& view);
  /// Shows a stored campaign's results on its page.
  void show(const ViewPointer& view);
  void inspect(const TrialRequest& request);
  void inspectExample(const QString& campaignFile);
  void showPage(const QString& page) { Q_EMIT pageRequested(page); }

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
  void openFailed(const QString& message);

 private:
  void openDatabase(const QString& path);
  void remember(const QString& path);

  Campaigns campaigns_;
  Settings draft_;
  QString adoptedName_;  // it came with a file, and would mislead on another kind or format
  QString selectedParameter_;
  QThreadPool databaseThread_;
  Jobs jobs_;
};

}  // namespace seula
