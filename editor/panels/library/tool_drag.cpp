#include "panels/library/tool_drag.h"

#include "tools/toolbox.h"

#include <QDrag>
#include <QMimeData>
#include <QWidget>

namespace populace {
namespace {

constexpr const char* toolMimeType = "application/x-populace-tool";

} // namespace

void dragTool(QWidget& source, const QPixmap& picture, Toolbox& toolbox) {
    auto* drag = new QDrag(&source);
    drag->setMimeData(new QMimeData);
    markAsTool(*drag->mimeData());
    drag->setPixmap(picture);
    drag->setHotSpot({-8, -8});
    if (drag->exec(Qt::CopyAction) == Qt::IgnoreAction) {
        toolbox.deactivateTool();
    }
}

void markAsTool(QMimeData& dragged) {
    dragged.setData(toolMimeType, {});
}

bool isTool(const QMimeData& dragged) {
    return dragged.hasFormat(toolMimeType);
}

} // namespace populace
