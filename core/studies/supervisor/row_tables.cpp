#include "core/studies/supervisor/row_tables.h"

#include <bit>

#include "core/engine/index_tensor.h"
#include "core/import/safetensors.h"
#include "core/store/store.h"
#include "core/support/messages.h"
#include "core/support/raw_tensor.h"

namespace seula {
namespace {

constexpr const char* scoresName = "scores";
// In the order of RowKind.
constexpr std::array kindNames{"correct",        "silent",        "error",     "other_fault_free",
                               "several_silent", "several_error", "non_finite"};

void writeScores(const StoredCampaign& campaign, const RowSink& sink) {
  const std::int64_t images = parseState<SupervisorState>(campaign.state).samples;
  sink({"fold", "sample", "fault_set", "kind", "label", "score", "margin", "softmax", "range"});
  campaign.store.visitAttachments(campaign.id, scoresName, [&](const Attachment& attachment) {
    const NamedTensors stored = parseSafetensors(attachment.bytes).tensors;
    const auto column = [&](const char* name) { return numbersIn<std::int64_t>(stored.at(name)); };
    for (const auto [row, image, kind, scores] :
         std::views::zip(column("rows"), column("images"), column("kinds"),
                         numbersIn<float>(stored.at("scores")) | std::views::chunk(detectorNames.size()))) {
      Row fields{attachment.number, image, row < images ? Field() : Field(row - images),
                 asText(kindNames.at(kind)), std::int64_t{isError(static_cast<RowKind>(kind)) ? 1 : 0}};
      fields.append_range(scores);
      sink(fields);
    }
  });
}

void writeFaults(const StoredCampaign& campaign, const RowSink& sink) {
  const std::vector<TargetInfo> targets = parseState<SupervisorState>(campaign.state).targets;
  sink({"fault_set", "sample", "kind", "parameter", "index", "bit", "mask", "word_before", "word_after"});
  campaign.store.visitRows(campaign.id, {}, [&](const FaultRow& row) {
    for (const Fault& fault : row.faults) {
      const TargetInfo& target = *std::ranges::find(targets, fault.parameter, &TargetInfo::parameter);
      const Word mask = fault.before ^ fault.after;
      sink({row.number, row.firstSample, asText(kindNames.at(row.stratum)), asText(target.name),
            target.indexText(fault.element), std::int64_t{std::countr_zero(mask)}, target.wordText(mask),
            target.wordText(fault.before), target.wordText(fault.after)});
    }
  });
}

}  // namespace

Attachment scoreAttachment(std::int64_t fold, const at::Tensor& rows, const at::Tensor& images,
                           std::span<const RowKind> kinds, const at::Tensor& scores) {
  const at::Tensor numbers = tensorFrom(kinds, std::to_underlying<RowKind>, at::kCPU);
  return {scoresName, fold,
          writeSafetensors({{{"rows", rows}, {"images", images}, {"kinds", numbers}, {"scores", scores}}})};
}

std::vector<LongTable> rowTables() { return {{scoresName, writeScores}, {"faults", writeFaults}}; }

}  // namespace seula
