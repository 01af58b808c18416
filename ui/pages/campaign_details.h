#pragma once

#include <QWidget>

#include "ui/workbench/workbench.h"

class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace seula {

/// One stored campaign: its name and notes to edit, what it rests on, and what can be done with it.
class CampaignDetails : public QWidget {
  Q_OBJECT

 public:
  explicit CampaignDetails(Workbench& workbench);

  /// Null for none. Another record of the same campaign leaves what is being typed alone.
  void setRecord(const CampaignRecord* record);
  void openResults();

 Q_SIGNALS:
  /// After each change to the database; the message is empty unless it failed.
  void done(const QString& error);

 private:
  QLayout* buildButtons();
  void withView(const std::function<void(const ViewPointer&)>& use);
  void change(const std::function<void(const Campaigns&, CampaignId)>& work);
  void confirmRemoval();

  Workbench& workbench_;
  CampaignId id_ = 0;
  QLineEdit* name_;
  QPlainTextEdit* notes_;
  QPlainTextEdit* provenance_;
  QPushButton* resume_ = nullptr;
  QPushButton* remove_ = nullptr;
};

}  // namespace seula
