#pragma once

#include "core/campaign/campaigns.h"

namespace seula {

/// The figures that go on one piece of paper.
struct Sheet {
  std::vector<Figure> figures;
  QString caption;
  Table data;  // the same in every language; that of several figures has the column "panel" first
};

/// A stored campaign's figure, with the overlays and panels that the style names. Throws if one does not
/// exist.
Sheet sheetOf(const Campaigns& campaigns, CampaignId id, const QString& figure, const FigureStyle& style);
/// Of a figure that is not stored.
Sheet sheetOf(const Figure& figure, const QString& finding = {});

/// The data as .csv or .tex, or the caption as .txt.
void exportSheetData(const Sheet& sheet, const QString& path);

/// What the figure shows, on how many trials it rests, and what its intervals are.
QString captionOf(const CampaignView& view, const Figure& figure);

}  // namespace seula
