#pragma once

#include <variant>

#include "core/campaign/campaigns.h"
#include "core/studies/inspector/stored_trial.h"

namespace seula {

enum ExitStatus : std::uint8_t { Done = 0, Failure = 1, WrongUsage = 2, Interruption = 130 };

/// What the command line asks for.
struct Request {
  QString command;  // empty for the window
  QString file;
  QStringList files;  // to merge, or to look in
  QString database;
  QString shard;
  std::int64_t shards = 0;
  QStringList sbatchOptions;
  CampaignId id = 0;
  QString name;  // of a table or a figure
  QString output;
  std::vector<CampaignId> ids;                               // to report on, or to train a forest on
  std::vector<std::function<void(FigureStyle&)>> restyling;  // of the stored style
  bool keepsStyle = false;
  QString language;
  TrialChoice trial;
  ExportChoice choice;
  bool json = false;
  EngineOptions engine = defaultEngineOptions();

  /// Then it needs a QApplication.
  bool draws() const {
    return command == "figure" || command == "report" || (command == "selftest" && !output.isEmpty());
  }
};

/// An exit status instead if it has printed help, the version or a usage error.
std::variant<Request, ExitStatus> parseCommandLine(int count, char** words);

}  // namespace seula
