#pragma once

#include <QWidget>

#include "core/campaign/settings.h"

namespace seula {

/// The input for one key of campaign files. It checks nothing: text that is no number is passed on as text,
/// and gets the message that a campaign file would get.
class KeyEditor : public QWidget {
  Q_OBJECT

 public:
  /// Its input has the key as object name.
  static KeyEditor* create(const Key& key);

  virtual void setValue(const QVariant& value) = 0;

 Q_SIGNALS:
  void edited(const QVariant& value);

 protected:
  KeyEditor();
  /// The first input that is added takes the focus and the key's name.
  void addInput(QWidget* input, const Key& key);
};

}  // namespace seula
