#include "panels/tool_drag.h"

#include "tools/toolbox.h"

#include <QDrag>
#include <QListWidget>
#include <QMimeData>

namespace populace {
namespace {

constexpr const char* toolType = "application/x-populace-tool";

} // namespace

void dragTool(QListWidget& list, Toolbox& toolbox) {
    auto* drag = new QDrag(&list);
    drag->setMimeData(new QMimeData);
    markAsTool(*drag->mimeData());
    drag->setPixmap(list.currentItem()->icon().pixmap(list.iconSize()));
    drag->exec(Qt::CopyAction);
    toolbox.putDown();
}

void markAsTool(QMimeData& dragged) {
    dragged.setData(toolType, {});
}

bool isTool(const QMimeData& dragged) {
    return dragged.hasFormat(toolType);
}

} // namespace populace
