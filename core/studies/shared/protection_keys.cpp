#include "core/studies/shared/protection_keys.h"

#include <QJsonDocument>
#include <QJsonObject>

#include "core/studies/shared/fault_space.h"
#include "core/support/files.h"
#include "core/support/messages.h"

namespace seula {
namespace {

using Type = Key::Type;

QStringList listedIn(const QString& path, const TargetInfo& anyTarget, InputLedger& ledger) {
  HashingReader reader;
  QJsonParseError error;
  const QJsonDocument document = QJsonDocument::fromJson(decodeText(reader.read(path)).toUtf8(), &error);
  if (document.isNull()) fail(Text::tr("It is not JSON: %1."), error.errorString());
  if (!document["masks"].isObject())
    fail(Text::tr("It has no object \"masks\", with a mask for each layer's name."));
  const std::string format = document["format"].toString(asText(anyTarget.format)).toStdString();
  if (NumberFormat(format).bits() != anyTarget.bits())
    fail(Text::tr("Its masks are for %1, and the parameters are %2. Set faults.format."), format,
         anyTarget.format);
  ledger.note({"masks", path, reader.hash()});
  QStringList entries;
  for (const auto& [name, mask] : document["masks"].toObject().toVariantMap().asKeyValueRange())
    entries << filled("%1 = %2", name, mask.toString());
  return entries;
}

/// 0xC0, 0b11000000 or 192. Zeros in front of a decimal number would suggest one of the others.
Word maskIn(const QString& text, const TargetInfo& target) {
  bool valid = false;
  const qulonglong mask = text.toULongLong(&valid, 0);
  if (!valid || (text.size() > 1 && text[0] == '0' && text[1].isDigit()))
    fail(Text::tr("The mask of %1 is \"%2\". Write it as 0xC0, 0b11000000 or 192."), target.name, text);
  if (mask > lowBits(target.bits()))
    fail(Text::tr("The mask %1 of %2 has more than its %3 bits."), text, target.name, target.bits());
  return mask;
}

std::vector<Word> masksIn(const QStringList& entries, std::span<const TargetInfo> targets) {
  QStringList names;
  for (const TargetInfo& target : targets) names << asText(target.name);
  std::vector<std::optional<Word>> masks(targets.size());
  for (const QString& entry : entries) {
    if (!entry.contains('='))
      fail(Text::tr("\"%1\" is no name with a mask, such as conv1.weight = 0xC0."), entry);
    const QString name = entry.section('=', 0, -2).trimmed();
    const qsizetype target = names.indexOf(names.contains(name) ? name : name + ".weight");
    if (target < 0)
      fail(Text::tr("\"%1\" is none of the parameters that faults hit.%2"), name, suggestion(name, names));
    if (masks[target]) fail(Text::tr("%1 has two masks."), name);
    masks[target] = maskIn(entry.section('=', -1).trimmed(), targets[target]);
  }
  return masks | std::views::transform([](std::optional<Word> mask) { return mask.value_or(0); }) |
         std::ranges::to<std::vector>();
}

}  // namespace

std::vector<Key> codewordKeys() {
  return {{.name = "protection.values", .type = Type::Integer, .least = 1, .most = Code::mostDataBits},
          {.name = "protection.corrects",
           .type = Type::Integer,
           .fallback = Coding().corrects,
           .least = 1,
           .most = Code::mostCorrected}};
}

std::vector<Key> protectionKeys(const std::vector<Key>& own) {
  std::vector<Key> keys = own;
  keys.append_range(std::vector<Key>{
      {.name = "protection.code", .fallback = "none", .choices = QStringList{"none"} + codeNames},
      {.name = "protection.bits", .type = Type::Numbers},
      {.name = "protection.masks", .type = Type::TextsOrPath},
      {.name = "protection.activations", .fallback = "none", .choices = {"none", "clamp"}}});
  keys.append_range(codewordKeys());
  return keys;
}

Coding codingOf(const Settings& settings, const QString& name) {
  if (settings.text("faults.model") == "gaussian")
    fail(
        Text::tr("A code guards bits, and Gaussian noise changes whole values. Choose another fault model."));
  return {static_cast<Code::Kind>(codeNames.indexOf(name)), settings.find<int>("protection.values"),
          static_cast<int>(settings.integer("protection.corrects"))};
}

std::vector<Word> masksOf(const Settings& settings, const QString& key, std::span<const TargetInfo> targets,
                          InputLedger& ledger) {
  const QString path = settings.text(key);  // empty for a list
  return aboutFile(path.isEmpty() ? key : path, [&] {
    return masksIn(path.isEmpty() ? settings.texts(key) : listedIn(path, targets.front(), ledger), targets);
  });
}

TargetMemory withCode(TargetMemory memory, const Settings& settings, InputLedger& ledger) {
  const QString code = settings.find<QString>("protection.code").value_or("none");
  const bool hasBits = settings.has("protection.bits");
  const bool hasMasks = settings.has("protection.masks");
  if (code == "none" && (hasBits || hasMasks))
    fail(Text::tr("Bits are chosen for protection, but no code. Set protection.code, or leave them out."));
  if (code == "none") return memory;
  if (hasBits && hasMasks)
    fail(Text::tr("protection.bits and protection.masks both choose bits. Leave one of them out."));
  std::vector<TargetInfo> targets = describeTargets(memory);
  std::erase_if(targets, std::mem_fn(&TargetInfo::isTransient));
  if (targets.empty()) fail(Text::tr("A code guards parameters, and faults.targets names none."));
  const Word bits =
      bitsNamed(settings, "protection.bits", std::ranges::max(targets, {}, &TargetInfo::bits).bits());
  const std::vector<Word> masks =
      hasMasks ? masksOf(settings, "protection.masks", targets, ledger) : std::vector(targets.size(), bits);
  if (code == codeNames.front())
    ledger.caution(
        Text::tr("The protection is ideal: its bits never flip, and it has no check bits that could."));
  return memory.guarded(codingOf(settings, code), masks);
}

}  // namespace seula
