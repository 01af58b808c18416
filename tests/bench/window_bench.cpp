// Times the real window on a campaign file, and prints JSON. Run by ./dev bench window.
// usage: window_bench CAMPAIGN.toml DATABASE
#include <QApplication>
#include <QElapsedTimer>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPushButton>
#include <QTest>
#include <QTimer>
#include <iostream>

#include "ui/charts/figure_view.h"
#include "ui/shell/main_window.h"

namespace seula {
namespace {

constexpr std::int64_t readableTrials = 100;  // in each cell of the heatmap, on average

class WindowBench {
 public:
  explicit WindowBench(const QString& database) : window_(database) {
    window_.resize(1366, 700);
    window_.show();
    if (!QTest::qWaitForWindowExposed(&window_)) fail("The window did not appear.");
    figures_["shown_at"] = static_cast<double>(QDateTime::currentMSecsSinceEpoch()) / 1000;
  }

  QJsonObject measure(const QString& campaignFile) {
    window_.workbench().open(campaignFile);
    QTimer beat;
    QElapsedTimer sinceBeat;
    qint64 longestGap = 0;
    beat.callOnTimeout([&] { longestGap = std::max(longestGap, sinceBeat.restart()); });
    sinceBeat.start();
    beat.start(1);

    const double whole = secondsOf("run", [&] {
      if (!figures_.contains("readable") && heatmapIsReadable()) figures_["readable"] = seconds();
      return isIdle();
    });
    figures_["finished"] = whole;
    double slowestCancel = 0;
    for (const double share : {0.02, 0.2, 0.4, 0.6}) {
      secondsOf("run", [&] { return seconds() >= share * whole; });
      slowestCancel = std::max(slowestCancel, secondsOf("cancel", [&] { return isIdle(); }));
    }
    figures_["cancel"] = slowestCancel;
    figures_["stall"] = static_cast<double>(longestGap) / 1000;
    return figures_;
  }

 private:
  double seconds() const { return static_cast<double>(sinceClick_.elapsed()) / 1000; }
  bool isIdle() { return window_.workbench().jobs().state() == Jobs::State::Idle; }

  bool heatmapIsReadable() const {
    const auto* view = window_.findChild<FigureView*>("heatmap");
    if (!view) return false;
    const std::vector<Rate>& cells = std::get<Heatmap>(view->figure().content).cells;
    return std::transform_reduce(cells.begin(), cells.end(), 0L, std::plus{}, std::mem_fn(&Rate::trials)) >=
           readableTrials * std::ssize(cells);
  }

  /// From a click on the button until the condition holds, under the real event loop.
  double secondsOf(const char* button, const std::function<bool()>& done) {
    sinceClick_.start();
    for (QPushButton* each : window_.findChildren<QPushButton*>(button)) {
      if (each->isVisible()) QTest::mouseClick(each, Qt::LeftButton);
    }
    while (!done()) QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    return seconds();
  }

  MainWindow window_;
  QElapsedTimer sinceClick_;
  QJsonObject figures_;
};

}  // namespace
}  // namespace seula

int main(int count, char** words) {
  try {
    const QApplication application(count, words);
    seula::setUpApplication();
    const QStringList arguments = QApplication::arguments();
    std::cout << QJsonDocument(seula::WindowBench(arguments.value(2)).measure(arguments.value(1)))
                     .toJson()
                     .toStdString();
    return 0;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
