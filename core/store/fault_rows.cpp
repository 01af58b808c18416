#include "core/store/fault_rows.h"

#include <SQLiteCpp/SQLiteCpp.h>
#include <SQLiteCpp/VariadicBind.h>

#include <algorithm>
#include <cstring>

#include "core/support/messages.h"

namespace seula {
namespace {

// A fault is stored as the first four fields of its struct, little-endian.
constexpr std::size_t faultBytes = offsetof(Fault, value);
static_assert(faultBytes == 16 && std::endian::native == std::endian::little);

std::string packFaults(const FaultSet& faults) {
  std::string bytes;
  for (const Fault& fault : faults) bytes.append(reinterpret_cast<const char*>(&fault), faultBytes);
  return bytes;
}

/// Two outcomes a byte, the earlier in the low half. `count` are in `bytes` already.
void appendOutcomes(std::string& bytes, std::int64_t count, std::span<const Outcome> outcomes) {
  for (const Outcome outcome : outcomes) {
    if (count++ % 2 == 0) {
      bytes.push_back(static_cast<char>(outcome));
    } else {
      bytes.back() = static_cast<char>(bytes.back() | static_cast<int>(outcome) << 4);
    }
  }
}

[[noreturn]] void failAsInconsistent(const FaultRow& row) {
  fail(Text::tr("The stored trials of fault set %1 do not add up."), row.number);
}

class RowWriter {
 public:
  RowWriter(SQLite::Database& database, CampaignId campaign)
      : insert_(database, "INSERT INTO fault_sets VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING"),
        select_(database,
                "SELECT first_sample, trials, outcomes FROM fault_sets WHERE campaign = ? AND number = ?"),
        update_(database,
                "UPDATE fault_sets SET trials = trials + ?3, failures = failures + ?4, outcomes = ?5 "
                "WHERE campaign = ?1 AND number = ?2"),
        campaign_(campaign) {}

  void write(const FaultRow& row) {
    const std::int64_t failures = std::ranges::count_if(row.outcomes, isFailure);
    const std::string faults = packFaults(row.faults);
    std::string outcomes;
    appendOutcomes(outcomes, 0, row.outcomes);
    insert_.reset();
    SQLite::bind(insert_, campaign_, row.number, row.stratum, row.weight, row.firstSample,
                 std::ssize(row.outcomes), failures);
    insert_.bindNoCopy(8, faults.data(), faults.size());
    insert_.bindNoCopy(9, outcomes.data(), outcomes.size());
    if (insert_.exec() == 0) extend(row, failures);
  }

 private:
  void extend(const FaultRow& row, std::int64_t failures) {
    SQLite::bind(select_, campaign_, row.number);
    select_.executeStep();
    const std::int64_t trials = select_.getColumn(1);
    if (select_.getColumn(0).getInt64() + trials != row.firstSample) failAsInconsistent(row);
    std::string outcomes = select_.getColumn(2).getString();
    select_.reset();
    appendOutcomes(outcomes, trials, row.outcomes);
    update_.reset();
    SQLite::bind(update_, campaign_, row.number, std::ssize(row.outcomes), failures);
    update_.bindNoCopy(5, outcomes.data(), outcomes.size());
    update_.exec();
  }

  SQLite::Statement insert_;
  SQLite::Statement select_;
  SQLite::Statement update_;
  CampaignId campaign_;
};

}  // namespace

void writeFaultRows(SQLite::Database& database, CampaignId campaign, std::span<const FaultRow> rows) {
  RowWriter writer(database, campaign);
  for (const FaultRow& row : rows) writer.write(row);
}

void readFaultRows(SQLite::Database& database, CampaignId campaign, const RowQuery& wanted,
                   const std::function<void(const FaultRow&)>& visit) {
  SQLite::Statement query(
      database,
      "SELECT number, stratum, weight, first_sample, trials, faults, outcomes FROM fault_sets "
      "WHERE campaign = ? AND number BETWEEN ? AND ? AND stratum & ? = ? AND failures >= ? ORDER BY number");
  SQLite::bind(query, campaign, wanted.firstNumber, wanted.lastNumber, wanted.stratumMask, wanted.stratum,
               wanted.failuresOnly ? 1 : 0);
  while (query.executeStep()) {
    FaultRow row{query.getColumn(0), query.getColumn(1), query.getColumn(2), query.getColumn(3)};
    const std::string faults = query.getColumn(5).getString();
    row.faults.resize(faults.size() / faultBytes);
    for (std::size_t index = 0; index < row.faults.size(); ++index) {
      std::memcpy(static_cast<void*>(&row.faults[index]), faults.data() + index * faultBytes, faultBytes);
    }
    const std::int64_t trials = query.getColumn(4);
    const std::string outcomes = query.getColumn(6).getString();
    if (std::ssize(outcomes) != (trials + 1) / 2) failAsInconsistent(row);
    for (std::int64_t trial = 0; trial < trials; ++trial) {
      row.outcomes.push_back(static_cast<Outcome>(outcomes[trial / 2] >> (trial % 2 * 4) & 0xF));
    }
    visit(row);
  }
}

}  // namespace seula
