#include "core/support/csv.h"
#include "core/support/messages.h"
#include "tests/scratch.h"

namespace seula::test {
namespace {

QString replayed(const Scratch& scratch, const QByteArray& list, const QString& more = {}) {
  const QString keys = filled("limit = 40\n[faults]\nlist = '%1'\n%2", scratch.write("list.csv", list), more);
  return scratch.exported(scratch.campaigns().start(settingsOf(exampleFile("replay", keys)), {}).record.id,
                          "faults");
}

}  // namespace

TEST_CASE("A fault list gives the same table however it was saved") {
  const Scratch scratch;
  const QString clean =
      replayed(scratch, "Injection,Layer,TensorIndex,Bit\n0,fc2,\"(3, 7)\",30\n1,conv1,\"(2, 0, 1, 2)\",5\n");
  CHECK(parseCsv(clean, ',').at(1).cells.mid(0, 4) == QStringList{"fc2", "(3, 7)", "30", "40"});
  for (const QByteArray& variant :
       QByteArrayList{clean.toUtf8(), "layer,index,bit\nfc2.weight,199,30\nconv1,23,5",
                      "\xEF\xBB\xBFMy faults\r\n\r\n BIT ;Tensor Index;LAYER\r\n30,0;(3, 7); fc2 "
                      "\r\n;;\r\n5;[2 0 1 2];conv1\r\n",
                      "layer\tindex\tbit\nfc2\t3,7\t30\nconv1\t2,0,1,2\t5\n"}) {
    CHECK(replayed(scratch, variant) == clean);
  }
}

TEST_CASE("Mistakes in a fault list are named with their line") {
  const Scratch scratch;
  const std::vector<std::pair<QByteArray, QString>> mistakes{
      {"cov1,0,0", R"(Line 3: The model has no layer "cov1". Did you mean "conv1")"},
      {"conv1,144,0", "from 0 to 143"},
      {"conv1,\"(16, 0, 0, 0)\",0", "from 0 to 15"},
      {"conv1,\"(1, 2)\",0", "does not fit the shape 16x1x3x3"},
      {"conv1,(1, 0, 0, 0),3", "needs quotes"},
      {"conv1,0,32", "from 0 to 31"},
      {"conv1,0,-1", "from 0 to 31"},
      {"conv1,0", "The bit"},
      {"conv1.bias,0,0", "faults.targets"}};
  for (const auto& [row, message] : mistakes) {
    CHECK_MENTIONS(errorOf([&] { replayed(scratch, "layer,index,bit\nfc1,0,0\n" + row); }), message);
  }
  CHECK_MENTIONS(errorOf([&] { replayed(scratch, "layer,index,bit\nfc1,0,8", "format = 'int8'"); }),
                 "from 0 to 7");
  CHECK_MENTIONS(errorOf([&] { replayed(scratch, "a,b\n1,2"); }), "no header");
  CHECK_FALSE(QFile::exists(scratch.campaigns().database()));
}

TEST_CASE("A fault that is listed once for each sample is still one fault") {
  const Scratch scratch;
  QString list = "layer,index,bit,sample\n";
  for (int sample = 0; sample < 40; ++sample) list += filled("conv2,3,30,%1\nfc1,9,31,%1\n", sample);
  replayed(scratch, list.toUtf8());
  replayed(scratch, "layer,index,bit\nconv2,3,30\nfc1,9,31");
  CHECK(scratch.campaigns().view(1).results.finding == scratch.campaigns().view(2).results.finding);
}

TEST_CASE("The stored trials of a resiliency campaign replay to the same outcomes") {
  const Scratch scratch;
  const QString faults = "format = 'bf16'\ntargets = ['weights', 'biases']\n";
  scratch.campaigns().start(
      settingsOf(exampleFile(
          "resiliency", "limit = 40\n[faults]\n" + faults + "[study]\ntrials = 5000\nsampling = 'uniform'")),
      {});
  const QString log = scratch.exported(1, "faults");
  CHECK((replayed(scratch, log.toUtf8(), faults) == log));
}

}  // namespace seula::test
