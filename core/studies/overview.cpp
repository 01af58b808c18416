#include "core/studies/overview.h"

#include <algorithm>

#include "core/studies/shared/picture.h"
#include "core/studies/shared/workload.h"
#include "core/support/messages.h"

namespace seula {
namespace {

QString roleName(ParameterRole role) {
  static const QStringList names{"weight", "bias", "norm", "norm", "other"};
  return names[static_cast<int>(role)];
}

Figure histogramOf(const QString& name, const at::Tensor& tensor) {
  constexpr std::int64_t bins = 61;  // odd, so that zero is the middle of one
  const at::Tensor finite = tensor.nan_to_num(0, 0, 0);
  const double reach = finite.numel() > 0 ? std::max(finite.abs().max().item<double>(), 1e-6) : 1;
  const at::Tensor counts = finite.histc(bins, -reach, reach);
  Series series{name};
  for (std::int64_t bin = 0; bin < bins; ++bin) {
    series.points << QPointF(reach * (static_cast<double>(2 * bin + 1) / bins - 1),
                             counts.const_data_ptr<float>()[bin]);
  }
  return {"histogram", filled(Text::tr("Values of %1"), name),
          Curves{{Text::tr("Value")}, {Text::tr("Count")}, {series}, true}};
}

std::vector<Picture> picturesOf(const ModelWithData& inputs) {
  constexpr std::int64_t most = 16;
  std::vector<Picture> pictures;
  for (std::int64_t sample = 0; sample < inputs.data.size(); sample += divideUp(inputs.data.size(), most)) {
    const std::optional<std::int64_t> label = inputs.data.label(sample);
    pictures.push_back(
        pictureOf(inputs.data.image(sample), label ? asText(inputs.classNames[*label]) : asText(sample)));
  }
  return pictures;
}

std::int64_t sumOf(const std::vector<ParameterOverview>& parameters, auto number) {
  return std::transform_reduce(parameters.begin(), parameters.end(), std::int64_t{0}, std::plus{}, number);
}

}  // namespace

std::int64_t ModelOverview::parameterCount() const {
  return sumOf(parameters, [](const ParameterOverview& each) { return elementCount(each.shape); });
}

std::int64_t ModelOverview::bits() const { return sumOf(parameters, std::mem_fn(&ParameterOverview::bits)); }

std::int64_t ModelOverview::targetBits() const {
  return sumOf(parameters, [](const ParameterOverview& each) { return each.isTarget ? each.bits : 0; });
}

Table ModelOverview::table() const {
  Table table{"layers", {"parameter", "role", "operator", "shape", "count", "format", "bits", "saturated"}};
  for (const ParameterOverview& each : parameters) {
    table.rows.push_back({each.name, each.role, each.usedBy, asText(shapeText(each.shape)),
                          elementCount(each.shape), each.format, each.bits, each.saturated});
  }
  return table;
}

ModelOverview inspectModel(const Settings& settings) {
  std::optional<ModelWithData> fitted;
  try {
    InputLedger unused;
    if (settings.has("data.path")) fitted.emplace(settings, unused);
  } catch (const UserError&) {  // NOLINT(bugprone-empty-catch): the model is shown, and running it will say
                                // what is wrong
  }
  const Model model = fitted ? fitted->model : openModel(settings, nullptr);
  const Graph& graph = model.graph;
  const Targets targets = targetsOf(settings);
  const std::optional<NumberFormat> chosen = formatOf(settings);
  ModelOverview overview{model.hash, graph.sampleShape(), graph.classCount(), graph.macsPerSample()};
  for (std::size_t index = 0; index < graph.parameters.size(); ++index) {
    const Parameter& parameter = graph.parameters[index];
    const bool isTarget = targets.include(parameter.role);
    const NumberFormat format = isTarget && chosen ? *chosen : storedFormat(parameter);
    const std::optional<StoredTensor> stored =
        isTarget ? std::optional(StoredTensor(graph, index, chosen)) : std::nullopt;
    const at::Tensor& values = stored ? stored->values() : graph.tensorOf(index);
    overview.parameters.push_back({asText(parameter.name), roleName(parameter.role), asText(parameter.usedBy),
                                   values.sizes().vec(), asText(format.name()),
                                   values.numel() * format.bits(), isTarget, stored ? stored->saturated() : 0,
                                   histogramOf(asText(parameter.name), values)});
  }
  overview.caution = model.caution();
  if (fitted) overview.samples = picturesOf(*fitted);
  return overview;
}

}  // namespace seula
