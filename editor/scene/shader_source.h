#pragma once

#include <QByteArray>
#include <QString>

namespace populace {

/// The text of one of our shaders: `defines`, the constants that it shares with the C++ code,
/// common.glsl, and then the file. A line `#import "file"` is replaced by that file.
QByteArray shaderSource(const QString& file, const QByteArray& defines);

} // namespace populace
