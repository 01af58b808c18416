#include "ui/documents/report_request.h"

#include <QWidget>

#include "core/documents/report.h"
#include "ui/documents/document_writer.h"

namespace seula {

void askForReport(QWidget* parent, Workbench& workbench, const std::vector<CampaignId>& ids,
                  const std::function<void(const QString&)>& done) {
  askWhereToSaveDocument(parent, "report", [parent, &workbench, ids, done](const QString& path) {
    workbench.withCampaigns(
        parent, [ids](const Campaigns& campaigns) { return reportOn(campaigns, ids); },
        [parent, path, done](const Attempt<Document>& report) {
          report ? writeDocumentIn(parent, *report, path, done) : done(report.error());
        });
  });
}

}  // namespace seula
