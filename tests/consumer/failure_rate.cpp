// usage: failure_rate CAMPAIGN.toml DATABASE
#include <iostream>

#include "core/campaign/campaign_file.h"
#include "core/campaign/campaigns.h"
#include "core/studies/registry.h"
#include "core/support/messages.h"

int main(int count, char** words) {
  try {
    const QCoreApplication application(count, words);
    const QStringList arguments = QCoreApplication::arguments();
    const seula::Campaigns campaigns(arguments.value(2), seula::studyKinds());
    const seula::CampaignView view =
        campaigns.start(seula::readCampaignFile(arguments.value(1), seula::studyKinds()), {});
    std::cout << view.results.finding.toStdString() << '\n';
    return view.record.status == seula::Status::Finished ? 0 : 1;
  } catch (const std::exception& error) {
    std::cerr << seula::messageOf(error).toStdString() << '\n';
    return 1;
  }
}
