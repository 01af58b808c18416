#pragma once

#include <QDialog>

#include "core/engine/options.h"
#include "ui/widgets/background.h"

namespace seula {

/// Runs the self-test, lists its checks, and saves them as a document.
class SelfTestDialog : public QDialog {
  Q_OBJECT

 public:
  SelfTestDialog(const EngineOptions& options, QWidget* parent);

 private:
  LatestTask testing_;
};

}  // namespace seula
