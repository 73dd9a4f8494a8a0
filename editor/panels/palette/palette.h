#pragma once

#include "workbench/workbench.h"

#include <QListWidget>

namespace populace {

/// The presets, each with its thumbnail. A click chooses one to place or to paint with, and a drag
/// places it.
class Palette : public QListWidget {
    Q_OBJECT
public:
    explicit Palette(Workbench& bench, QWidget* parent = nullptr);

    /// The thumbnails are rendered when the panel is first shown.
    void setShown(bool shown);

protected:
    void startDrag(Qt::DropActions actions) override;

private:
    void choose(const QListWidgetItem* item);

    Workbench& bench_;
};

} // namespace populace
