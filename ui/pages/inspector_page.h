#pragma once

#include <QTimer>
#include <QWidget>

#include "core/studies/inspector/inspector.h"
#include "ui/workbench/workbench.h"

class QLabel;
class QTabWidget;

namespace seula {

class Notice;
class ProbePanel;
class ResultsView;
class TrialsPanel;

/// One trial up close: of the model in the form, or from the trials of a stored campaign.
class InspectorPage : public QWidget {
  Q_OBJECT

 public:
  explicit InspectorPage(Workbench& workbench);

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  /// What the inspector is opened on.
  struct Source {
    InspectorSource what;
    Status status = Status::Finished;  // of a campaign: a supervisor gives verdicts once it has finished
    QList<QDateTime> modified;         // of the form's files

    bool operator==(const Source&) const = default;
  };

  QLayout* buildSources();
  QLayout* buildResults();
  bool showsCampaign() const;
  Source wantedSource() const;
  void load();
  void adopt(const std::shared_ptr<const Inspector>& inspector);
  void followCue();
  void setProfiles(const ClassProfiles& profiles);
  void inspect();
  void findHarmfulFlip();

  Workbench& workbench_;
  QTabWidget* sources_;
  TrialsPanel* trials_;
  Notice* notice_;
  QLabel* finding_;
  QLabel* verdict_;
  QLabel* rarity_;
  ProbePanel* probe_;
  ResultsView* results_;
  std::optional<Source> loaded_;
  std::shared_ptr<const Inspector> inspector_;
  std::shared_ptr<const ClassProfiles> profiles_;
  std::optional<Cue::Flip> cued_;  // until the inspector is there
  std::uint32_t attempts_ = 0;
  QTimer loadDelay_;
  LatestTask loading_;
  LatestTask profiling_;
  LatestTask inspecting_;
  LatestTask searching_;
};

}  // namespace seula
