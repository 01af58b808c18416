// Times the real window on a campaign file, and prints JSON. Run by ./dev bench window.
// usage: window_bench run|inspect|soak CAMPAIGN.toml DATABASE, or report|browse OUTPUT DATABASE
#include <QAbstractButton>
#include <QApplication>
#include <QDir>
#include <QElapsedTimer>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLabel>
#include <QTest>
#include <QTimer>
#include <iostream>
#include <ranges>

#include "core/documents/report.h"
#include "ui/charts/figure_view.h"
#include "ui/documents/document_writer.h"
#include "ui/shell/main_window.h"
#include "ui/widgets/table_view.h"

namespace seula {
namespace {

constexpr std::int64_t readableTrials = 100;  // in each cell of the heatmap, on average
constexpr double longestBeforeCancel = 6;     // seconds
constexpr int soakMinutes = 30;

// getrusage() would count the process that started this one.
double bytesOf(const char* entry) {
  QFile status("/proc/self/status");
  if (!status.open(QIODevice::ReadOnly)) fail("The process has no status.");
  return 1024 * QString(status.readAll()).section(entry, 1).section("kB", 0, 0).toDouble();
}

class WindowBench {
 public:
  explicit WindowBench(const QString& database) : window_(database) {
    window_.resize(1366, 700);
    window_.show();
    if (!QTest::qWaitForWindowExposed(&window_)) fail("The window did not appear.");
    figures_["shown_at"] = static_cast<double>(QDateTime::currentMSecsSinceEpoch()) / 1000;
    beat_.callOnTimeout([this] {
      const double gap = sinceBeat_.isValid() ? static_cast<double>(sinceBeat_.elapsed()) / 1000 : 0;
      figures_["stall"] = std::max(figures_["stall"].toDouble(), gap);
      sinceBeat_.start();
    });
    beat_.start(1);
  }

  /// From the click on a bit until the plot is on the screen, while the classes are still being measured.
  QJsonObject measureClicks(const QString& campaignFile) {
    window_.workbench().open(campaignFile);
    window_.workbench().inspect({});
    figures_["opened"] = secondsOf("", [this] {
      const auto* bit = window_.findChild<QAbstractButton*>("bit0");
      return bit && bit->isVisible();
    });
    const auto* value = window_.findChild<QLabel*>("wordValue");
    std::vector<double> times;
    for (int bit = 0; bit < 32; ++bit) {
      const QString before = value->text();
      secondsOf(filled("bit%1", bit), [&] { return value->text() != before; });
      window_.repaint();
      times.push_back(seconds());
    }
    std::ranges::sort(times);
    figures_["median"] = times[times.size() / 2];
    figures_["slowest"] = times.back();
    figures_["harmful"] =
        secondsOf("findHarmful", [before = value->text(), value] { return value->text() != before; });
    return figures_;
  }

  QJsonObject measure(const QString& campaignFile) {
    window_.workbench().open(campaignFile);
    const double whole = secondsOf("run", [&] {
      if (!figures_.contains("readable") && isReadable()) figures_["readable"] = seconds();
      return isIdle();
    });
    figures_["finished"] = whole;
    figures_["peak"] = bytesOf("VmHWM:");
    if (window_.workbench().draft().text("kind") == "train")
      window_.workbench().edit("study.output", campaignFile + ".safetensors");
    double slowestCancel = 0;
    for (const double share : {0.02, 0.1, 0.3}) {
      secondsOf("run", [&] { return seconds() >= share * std::min(whole, longestBeforeCancel); });
      slowestCancel = std::max(slowestCancel, secondsOf("cancel", [&] { return isIdle(); }));
    }
    figures_["cancel"] = slowestCancel;
    return figures_;
  }

