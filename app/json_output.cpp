#include <iostream>
#include <nlohmann/json.hpp>
#include <ranges>

#include "app/output.h"
#include "core/studies/inspector/stored_trial.h"

namespace seula {
namespace {

using Json = nlohmann::ordered_json;

struct ToJson {
  Json operator()(std::monostate /*empty*/) const { return nullptr; }
  Json operator()(const QString& text) const { return text.toStdString(); }
  Json operator()(const Estimate& rate) const {
    return {{"value", rate.value}, {"low", rate.low}, {"high", rate.high}};
  }
  Json operator()(const Field& field) const { return std::visit(*this, field); }
  template <typename Number>
    requires std::is_arithmetic_v<Number>
  Json operator()(Number number) const {
    return number;
  }
};
constexpr ToJson toJson;

Json arrayOf(const QStringList& texts) {
  Json array = Json::array();
  for (const QString& text : texts) array.push_back(toJson(text));
  return array;
}

Json objectOf(const Row& columns, const Row& row) {
  Json object;
  for (std::size_t column = 0; column < row.size(); ++column)
    object[std::get<QString>(columns[column]).toStdString()] = toJson(row[column]);
  return object;
}

Json jsonOf(const CampaignRecord& record) {
  Json json{{"id", record.id},
            {"kind", toJson(record.kind)},
            {"status", toJson(statusName(record.status))},
            {"seconds", record.seconds},
            {"name", toJson(record.name)},
            {"notes", toJson(record.notes)},
            {"progress", record.progress},
            {"created", toJson(record.created.toString(Qt::ISODate))},
            {"seed", record.seed},
            {"version", toJson(record.version)},
            {"engine", toJson(record.engine)}};
  for (const InputRecord& input : record.inputs) {
    json["inputs"][input.role.toStdString()] = {{"path", toJson(input.path)}, {"sha256", toJson(input.hash)}};
  }
  if (!record.error.isEmpty()) json["error"] = toJson(record.error);
  return json;
}

class JsonOutput final : public Output {
 public:
  void model(const ModelOverview& overview) override {
    Json json{{"hash", toJson(overview.hash)},
              {"input", overview.sampleShape},
              {"classes", overview.classes},
              {"parameters", overview.parameterCount()},
              {"bits", overview.bits()},
              {"weight_bits", overview.targetBits()},
              {"macs", std::llround(overview.macsPerSample)},
              {"layers", Json::array()}};
    if (!overview.caution.isEmpty()) json["caution"] = toJson(overview.caution);
    const Table table = overview.table();
    for (const Row& row : table.rows)
      json["layers"].push_back(objectOf({table.columns.begin(), table.columns.end()}, row));
    print(json);
  }

  void campaign(const CampaignView& view) override {
    Json json = jsonOf(view.record);
    json["finding"] = toJson(view.results.finding);
    for (const auto& [name, value] : view.results.summary)
      json["summary"][name.toStdString()] = std::visit(toJson, value);
    json["caveats"] = arrayOf(view.results.caveats);
    json["assumptions"] = arrayOf(view.results.assumptions);
    json["tables"] = arrayOf(view.tableNames);
    json["files"] = arrayOf(view.productNames);
    json["figures"] = Json::array();
    for (const Figure& figure : view.results.figures) json["figures"].push_back(toJson(figure.name));
    json["trial_figures"] = arrayOf(trialFiguresOf(view));
    json["settings"] = toJson(view.record.settings);
    print(json);
  }

  void campaigns(const std::vector<CampaignRecord>& records) override {
    Json json = Json::array();
    for (const CampaignRecord& record : records) json.push_back(jsonOf(record));
    print(json);
  }

  void table(const std::function<void(const RowSink&)>& write) override {
    Row columns;
    const char* separator = "";
    write([&](const Row& row) {
      if (columns.empty()) {
        columns = row;
        std::cout << '[';
      } else {
        std::cout << std::exchange(separator, ",") << '\n' << objectOf(columns, row);
      }
    });
    std::cout << "\n]\n";
  }

  void selfTest(const SelfTest& test) override {
    Json json{{"status", test.passes() ? "passed" : "failed"}, {"passed", test.passes()}};
    for (const auto& [name, value] : test.machine) json[name.toStdString()] = toJson(value);
    const Table table = test.table();
    for (const auto& [row, answer] : std::views::zip(table.rows, test.answers)) {
      json["checks"].push_back(objectOf({table.columns.begin(), table.columns.end()}, row));
      json["checks"].back()["passed"] = answer.holds();
    }
    print(json);
  }

  void submitted(const SlurmJobs& jobs) override {
    print({{"array_job", toJson(jobs.array)},
           {"merge_job", toJson(jobs.merge)},
           {"folder", toJson(jobs.folder)}});
  }

  void savedFile(const QString& path) override { print({{"file", toJson(path)}}); }
  void error(const QString& message) override { print({{"status", "failed"}, {"error", toJson(message)}}); }

 private:
  static void print(const Json& json) { std::cout << json.dump(2) << '\n'; }
};

}  // namespace

std::unique_ptr<Output> jsonOutput() { return std::make_unique<JsonOutput>(); }

}  // namespace seula
