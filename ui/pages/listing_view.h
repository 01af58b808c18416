#pragma once

#include <QWidget>

#include "core/results/results.h"

class QComboBox;
class QTableView;

namespace seula {

class ListingModel;

/// A program's source beside its IR, both shaded by their share of the silent corruptions. Choosing a line on
/// one side shows its counterparts on the other.
class ListingView : public QWidget {
  Q_OBJECT

 public:
  ListingView();

  void setListing(const Listing& listing);

 private:
  QTableView* addSide(const QString& name, const QString& description, ListingModel* model);
  void showSource();
  void followSource(int row);
  void followInstruction(int row);

  Listing listing_;
  QComboBox* files_;
  ListingModel* sourceModel_;
  ListingModel* codeModel_;
  QTableView* source_;
  QTableView* code_;
  bool isFollowing_ = false;
};

}  // namespace seula
