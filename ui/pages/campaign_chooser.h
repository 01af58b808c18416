#pragma once

#include "ui/widgets/key_editor.h"
#include "ui/workbench/workbench.h"

class QComboBox;

namespace seula {

/// The input for a key that names a stored campaign: it lists the finished ones of the key's kind.
class CampaignChooser final : public KeyEditor {
 public:
  CampaignChooser(Workbench& workbench, const Key& key);

  void setValue(const QVariant& value) override;

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  void list();
  void fill();

  Workbench& workbench_;
  QStringList kinds_;
  QComboBox* box_;
  std::vector<CampaignRecord> records_;
  QVariant value_;
};

}  // namespace seula
