#include <SQLiteCpp/Database.h>

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTest>
#include <csignal>

#include "core/support/files.h"
#include "tests/scratch.h"

namespace seula::test {
namespace {

/// The real program, without a display, on the scratch folder's database.
class Command {
 public:
  Command(const Scratch& scratch, const QStringList& arguments) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) environment.remove(name);
    process_.setProcessEnvironment(environment);
    process_.setWorkingDirectory(scratch.path("."));
    process_.start(SEULA_PROGRAM, arguments + QStringList{"--db", "campaigns.db"});
  }

  void send(int signal) const { kill(static_cast<pid_t>(process_.processId()), signal); }
  int status() {
    process_.waitForFinished(-1);
    return process_.exitStatus() == QProcess::NormalExit ? process_.exitCode() : -1;
  }
  QString errors() {
    status();
    return process_.readAllStandardError();
  }
  QString output() {
    CHECK(status() == 0);
    return process_.readAllStandardOutput();
  }
  QJsonDocument json() { return QJsonDocument::fromJson(output().toUtf8()); }

 private:
  QProcess process_;
};

void waitForProgressBeyond(const Scratch& scratch, CampaignId id, double progress) {
  REQUIRE(QTest::qWaitFor(
      [&] {
        const std::vector<CampaignRecord> records = scratch.campaigns().list();
        return std::ssize(records) == id && records.back().progress > progress;
      },
      200'000));
}

}  // namespace

TEST_CASE("The commands run a campaign and give its results") {
  const Scratch scratch;
  scratch.copyExamples();
  CHECK(Command(scratch, {"inspect", "cnn.safetensors", "--json"}).json()["parameters"].toInt() ==
        160 + 4640 + 18496 + 36928 + 650);
  CHECK_MENTIONS(Command(scratch, {"inspect", "mlp.safetensors"}).output(), "fc5.weight");
  CHECK(Command(scratch, {"list", "--json"}).json().array().isEmpty());

  scratch.write("first.toml", exampleFile("resiliency", "[study]\ntrials = 5000", "."));
  const QJsonDocument ran = Command(scratch, {"run", "first.toml", "--json"}).json();
  CHECK(ran["id"].toInt() == 1);
  CHECK(ran["status"].toString() == "finished");
  CHECK(ran["summary"]["trials"].toInt() == 5000);
  CHECK(ran["summary"]["failure_rate"]["low"].toDouble() <
        ran["summary"]["failure_rate"]["value"].toDouble());
  CHECK(Command(scratch, {"show", "1", "--json"}).json() == ran);
  CHECK(Command(scratch, {"resume", "1", "--json"}).json() == ran);
  CHECK_MENTIONS(Command(scratch, {"list"}).output(), "first");
  CHECK(Command(scratch, {"export", "1", "cells"})
            .output()
            .startsWith("parameter,bit,trials,failures,rate,low,high\nconv1.weight,0,"));
  CHECK(Command(scratch, {"export", "1", "cells", "--json"}).json().array().size() == 160);
  CHECK(Command(scratch, {"figure", "1", "heatmap", "-o", "heatmap.svg"}).status() == 0);
  CHECK_MENTIONS(decodeText(readFile(scratch.path("heatmap.svg"))), ">conv2.weight</text>");

  CHECK_MENTIONS(Command(scratch, {"export", "1", "cell"}).errors(), "Did you mean \"cells\"");
  CHECK_MENTIONS(Command(scratch, {"figure", "1", "x", "-o", "x.png"}).errors(),
                 "heatmap, classes, layers, bits");
  CHECK(Command(scratch, {"show", "2"}).status() == 1);
}

TEST_CASE("Wrong usage has its own exit status") {
  const Scratch scratch;
  for (const QStringList& arguments : QList<QStringList>{
           {"lst"}, {"run"}, {"show", "x"}, {"list", "more"}, {"run", "a.toml", "--threads", "0"}}) {
    CAPTURE(arguments.join(' '));
    CHECK(Command(scratch, arguments).status() == 2);
  }
  CHECK_MENTIONS(Command(scratch, {}).errors(), "needs a display");
}

TEST_CASE("Bad input is named, and leaves the database untouched") {
  const Scratch scratch;
  scratch.copyExamples();
  scratch.write("short.safetensors", readFile(":/examples/cnn.safetensors").left(9000));
  scratch.write("noise.onnx", "not a model");
  scratch.write("cifar.bin", QByteArray(qsizetype{2} * 3073, 1));
  const QByteArray good = exampleFile("baseline", "limit = 10", ".");
  const auto changed = [&](const char* from, const char* to) { return QByteArray(good).replace(from, to); };
  const std::vector<std::pair<QByteArray, QString>> mistakes{
      {changed("cnn.", "gone."), "gone.safetensors: No such file"},
      {changed("cnn.", "short."), "truncated"},
      {changed("cnn.safetensors", "noise.onnx"), "not an ONNX model"},
      {changed("cnn.safetensors", "cnn.toml"), "not supported"},
      {changed("fashion-images-idx3-ubyte.gz", "cifar.bin"),
       "shape 3x32x32, but the model takes the shape 1x28x28"},
      {changed("limit", "limt"), "data.limit"},
      {good + "mean = [1, 2]", "data.mean has 2 numbers"},
      {good + "[faults]\nformat = 'q40.1'", "no number format"}};
  const auto tryAll = [&] {
    for (const auto& [file, message] : mistakes) {
      Command command(scratch, {"run", scratch.write("bad.toml", file)});
      CHECK_MENTIONS(command.errors(), message);
      CHECK(command.status() == 1);
    }
  };
  tryAll();
  CHECK_FALSE(QFile::exists(scratch.campaigns().database()));
  CHECK(Command(scratch, {"run", scratch.write("good.toml", good)}).status() == 0);
  const QByteArray before = readFile(scratch.campaigns().database());
  tryAll();
  CHECK(readFile(scratch.campaigns().database()) == before);
}

TEST_CASE("The same seed gives the same counts with other threads, after kill -9 and after Ctrl-C") {
  const Scratch scratch;
  scratch.write("long.toml", exampleFile("resiliency", "[study]\ntrials = 600_000"));
  CHECK(Command(scratch, {"run", "long.toml", "--threads", "2"}).status() == 0);

  Command killed(scratch, {"run", "long.toml", "--threads", "1"});
  waitForProgressBeyond(scratch, 2, 0);
  CHECK_MENTIONS(errorOf([&] { scratch.campaigns().resume(2, {}); }), "is running");
  killed.send(SIGKILL);
  CHECK(killed.status() == -1);
  const CampaignRecord afterKill = scratch.campaigns().list().back();
  CHECK(afterKill.status == Status::Interrupted);

  Command interrupted(scratch, {"resume", "2", "--threads", "1"});
  waitForProgressBeyond(scratch, 2, afterKill.progress);
  interrupted.send(SIGINT);
  CHECK(interrupted.status() == 130);
  CHECK(scratch.campaigns().list().back().status == Status::Cancelled);

  CHECK(Command(scratch, {"resume", "2"}).status() == 0);
  for (const char* table : {"cells", "faults"})
    CHECK((scratch.exported(1, table) == scratch.exported(2, table)));
  CHECK(SQLite::Database(scratch.campaigns().database().toStdString())
            .execAndGet("PRAGMA integrity_check")
            .getString() == "ok");
}

}  // namespace seula::test
