#pragma once

#include <QDir>

#include "core/campaign/study_kind.h"

namespace seula {

/// Reads the TOML of a campaign file that lies in `folder`. Checks every key, fills in defaults and makes
/// paths absolute.
Settings parseSettings(const QString& text, const QDir& folder, StudyKinds kinds);
/// Errors name the file. A campaign without a name takes the file's.
Settings readCampaignFile(const QString& path, StudyKinds kinds);

/// Settings from a form, checked and completed as those of a file in the current folder are.
Settings checkedSettings(const Settings& settings, StudyKinds kinds);
/// The same, with what they inherit from the database's campaigns.
Settings completedSettings(const Settings& settings, StudyKinds kinds, const QString& database);

QString settingsText(const Settings& settings);
/// Writes paths relative to the file, so that it can move together with its inputs.
void writeCampaignFile(const QString& path, const Settings& settings, StudyKinds kinds);

}  // namespace seula
