#include "ui/pages/start_page.h"

#include <QFileInfo>
#include <QHBoxLayout>
#include <QListWidget>
#include <QPushButton>

#include "ui/lessons/lessons.h"
#include "ui/widgets/labels.h"

namespace seula {
namespace {

QFrame* card(const char* role, const QString& title, const QString& description, QPushButton* button) {
  auto* frame = new QFrame;
  frame->setProperty("role", role);
  auto* column = new QVBoxLayout(frame);
  column->setContentsMargins(14, 10, 14, 12);
  column->setSpacing(5);
  column->addWidget(plainLabel(title, "heading"));
  column->addWidget(plainLabel(description, "hint"), 1, Qt::AlignTop);
  column->addWidget(button, 0, Qt::AlignLeft);
  return frame;
}

}  // namespace

StartPage::StartPage(Workbench& workbench) : workbench_(workbench) {
  auto* cards = new QGridLayout;
  cards->setSpacing(12);
  cards->addWidget(exampleCard("cnn", tr("A convolutional network"),
                               tr("Three convolutions and two linear layers that sort pictures of clothes. "
                                  "See which of their bits matter.")),
                   0, 0);
  cards->addWidget(exampleCard("mlp", tr("A multilayer perceptron"),
                               tr("Five linear layers on the same pictures, stored in Q6.10 fixed point. Its "
                                  "weak bits are others.")),
                   0, 1);
  cards->addWidget(
      exampleCard(
          "sweep", tr("Many flips at once"),
          tr("Raise the bit error rate of the convolutional network's memory, and watch its accuracy fall.")),
      1, 0);
  cards->addWidget(inspectorCard(), 1, 1);
  cards->addWidget(
      exampleCard("supervisor", tr("A supervisor"),
                  tr("Train a small network to tell when a flip has changed the answer, and watch its ROC.")),
      0, 2);
  cards->addWidget(
      exampleCard("protection", tr("Protecting bits"),
                  tr("Flip one bit in ten, and let an agent and a planner choose which bits to protect.")),
      1, 2);
  cards->addWidget(exampleCard("near-threshold", tr("Lowering the voltage"),
                               tr("Run the perceptron on a simulated array until its results come too late, "
                                  "and see what each remedy costs.")),
                   0, 3);
  cards->addWidget(
      exampleCard(
          "instructions", tr("Faults in the code"),
          tr("Find the instructions of a C program that corrupt its results silently, and protect them.")),
      1, 3);
  for (int column = 0; column < cards->columnCount(); ++column) cards->setColumnStretch(column, 1);

  auto* content = new QWidget;
  auto* whole = new QVBoxLayout(this);
  whole->setContentsMargins({});
  whole->addWidget(scrolling(content));
  auto* column = new QVBoxLayout(content);
  column->setContentsMargins(28, 14, 28, 8);
  column->setSpacing(8);
  column->addWidget(plainLabel(tr("How does your network fail when a bit flips?"), "title"));
  column->addWidget(plainLabel(
      tr("One click runs a real campaign: hundreds of thousands of flips, each replayed exactly."), "hint"));
  column->addLayout(cards);
  column->addLayout(lessonRow());
  auto* recent = new QVBoxLayout;
  recent->addWidget(plainLabel(tr("Recent files"), "heading"));
  recent->addWidget(recentFiles(), 1);
  auto* own = new QHBoxLayout;
  own->setSpacing(16);
  own->addWidget(dropZone(), 1);
  own->addLayout(recent, 1);
  column->addLayout(own, 1);
  column->addWidget(plainLabel(
      tr("The examples were trained by Seula on Fashion-MNIST (Zalando SE, MIT licence)."), "hint"));
}

QLayout* StartPage::lessonRow() {
  auto* row = new QHBoxLayout;
  QLabel* heading = plainLabel(tr("Lessons"), "heading");
  heading->setWordWrap(false);
  row->addWidget(heading);
  for (std::size_t number = 0; number < lessons().size(); ++number) {
    auto* button = new QPushButton(filled("%1  %2", number + 1, lessons()[number].title));
    button->setObjectName(filled("lesson%1", number + 1));
    connect(button, &QPushButton::clicked, this, [this, number] { workbench_.beginLesson(number); });
    row->addWidget(button, 1);
  }
  return row;
}

QWidget* StartPage::exampleCard(const QString& name, const QString& title, const QString& description) {
  auto* run = new QPushButton(tr("Run the example"));
  run->setObjectName(name + "Example");
  run->setProperty("role", "primary");
  run->setAccessibleName(filled(tr("Run the example: %1"), title));
  connect(run, &QPushButton::clicked, this,
          [this, name] { workbench_.runExample(filled(":/examples/%1.toml", name)); });
  return card("card", title, description, run);
}

QWidget* StartPage::inspectorCard() {
  auto* open = new QPushButton(tr("Open the Inspector"));
  open->setObjectName("inspectorExample");
  open->setProperty("role", "primary");
  connect(open, &QPushButton::clicked, this, [this] { workbench_.inspectExample(":/examples/cnn.toml"); });
  return card("card", tr("One flip, up close"),
              tr("Click the bits of a weight, and see the logits leave the pattern of their class."), open);
}

QWidget* StartPage::dropZone() {
  auto* open = new QPushButton(tr("Open a file…"));
  connect(open, &QPushButton::clicked, this, [this] { workbench_.askAndOpen(this); });
  return card("dropZone", tr("Your own network"),
              tr("Drop a model and its data here: ONNX, TorchScript, .pt2 or weights, and a folder of "
                 "images, arrays or a table. C programs, campaign files and databases open too."),
              open);
}

QWidget* StartPage::recentFiles() {
  auto* list = new QListWidget;
  list->setObjectName("recentFiles");
  list->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);  // the cards come first
  list->setAccessibleName(tr("Recent files"));
  const auto refresh = [list] {
    list->clear();
    for (const QString& path : Workbench::recentFiles()) {
      auto* item =
          new QListWidgetItem(QIcon(":/icons/folder.svg"),
                              filled("%1  —  %2", QFileInfo(path).fileName(), QFileInfo(path).path()), list);
      item->setData(Qt::UserRole, path);
    }
    if (list->count() == 0)
      (new QListWidgetItem(tr("The files that you open will be listed here."), list))->setFlags({});
  };
  // Queued, because opening an item rebuilds the list that it is in.
  connect(&workbench_, &Workbench::recentFilesChanged, list, refresh, Qt::QueuedConnection);
  connect(list, &QListWidget::itemActivated, this,
          [this](QListWidgetItem* item) { workbench_.open(item->data(Qt::UserRole).toString()); });
  refresh();
  return list;
}

}  // namespace seula
