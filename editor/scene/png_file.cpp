#include "scene/png_file.h"

#include "core/file.h"
#include "core/outputs.h"

#include <QBuffer>

namespace populace {

Status savePng(const QImage& image, const QString& file) {
    QBuffer png;
    image.save(&png, "PNG");
    const Status allowed = checkOutputs({{file.toStdString(), ".png"}});
    return allowed ? writeFile(file.toStdString(), png.data().toStdString()) : allowed;
}

} // namespace populace
