#pragma once

#include <generator>

#include "core/documents/document.h"

class QWidget;

namespace seula {

// Charts can be drawn only on the thread of the QApplication, so a document is written in short steps. Each
// yields the share that is done. With the default allocator, GCC 15 warns of a mismatched delete.
using WritingSteps = std::generator<double, void, std::allocator<std::byte>>;

/// Throws unless the path ends in .pdf or .html.
void checkDocumentPath(const QString& path);
/// The file is written in the last step.
WritingSteps writeDocument(Document document, QString path);
/// The same between the window's events, with a dialog that can cancel it. `done` gets any error's message.
void writeDocumentIn(QWidget* window, Document document, const QString& path,
                     const std::function<void(const QString&)>& done);

/// As PDF or HTML.
void askWhereToSaveDocument(QWidget* parent, const QString& name,
                            const std::function<void(const QString&)>& chosen);

}  // namespace seula
