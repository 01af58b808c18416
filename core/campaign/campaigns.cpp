#include "core/campaign/campaigns.h"

#include <QCryptographicHash>
#include <QThread>

#include "core/campaign/campaign_file.h"
#include "core/campaign/stored_run.h"
#include "core/engine/engine.h"
#include "core/graph/memory.h"
#include "core/support/messages.h"

namespace seula {
namespace {

constexpr const char* stylePrefix = "style:";  // of an attachment's name, before the figure's

std::vector<Attachment> stylesOfLast(const Store& store, const CampaignRecord& like) {
  const std::vector<CampaignRecord> earlier = store.list();
  const auto last = std::ranges::find_last_if(
      earlier, [&](const CampaignRecord& each) { return each.kind == like.kind && each.name == like.name; });
  std::vector<Attachment> styles;
  if (!last.empty())
    store.visitAttachments(last.front().id, std::string(stylePrefix) + '*', [&](const Attachment& each) {
      FigureStyle style = FigureStyle::fromJson(each.bytes);
      style.threshold.reset();  // they belong to the other's results
      style.masks.reset();
      styles.push_back({each.name, 0, style.toJson()});
    });
  return styles;
}

}  // namespace

EngineOptions defaultEngineOptions() {
  const int threads = QThread::idealThreadCount();
  return {.threads = threads,
          .memoryBytes =
              std::min(std::max<std::int64_t>(1024, std::int64_t{96} * threads) << 20, usableMemory() / 4)};
}

void checkDevice(const std::string& name) { availableDevice(name); }

QString engineName(EngineKind kind) { return kind == EngineKind::Fast ? "fast" : "reference"; }

CampaignView CampaignView::with(const ExportChoice& choice) const {
  CampaignView other = *this;
  if (choice.threshold && results.thresholds)
    other.results = results.thresholds->resultsAt(*choice.threshold);
  if (choice.masks && results.masks) {
    Figure grid = results.masks->figureOf(*choice.masks);
    if (!std::ranges::contains(results.masks->schemes, *choice.masks))
      grid.title = filled(Text::tr("%1, not evaluated"), grid.title);
    *std::ranges::find(other.results.figures, grid.name, &Figure::name) = grid;
  }
  return other;
}

CampaignView Campaigns::start(const Settings& settings, const RunOptions& options,
                              std::stop_token stop) const {
  const auto began = StoredRun::Clock::now();
  // Through the text that is stored, so that what runs now is what a resumption will read.
  const Settings checked = completedSettings(settings, kinds_, database_);
  const StudyKind& kind = kindNamed(kinds_, checked.text("kind"));
  const Shard shard = Shard::of(checked);
  if (checked.has("shard")) checkShardable(checked, kinds_);
  checkDevice(options.engine.device);
  InputLedger ledger(database_);
  const std::unique_ptr<Study> study = kind.prepare(checked, options.engine, ledger);
  if (options.onCautions && !ledger.cautions().isEmpty()) options.onCautions(ledger.cautions());

  CampaignRecord record{
      .kind = kind.name,
      .name = checked.has("name") ? checked.text("name") : kind.name,
      .notes = ledger.cautions().join('\n'),
      .settings = settingsText(checked),
      .seed = checked.integer("seed"),
      .version = SEULA_VERSION,
      .engine = engineName(ledger.needsReferenceEngine ? EngineKind::Reference : options.engine.kind),
      .created = QDateTime::currentDateTimeUtc(),
      .inputs = ledger.inputs()};
  Store store(database_, Store::Mode::CreateIfMissing);
  const Checkpoint first{study->state()};
  Records plan;
  if (checked.has("shard")) {
    record.name = filled(Text::tr("%1, shard %2/%3"), record.name, shard.index, shard.count);
    plan.attachments = {
        {Shard::planName, 0,
         QCryptographicHash::hash(options.engine.device + first.state, QCryptographicHash::Sha256)}};
  } else {
    plan.attachments = stylesOfLast(store, record);
  }
  const Store::Claim claim = store.create(record, first, plan);
  return StoredRun(store, record, *study, 0, shard, began)
      .run(options, std::bind_front(&Campaigns::viewOf, this), stop);
}

CampaignView Campaigns::resume(CampaignId id, RunOptions options, std::stop_token stop) const {
  const auto began = StoredRun::Clock::now();
  Store store(database_, Store::Mode::Existing);
  if (store.record(id).status == Status::Finished) return view(id);
  const Store::Claim claim = store.claim(id);
  const CampaignRecord record = store.record(id);
  const Checkpoint checkpoint = store.checkpoint(id);

  options.engine.kind =
      record.engine == engineName(EngineKind::Fast) ? EngineKind::Fast : EngineKind::Reference;
  for (const InputRecord& input : record.inputs) {
    if ((input.role == "model" || input.role == "data") && !QFileInfo::exists(input.path))
      fail(Text::tr("%1: No such file. If it was moved, \"seula relink %2 FOLDER\" or Find moved files links "
                    "it again."),
           input.path, id);
  }
  InputLedger ledger(database_, record.inputs);
  checkDevice(options.engine.device);
  const Settings settings = parseSettings(record.settings, QDir::root(), kinds_);
  const std::unique_ptr<Study> study =
      kindNamed(kinds_, record.kind).prepare(settings, options.engine, ledger);
  study->restore(checkpoint.state, store, id);
  return StoredRun(store, record, *study, checkpoint.nextUnit, Shard::of(settings), began)
      .run(options, std::bind_front(&Campaigns::viewOf, this), stop);
}

std::vector<CampaignRecord> Campaigns::list() const {
  if (!QFileInfo::exists(database_)) return {};
  return Store(database_, Store::Mode::Existing).list();
}

CampaignView Campaigns::viewOf(const CampaignRecord& record, const std::string& state) const {
  const StudyKind& kind = kindNamed(kinds_, record.kind);
  CampaignView view{record, parseSettings(record.settings, QDir::root(), kinds_)};
  view.results = kind.describe(view.settings, state);
  if (Shard::of(view.settings).count > 1) {
    view.results.finding =
        filled(Text::tr("Shard %1 has a part of the trials, which is no random sample of them. "
                        "\"seula merge\" gives the result."),
               view.settings.text("shard"));
  }
  for (const Table& table : view.results.tables) view.tableNames << table.name;
  for (const LongTable& table : kind.longTables) view.tableNames << table.name;
  for (const Product& product : kind.products) {
    if (product.isOffered(view.settings)) view.productNames << product.name;
  }
  view.hasTrials = kind.readTrials != nullptr;
  return view;
}

CampaignView Campaigns::view(CampaignId id) const {
  const Store store(database_, Store::Mode::Existing);
  CampaignView view;
  store.snapshot([&] {
    const CampaignRecord record = store.record(id);
    view = viewOf(record, store.checkpoint(id).state);
  });
  return view;
}

std::unique_ptr<TrialReader> Campaigns::trialReader(CampaignId id) const {
  const Store store(database_, Store::Mode::Existing);
  const CampaignRecord record = store.record(id);
  const StudyKind& kind = kindNamed(kinds_, record.kind);
  if (!kind.readTrials) fail(Text::tr("Campaign %1 is of the kind %2, which has no trials."), id, kind.name);
  return kind.readTrials(parseSettings(record.settings, QDir::root(), kinds_), store.checkpoint(id).state);
}

QMap<QString, FigureStyle> Campaigns::figureStyles(CampaignId id) const {
  const Store store(database_, Store::Mode::Existing);
  QMap<QString, FigureStyle> styles;
  store.visitAttachments(id, std::string(stylePrefix) + '*', [&](const Attachment& stored) {
    styles[asText(stored.name).section(':', 1)] = FigureStyle::fromJson(stored.bytes);
  });
  const std::vector<CampaignRecord> records = styles.isEmpty() ? std::vector<CampaignRecord>() : store.list();
  const auto isGone = [&](CampaignId other) {
    return other != 0 && !std::ranges::contains(records, other, &CampaignRecord::id);
  };
  for (FigureStyle& style : styles) {
    std::erase_if(style.overlays, isGone);
    std::erase_if(style.panels, [&](const FigureStyle::Panel& panel) {
      return isGone(panel.campaign) ||
             !view(panel.campaign == 0 ? id : panel.campaign).results.figure(panel.figure);
    });
  }
  return styles;
}

void Campaigns::setFigureStyle(CampaignId id, const QString& figure, const FigureStyle& style) const {
  Store(database_, Store::Mode::Existing).attach(id, {stylePrefix + figure.toStdString(), 0, style.toJson()});
}

void Campaigns::rename(CampaignId id, const QString& name) const {
  Store(database_, Store::Mode::Existing).rename(id, name);
}

void Campaigns::setNotes(CampaignId id, const QString& notes) const {
  Store(database_, Store::Mode::Existing).setNotes(id, notes);
}

void Campaigns::remove(CampaignId id) const { Store(database_, Store::Mode::Existing).remove(id); }

}  // namespace seula
