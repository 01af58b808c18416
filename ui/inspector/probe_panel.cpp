#include "ui/inspector/probe_panel.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QPushButton>
#include <QSpinBox>

#include "core/results/wording.h"
#include "core/support/messages.h"
#include "ui/inspector/word_editor.h"
#include "ui/widgets/labels.h"

namespace seula {

ProbePanel::ProbePanel()
    : sample_(new QSpinBox),
      target_(new QComboBox),
      element_(new QSpinBox),
      word_(new WordEditor),
      value_(plainLabel()),
      next_(new QPushButton(tr("Ne&xt faulty word"))),
      clear_(new QPushButton(tr("&Clear faults"))) {
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins({});
  column->setSpacing(4);
  column->addLayout(buildChoosers());
  column->addWidget(word_);
  column->addLayout(buildValueLine());

  connect(sample_, &QSpinBox::valueChanged, this,
          [this](int sample) { change([sample](Probe& probe) { probe.sample = sample; }); });
  connect(element_, &QSpinBox::valueChanged, this,
          [this](int element) { change([element](Probe& probe) { probe.element = element; }); });
  connect(target_, &QComboBox::activated, this, [this] {
    showTarget(target_->currentText());
    Q_EMIT targetChosen(target_->currentText());
  });
  connect(word_, &WordEditor::bitClicked, this,
          [this](int bit) { change([bit](Probe& probe) { probe.toggle(bit); }); });
  connect(clear_, &QPushButton::clicked, this,
          [this] { change([](Probe& probe) { probe.upsets.clear(); }); });
  connect(next_, &QPushButton::clicked, this, &ProbePanel::showNextFaultyWord);
}

QLayout* ProbePanel::buildChoosers() {
  auto* row = new QHBoxLayout;
  const auto addInput = [row](const QString& text, const char* name, QWidget* input, int stretch) {
    auto* label = new QLabel(text);
    label->setBuddy(input);
    input->setObjectName(name);
    row->addWidget(label);
    row->addWidget(input, stretch);
    row->addSpacing(6);
  };
  addInput(tr("&Sample"), "sample", sample_, 0);
  addInput(tr("&Layer"), "target", target_, 1);
  addInput(tr("&Word"), "element", element_, 0);
  target_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  element_->setToolTip(tr("Its position in the layer's tensor, counted row by row from 0"));
  for (QSpinBox* box : {sample_, element_}) box->setKeyboardTracking(false);

  auto* find = new QPushButton(tr("Find a &harmful flip"));
  find->setObjectName("findHarmful");
  find->setProperty("role", "primary");
  connect(find, &QPushButton::clicked, this, &ProbePanel::harmfulFlipWanted);
  row->addWidget(find);
  return row;
}

QLayout* ProbePanel::buildValueLine() {
  value_->setObjectName("wordValue");
  next_->setObjectName("nextFaultyWord");
  clear_->setObjectName("clearFaults");
  auto* row = new QHBoxLayout;
  row->addWidget(value_, 1);
  row->addWidget(next_);
  row->addWidget(clear_);
  return row;
}

void ProbePanel::setModel(const Inspector& inspector) {
  targets_ = inspector.targets();
  const QString before = target_->currentText();
  target_->clear();
  for (const TargetInfo& target : targets_) target_->addItem(asText(target.name));
  const QSignalBlocker quiet(sample_);
  sample_->setMaximum(static_cast<int>(inspector.sampleCount() - 1));
  setProbe({.sample = sample_->value(),
            .target = static_cast<std::uint32_t>(std::max(0, target_->findText(before)))});
}

void ProbePanel::setProbe(const Probe& probe) {
  probe_ = probe;
  {
    const QSignalBlocker quietSample(sample_);
    const QSignalBlocker quietElement(element_);
    sample_->setValue(static_cast<int>(probe.sample));
    target_->setCurrentIndex(static_cast<int>(probe.target));
    element_->setMaximum(static_cast<int>(elementCount(targets_[probe.target].shape) - 1));
    element_->setValue(static_cast<int>(probe.element));
  }
  const auto isElsewhere = [&](const Upset& upset) {
    return upset.target != probe.target || upset.element != probe.element;
  };
  next_->setVisible(std::ranges::any_of(probe.upsets, isElsewhere));
  clear_->setEnabled(!probe.upsets.empty());
  Q_EMIT probeChanged();
}

void ProbePanel::change(const std::function<void(Probe&)>& edit) {
  Probe probe = probe_;
  edit(probe);
  setProbe(probe);
}

void ProbePanel::showTarget(const QString& name) {
  const int target = target_->findText(name);
  if (target < 0 || std::cmp_equal(target, probe_.target)) return;
  change([target](Probe& probe) {
    const auto faulty = std::ranges::find(probe.upsets, target, &Upset::target);
    probe.target = target;
    probe.element = faulty == probe.upsets.end() ? 0 : faulty->element;
  });
}

void ProbePanel::showNextFaultyWord() {
  change([](Probe& probe) {
    // Those after this word come first, and then it goes round.
    const Upset next = std::ranges::min(probe.upsets, {}, [&](const Upset& upset) {
      const std::pair place(upset.target, upset.element);
      return std::pair(place <= std::pair(probe.target, probe.element), place);
    });
    probe.target = next.target;
    probe.element = next.element;
  });
}

void ProbePanel::showWord(const Inspection& inspection) {
  const WordView& word = inspection.word;
  const TargetInfo& target = targets_[inspection.probe.target];
  word_->setWord(word);
  const auto valueText = [&](Word bits, float value) {
    return filled("%1 (%2)", QLocale().toString(value, 'g', 8), target.wordText(bits));
  };
  QString value = valueText(word.before, word.valueBefore);
  if (word.after != word.before) value = filled("%1 → %2", value, valueText(word.after, word.valueAfter));
  value_->setText(filled(tr("%1\n%2 at %3, in entry %4, word %5, from bit %6"), value, target.format,
                         target.indexText(inspection.probe.element), countText(word.address.entry),
                         word.address.word, word.address.bit));
}

}  // namespace seula
