#pragma once

#include "shell/import_dialogs.h"

#include <QFrame>

namespace populace {

/// A banner over a view that offers to import clips, while a world has none and most of its agents
/// are performers. The imported clips are then assigned to the performers.
class ClipImportBanner : public QFrame {
    Q_OBJECT
public:
    ClipImportBanner(Document& document, ImportDialogs& imports, QWidget* parent = nullptr);

private:
    void assignImported(const QStringList& ids);

    Document& document_;
};

} // namespace populace
