#pragma once

#include "tools/workbench.h"

#include <QListWidget>

namespace populace {

/// The presets, each with its picture. A click takes one up, to place or to paint with, and a drag
/// places it.
class Palette : public QListWidget {
    Q_OBJECT
public:
    explicit Palette(Workbench& bench, QWidget* parent = nullptr);

    /// It draws its pictures when it is first shown.
    void setShown(bool shown);

protected:
    void startDrag(Qt::DropActions actions) override;

private:
    void choose(const QListWidgetItem* item);

    Workbench& bench_;
};

} // namespace populace
