#pragma once

#include <QWidget>
#include <functional>

namespace seula {

// None blocks; `chosen` is called only if the user accepts.

/// Each filter has one ending, which a name without any gets.
void askWhereToSave(QWidget* parent, const QString& name, const QStringList& filters,
                    const std::function<void(const QString&)>& chosen);
void askWhatToOpen(QWidget* parent, const QString& title, const std::function<void(const QString&)>& chosen);
void askForFolder(QWidget* parent, const std::function<void(const QString&)>& chosen);

}  // namespace seula
