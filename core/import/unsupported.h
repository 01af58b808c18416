#pragma once

#include <QStringList>
#include <map>

#include "core/support/messages.h"

namespace seula {

/// Collects the operators that a model cannot be opened for, so that one message names them all.
class UnsupportedOperators {
 public:
  void add(const std::string& op, const std::string& node) { nodes_[op] << asText(node); }

  void failIfAny() const {
    constexpr qsizetype mostNodesNamed = 3;
    QStringList listed;
    for (const auto& [op, nodes] : nodes_)
      listed << filled("%1 (%2%3)", op, nodes.mid(0, mostNodesNamed).join(", "),
                       nodes.size() > mostNodesNamed ? ", …" : "");
    if (listed.isEmpty()) return;
    fail(Text::tr("The model uses operators that are not supported: %1. Export it without them, or in "
                  "another format. A "
                  "quantised model opens as ONNX in QDQ form."),
         listed.join("; "));
  }

 private:
  std::map<std::string, QStringList> nodes_;
};

}  // namespace seula
