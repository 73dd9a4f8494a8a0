#include "panels/tool_drag.h"

#include "tools/toolbox.h"

#include <QDrag>
#include <QListWidget>
#include <QMimeData>

namespace populace {
namespace {

constexpr const char* toolMimeType = "application/x-populace-tool";

} // namespace

void dragTool(QListWidget& list, Toolbox& toolbox) {
    auto* drag = new QDrag(&list);
    drag->setMimeData(new QMimeData);
    markAsTool(*drag->mimeData());
    drag->setPixmap(list.currentItem()->icon().pixmap(list.iconSize()));
    drag->exec(Qt::CopyAction);
    toolbox.deactivateTool();
}

void markAsTool(QMimeData& dragged) {
    dragged.setData(toolMimeType, {});
}

bool isTool(const QMimeData& dragged) {
    return dragged.hasFormat(toolMimeType);
}

} // namespace populace
