#pragma once

#include <QDialog>

namespace seula {

/// All terms with their meanings, and a search.
class GlossaryDialog : public QDialog {
  Q_OBJECT

 public:
  explicit GlossaryDialog(QWidget* parent);
};

}  // namespace seula
