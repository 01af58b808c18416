#include "ui/pages/settings_form.h"

#include <QFormLayout>
#include <QToolButton>

#include "ui/pages/campaign_chooser.h"
#include "ui/widgets/key_wording.h"
#include "ui/widgets/labels.h"

namespace seula {

SettingsForm::SettingsForm(Workbench& workbench, const std::vector<Key>& keys, const QStringList& common) {
  auto* content = new QWidget;
  auto* form = new QFormLayout(content);
  form->setContentsMargins(0, 0, 6, 0);
  form->setVerticalSpacing(8);
  const auto addKey = [&](const Key& key) {
    if (key.ignored || key.isInherited) return;
    KeyEditor* editor =
        key.campaignKinds.isEmpty() ? KeyEditor::create(key) : new CampaignChooser(workbench, key);
    form->addRow(wordingOf(key.name).label, editor);
    form->labelForField(editor)->setToolTip(editor->toolTip());
    const auto refresh = [editor, &workbench, name = key.name] {
      editor->setValue(workbench.draft().values().value(name));
    };
    connect(editor, &KeyEditor::edited, this,
            [&workbench, name = key.name](const QVariant& value) { workbench.edit(name, value); });
    connect(&workbench, &Workbench::draftChanged, this, refresh);
    refresh();
  };
  for (const QString& name : common) {
    if (const auto key = std::ranges::find(keys, name, &Key::name); key != keys.end()) addKey(*key);
  }

  auto* more = new QToolButton;
  more->setText(tr("More settings"));
  more->setCheckable(true);
  more->setAutoRaise(true);
  more->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
  more->setObjectName("more");
  form->addRow(more);
  const int firstRare = form->rowCount();
  for (const Key& key : keys) {
    if (!common.contains(key.name) && key.name != "kind" && key.name != "shard") addKey(key);
  }
  const auto unfold = [form, more, firstRare](bool open) {
    more->setArrowType(open ? Qt::DownArrow : Qt::RightArrow);
    for (int row = firstRare; row < form->rowCount(); ++row) form->setRowVisible(row, open);
  };
  connect(more, &QToolButton::toggled, this, unfold);
  unfold(false);
  // A value that came from a file or an earlier day must not act unseen.
  auto revealUnusual = [&workbench, more, keys, common, seen = QVariantMap()]() mutable {
    for (const Key& key : keys) {
      const QVariant value = workbench.draft().values().value(key.name, key.fallback);
      const bool isNew = value != std::exchange(seen[key.name], value);
      const bool isRare =
          !common.contains(key.name) && key.name.contains('.') && !key.ignored && !key.isInherited;
      if (isNew && isRare && value != key.fallback) more->setChecked(true);
    }
  };
  revealUnusual();
  connect(&workbench, &Workbench::draftChanged, this, revealUnusual);

  makeScroll(*this, content, 42);
}

}  // namespace seula
