#include "tools/toolbox.h"

namespace populace {

void Toolbox::activateTool(const QString& name, std::unique_ptr<Tool> tool) {
    toolName_ = name;
    tool_ = std::move(tool);
    Q_EMIT changed();
}

void Toolbox::setGizmoMode(GizmoMode mode) {
    gizmoMode_ = mode;
    deactivateTool();
}

void Toolbox::setSnap(const Snap& snap) {
    snap_ = snap;
    Q_EMIT changed();
}

void Toolbox::setBrush(BrushSettings brush) {
    brush_ = std::move(brush);
    Q_EMIT changed();
}

void Toolbox::setCutaway(const Cutaway& cutaway) {
    if (cutaway_ != cutaway) {
        cutaway_ = cutaway;
        Q_EMIT changed();
    }
}

void Toolbox::setOverlayShown(Overlay overlay, bool shown) {
    overlays_[static_cast<std::size_t>(overlay)] = shown;
    Q_EMIT changed();
}

} // namespace populace