  /// Runs a campaign file, or those of a folder in turn, with the memory and the longest stall of each
  /// minute.
  QJsonObject soak(const QString& path) {
    const QFileInfoList files =
        QFileInfo(path).isDir() ? QDir(path).entryInfoList({"*.toml"}) : QFileInfoList{QFileInfo(path)};
    QJsonArray minutes;
    QTimer clock;
    clock.callOnTimeout([&] {
      const QJsonObject minute{{"resident", bytesOf("VmRSS:")}, {"stall", figures_.take("stall")}};
      std::cerr << QJsonDocument(minute).toJson(QJsonDocument::Compact).toStdString() << '\n';
      minutes << minute;
    });
    clock.start(60'000);
    int started = 0;
    for (figures_.remove("stall"); minutes.size() < soakMinutes; ++started) {
      window_.workbench().runExample(files[started % files.size()].filePath());
      secondsOf("none", [&] { return isIdle() || minutes.size() == soakMinutes; });
    }
    figures_["minutes"] = minutes;
    figures_["campaigns"] = started;
    return figures_;
  }

  /// The list, and then the newest campaign.
  QJsonObject measureBrowsing() {
    const QAbstractItemView* list = window_.findChild<QWidget*>("campaignsPage")->findChild<TableView*>();
    window_.workbench().showPage("campaigns");
    figures_["list"] = secondsOf("", [&] { return list->model()->rowCount() > 0; });
    figures_["open"] = secondsOf("open", [&] { return !list->isVisible(); });
    return figures_;
  }

  QJsonObject measureReport(const QString& path) {
    bool isDone = false;
    window_.workbench().withCampaigns(
        &window_,
        [](const Campaigns& campaigns) {
          return reportOn(campaigns, campaigns.list() | std::views::transform(&CampaignRecord::id) |
                                         std::ranges::to<std::vector>());
        },
        [&](const Attempt<Document>& report) {
          writeDocumentIn(&window_, report.value(), path,
                          [&](const QString& error) { isDone = error.isEmpty(); });
        });
    figures_["written"] = secondsOf("", [&] { return isDone; });
    return figures_;
  }

 private:
  double seconds() const { return static_cast<double>(sinceClick_.nsecsElapsed()) / 1e9; }
  bool isIdle() { return window_.workbench().jobs().state() == Jobs::State::Idle; }

  /// An agent has an episode, a supervisor a ROC, a sweep's curve all its rates, or a heatmap enough trials.
  bool isReadable() {
    if (window_.findChild<FigureView*>("prediction")) return true;  // beside the shaded listing
    if (const auto* view = window_.findChild<FigureView*>("nute")) {
      return std::cmp_equal(std::get<Curves>(view->figure().content).series.back().points.size(),
                            window_.workbench().draft().numbers("study.frequencies").size());
    }
    if (const auto* view = window_.findChild<FigureView*>("episodes"))
      return !std::get<Curves>(view->figure().content).series.front().points.isEmpty();
    if (const auto* view = window_.findChild<FigureView*>("threshold"))
      return std::get<Curves>(view->figure().content).threshold.has_value();
    if (const auto* view = window_.findChild<FigureView*>("accuracy")) {
      return std::cmp_equal(std::get<Curves>(view->figure().content).series.front().points.size(),
                            window_.workbench().draft().numbers("study.ber").size());
    }
    const auto* view = window_.findChild<FigureView*>("heatmap");
    if (!view) return false;
    const std::vector<Rate>& cells = std::get<Heatmap>(view->figure().content).cells;
    return std::transform_reduce(cells.begin(), cells.end(), 0L, std::plus{}, std::mem_fn(&Rate::trials)) >=
           readableTrials * std::ssize(cells);
  }

  /// From a click on the button until the condition holds, under the real event loop.
  double secondsOf(const QString& button, const std::function<bool()>& done) {
    sinceClick_.start();
    for (QAbstractButton* each : window_.findChildren<QAbstractButton*>(button)) {
      if (each->isVisible() && !button.isEmpty()) QTest::mouseClick(each, Qt::LeftButton);
    }
    while (!done()) {
      QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
      QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);  // as the real loop does
    }
    if (button == "open" || button.isEmpty()) window_.repaint();
    return seconds();
  }

  MainWindow window_;
  QTimer beat_;
  QElapsedTimer sinceBeat_;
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
    seula::WindowBench bench(arguments.value(3));
    const QString file = arguments.value(2);
    const std::map<QString, std::function<QJsonObject()>> modes{
        {"run", [&] { return bench.measure(file); }},
        {"inspect", [&] { return bench.measureClicks(file); }},
        {"report", [&] { return bench.measureReport(file); }},
        {"soak", [&] { return bench.soak(file); }},
        {"browse", [&] { return bench.measureBrowsing(); }}};
    std::cout << QJsonDocument(modes.at(arguments.value(1))()).toJson().toStdString();
    return 0;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
