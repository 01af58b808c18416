#pragma once

#include "ui/workbench/workbench.h"

namespace seula {

/// Asks where to save a report on these campaigns, and writes it. `done` gets any error's message.
void askForReport(QWidget* parent, Workbench& workbench, const std::vector<CampaignId>& ids,
                  const std::function<void(const QString&)>& done);

}  // namespace seula
