#include "ui/widgets/vocabulary.h"

#include <QHash>

#include "core/support/messages.h"

namespace seula {

QString wordFor(const QString& name) {
  static const QHash<QString, QString> words{
      {"accuracy", Text::tr("Accuracy")},
      {"baseline", Text::tr("Baseline")},
      {"bias", Text::tr("Bias")},
      {"biases", Text::tr("Biases")},
      {"bits", Text::tr("Bits")},
      {"cancelled", Text::tr("Cancelled")},
      {"cells", Text::tr("Equal for each cell")},
      {"cnn", Text::tr("CNN, three convolutions")},
      {"count", Text::tr("Count")},
      {"created", Text::tr("Started")},
      {"data", Text::tr("Data")},
      {"epoch", Text::tr("Epoch")},
      {"failed", Text::tr("Failed")},
      {"failures", Text::tr("Failures")},
      {"faults", Text::tr("Fault list")},
      {"figure:bits", Text::tr("By bit")},
      {"figure:classes", Text::tr("By class")},
      {"figure:layers", Text::tr("By layer")},
      {"figure:loss", Text::tr("Loss")},
      {"finished", Text::tr("Finished")},
      {"format", Text::tr("Format")},
      {"high", Text::tr("High")},
      {"id", Text::tr("No.")},
      {"interrupted", Text::tr("Interrupted")},
      {"kind", Text::tr("Kind")},
      {"loss", Text::tr("Loss")},
      {"low", Text::tr("Low")},
      {"mlp", Text::tr("MLP, five layers")},
      {"model", Text::tr("Model")},
      {"name", Text::tr("Name")},
      {"norm", Text::tr("Norm")},
      {"norms", Text::tr("Norms")},
      {"notes", Text::tr("Notes")},
      {"operator", Text::tr("Operator")},
      {"other", Text::tr("Other")},
      {"parameter", Text::tr("Parameter")},
      {"progress", Text::tr("Done")},
      {"rank", Text::tr("Rank")},
      {"rate", Text::tr("Failure rate")},
      {"replay", Text::tr("Replay")},
      {"resiliency", Text::tr("Resiliency")},
      {"role", Text::tr("Role")},
      {"running", Text::tr("Running")},
      {"saturated", Text::tr("Saturated")},
      {"shape", Text::tr("Shape")},
      {"share", Text::tr("Share of failures")},
      {"status", Text::tr("Status")},
      {"table:epochs", Text::tr("Epochs")},
      {"table:layers", Text::tr("Ranking")},
      {"train", Text::tr("Training")},
      {"trials", Text::tr("Trials")},
      {"uniform", Text::tr("Uniform over bits")},
      {"weight", Text::tr("Weight")},
      {"weights", Text::tr("Weights")},
  };
  return words.value(name, name);
}

KeyWording wordingOf(const QString& key) {
  static const QHash<QString, KeyWording> wordings{
      {"name", {Text::tr("Name"), Text::tr("How the campaign is listed."), Text::tr("From the model")}},
      {"seed", {Text::tr("Seed"), Text::tr("The same seed gives the same results.")}},
      {"model.path", {Text::tr("Model"), Text::tr("An ONNX file, or weights that Seula trained."), Text::tr(".onnx or .safetensors")}},
      {"data.path", {Text::tr("Data"), Text::tr("IDX images, a CIFAR batch, or an .npz with x and y."), Text::tr("IDX, CIFAR or .npz")}},
      {"data.labels", {Text::tr("Labels"), Text::tr("An IDX file of labels."), Text::tr("With the data")}},
      {"data.limit", {Text::tr("Samples"), Text::tr("Use only this many, from the start of the file."), Text::tr("All")}},
      {"data.mean", {Text::tr("Mean"), Text::tr("Subtracted after bytes are scaled to 0..1: one number, or one a channel, such as 0.49, 0.48, 0.45."), Text::tr("None, or as trained")}},
      {"data.std", {Text::tr("Std"), Text::tr("The standard deviation to divide by: one number, or one a channel."), Text::tr("None, or as trained")}},
      {"data.classes", {Text::tr("Classes"), Text::tr("Names with semicolons between them, or a file with one name a line."), Text::tr("With the model or data")}},
      {"faults.format", {Text::tr("Format"), Text::tr("How the targets are stored. Type any qM.N for fixed point."), Text::tr("As stored")}},
      {"faults.targets", {Text::tr("Targets"), Text::tr("The parameters that faults hit, and that the format applies to.")}},
      {"faults.list", {Text::tr("Fault list"), Text::tr("A CSV file with the columns layer, index and bit.")}},
      {"study.sampling", {Text::tr("Sampling"), Text::tr("Uniform gives the overall rate soonest. Equal effort for each cell gives an even heatmap.")}},
      {"study.trials", {Text::tr("Trials"), Text::tr("Stop after this many."), Text::tr("Until the margin")}},
      {"study.margin", {Text::tr("Margin (%)"), Text::tr("Stop when the overall failure rate is known to within this many percentage points."), Text::tr("None"), true}},
      {"study.confidence", {Text::tr("Confidence (%)"), Text::tr("Of every interval."), {}, true}},
      {"study.architecture", {Text::tr("Network"), Text::tr("The architecture to train.")}},
      {"study.epochs", {Text::tr("Epochs"), Text::tr("Passes through the training samples.")}},
      {"study.output", {Text::tr("Save as"), Text::tr("The .safetensors file to write.")}},
      {"study.batch_size", {Text::tr("Batch size"), Text::tr("Samples for each step.")}},
      {"study.learning_rate", {Text::tr("Learning rate"), Text::tr("At the start; it falls to zero along a cosine.")}},
      {"study.holdout", {Text::tr("Held out (%)"), Text::tr("The samples kept aside to measure accuracy."), {}, true}},
  };
  return wordings.value(key, {key});
}

}  // namespace seula
