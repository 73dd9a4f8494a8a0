#pragma once

#include <QObject>

#include <string_view>

namespace populace {

inline QString toQString(std::string_view utf8) {
    return QString::fromUtf8(QByteArrayView(utf8));
}

/// `QObject::tr` for code that is in no class. All texts share one translation context.
inline QString tr(const char* text) {
    return QObject::tr(text);
}

} // namespace populace
