#include <QApplication>
#include <iostream>

#include "app/commands.h"
#include "core/support/language.h"
#include "ui/shell/main_window.h"

namespace seula {
namespace {

bool hasDisplay() {
  return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                             [](const char* name) { return !qEnvironmentVariableIsEmpty(name); });
}

int runWindow(const Request& request) {
  MainWindow window(request.database);
  window.show();
  if (!request.file.isEmpty()) window.workbench().open(request.file);
  return QApplication::exec();
}

int run(int count, char** words) {
  int programOnly = 1;  // the options are Seula's, not Qt's
  std::unique_ptr<QCoreApplication> application = std::make_unique<QCoreApplication>(programOnly, words);
  useLanguage(savedLanguage());
  const std::variant<Request, ExitStatus> parsed = parseCommandLine(count, words);
  if (const auto* status = std::get_if<ExitStatus>(&parsed)) return *status;
  const auto& request = std::get<Request>(parsed);

  const bool opensWindow = request.command.isEmpty();
  if (opensWindow && !hasDisplay()) {
    std::cerr
        << Text::tr("seula: The window needs a display. The commands do not; see seula --help.").toStdString()
        << '\n';
    return Failure;
  }
  if (opensWindow || request.draws()) {
    if (!opensWindow) qputenv("QT_QPA_PLATFORM", "offscreen");
    application.reset();
    application = std::make_unique<QApplication>(programOnly, words);
    setUpApplication();
  }
  useLanguage(request.language.isEmpty() ? savedLanguage() : request.language);
  return opensWindow ? runWindow(request) : runCommand(request);
}

}  // namespace
}  // namespace seula

int main(int count, char** words) {
  try {
    return seula::run(count, words);
  } catch (const std::exception& error) {
    std::cerr << "seula: " << error.what() << '\n';
    return seula::Failure;
  }
}
