#pragma once

#include <QColor>
#include <QObject>

// How the two signs of a force are shown, wherever one is.

namespace populace {

inline QColor colourOfSign(bool repels) {
    return repels ? QColor(0xd9, 0x48, 0x2b) : QColor(0x1f, 0x7f, 0xd6);
}

inline QString wordForSign(bool repels) {
    return repels ? QObject::tr("+ repels") : QObject::tr("− attracts");
}

} // namespace populace
