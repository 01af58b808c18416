#pragma once

#include <QTableView>

#include "core/campaign/trial_list.h"

namespace seula {

class TrialModel;

/// A TrialList of any length. Only the rows around those on the screen are read, off the window's thread.
class TrialTable : public QTableView {
  Q_OBJECT

 public:
  /// The rows' height in pixels has to fit an int.
  static constexpr std::int64_t mostRows = 40'000'000;

  TrialTable();

  /// Null for none. Selects the list's most telling trial.
  void setList(const std::shared_ptr<const TrialList>& list);

 Q_SIGNALS:
  void trialChosen(std::int64_t position);
  void failed(const QString& message);

 private:
  TrialModel* model_;
};

}  // namespace seula
