#pragma once

#include "play/theatre.h"
#include "tools/presets.h"

#include <QListWidget>

namespace populace {

/// The presets, each with its picture. A click chooses one to place.
class Palette : public QListWidget {
    Q_OBJECT

public:
    Palette(const Document& document, std::function<Theatre&()> theatre, QWidget* parent = nullptr);

    /// It draws its pictures when it is first shown.
    void setShown(bool shown);

Q_SIGNALS:
    void chosen(const populace::Preset& preset);

private:
    const Document& document_;
    std::function<Theatre&()> theatre_;
};

} // namespace populace
