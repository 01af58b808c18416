#pragma once

#include <functional>
#include <memory>
#include <span>

#include "core/store/run_lock.h"

namespace SQLite {
class Database;
}

namespace seula {

/// One connection to a database of campaigns, for one thread. Other connections and processes may use the
/// file at the same time. Errors are UserErrors that name the file.
class Store {
 public:
  enum class Mode : std::uint8_t { Existing, CreateIfMissing };
  Store(QString path, Mode mode);
  ~Store();

  /// The user's own database.
  static QString defaultPath();

  using Claim = std::unique_ptr<RunLock>;
  /// Throws if the campaign is running elsewhere.
  Claim claim(CampaignId id) const;
  /// Stores a new campaign, and sets its id.
  Claim create(CampaignRecord& record, const Checkpoint& checkpoint, const Records& first = {});
  /// A campaign of any database.
  struct Source {
    QString path;
    CampaignId id = 0;
  };
  /// The same with the rows and attachments of `sources`, in their order: all of it or nothing.
  void createFrom(std::span<const Source> sources, CampaignRecord& record, const Checkpoint& checkpoint);
  /// Stores results with the checkpoint after them and the record's status, error, seconds and progress: all
  /// of it or nothing.
  void commit(const CampaignRecord& record, const Checkpoint& checkpoint, std::span<const Records> results);

  void rename(CampaignId id, const QString& name);
  void setNotes(CampaignId id, const QString& notes);
  /// Its settings, and the paths of its inputs.
  void setInputs(const CampaignRecord& record);
  void attach(CampaignId id, const Attachment& attachment);
  /// Throws if the campaign is running.
  void remove(CampaignId id);

  /// All that `read` reads comes from one moment, whatever is committed meanwhile.
  void snapshot(const std::function<void()>& read) const;
  std::vector<CampaignRecord> list() const;
  CampaignRecord record(CampaignId id) const;
  Checkpoint checkpoint(CampaignId id) const;
  /// Both visit in order of number. A * in a name stands for any text.
  void visitRows(CampaignId id, const RowQuery& query,
                 const std::function<void(const FaultRow&)>& visit) const;
  void visitAttachments(CampaignId id, const std::string& name,
                        const std::function<void(const Attachment&)>& visit) const;

 private:
  auto guarded(auto action) const;
  std::vector<CampaignRecord> records(CampaignId first, CampaignId last) const;
  void setText(CampaignId id, const char* statement, const QString& text);

  QString path_;
  std::unique_ptr<SQLite::Database> database_;
};

}  // namespace seula
