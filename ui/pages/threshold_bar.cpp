#include "ui/pages/threshold_bar.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>

#include "core/campaign/threshold_keys.h"
#include "core/results/wording.h"
#include "core/support/messages.h"

namespace seula {

ThresholdBar::ThresholdBar(Workbench& workbench) : presetBox_(new QComboBox), score_(new QDoubleSpinBox) {
  presetBox_->setObjectName("thresholdPreset");
  presetBox_->setPlaceholderText(tr("Your own"));
  presetBox_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
  presetBox_->setToolTip(
      tr("For a share of false alarms, each fold takes its own threshold from its validation images. The "
         "best fold's is shown."));
  score_->setObjectName("thresholdScore");
  score_->setAccessibleName(tr("Threshold as log-odds"));
  score_->setToolTip(tr(
      "The log-odds of an error above which the alarm is raised. You can also drag the line in the chart."));
  score_->setRange(-99, 99);
  score_->setSingleStep(0.1);
  score_->setKeyboardTracking(false);
  auto* label = new QLabel(tr("&Threshold"));
  label->setBuddy(presetBox_);
  auto* sweep = new QPushButton(tr("Try it in a BER s&weep"));
  sweep->setObjectName("sweepWithSupervisor");
  sweep_ = sweep;

  auto* row = new QHBoxLayout(this);
  row->setContentsMargins({});
  for (QWidget* widget : std::initializer_list<QWidget*>{label, presetBox_, score_}) row->addWidget(widget);
  row->addStretch();
  row->addWidget(sweep);
  connect(presetBox_, &QComboBox::activated, this, [this](int index) { choose(presets_.at(index)); });
  connect(score_, &QDoubleSpinBox::valueChanged, this,
          [this](double score) { choose({Threshold::Kind::Score, score}); });
  connect(sweep, &QPushButton::clicked, this, [this, &workbench] { workbench.adopt(ofSweep_); });
  hide();
}

void ThresholdBar::choose(Threshold threshold) {
  chosen_ = threshold;
  Q_EMIT changed();
}

void ThresholdBar::adjust(CampaignView& view) {
  if (chosen_) view = view.with({chosen_});
  setVisible(view.results.thresholds.has_value());
  if (!view.results.thresholds) return;
  const ThresholdChoice& choice = *view.results.thresholds;
  if (chosen_) chosen_ = choice.shown;
  ofSweep_ = view.settings;
  ofSweep_.set("name", {});
  ofSweep_.set("kind", "ber-sweep");
  ofSweep_.set("study.supervisor", qlonglong{view.record.id});
  if (chosen_) setThreshold(ofSweep_, *chosen_);
  sweep_->setEnabled(view.record.status == Status::Finished);
  if (std::exchange(presets_, choice.presets) != choice.presets) {
    presetBox_->clear();
    for (const Threshold& preset : presets_) {
      presetBox_->addItem(preset.kind == Threshold::Kind::Score
                              ? tr("A sigmoid of 0.5, as in the paper")
                              : filled(tr("%1 false alarms"), confidenceText(preset.value)));
    }
  }
  const auto preset = std::ranges::find(presets_, choice.shown);
  presetBox_->setCurrentIndex(preset == presets_.end() ? -1 : static_cast<int>(preset - presets_.begin()));
  const QSignalBlocker quiet(score_);
  if (std::abs(score_->value() - choice.score) > 0.005)
    score_->setValue(choice.score);  // else the user may be typing
}

}  // namespace seula
