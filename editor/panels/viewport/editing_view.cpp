#include "panels/viewport/editing_view.h"

#include "document/folder_edits.h"
#include "document/names.h"
#include "operations/floor_placement.h"
#include "panels/viewport/annotations.h"
#include "panels/viewport/guides.h"
#include "panels/viewport/overlays.h"
#include "play/hud.h"
#include "sim/state.h"
#include "tools/scenery_picking.h"

#include <QApplication>
#include <QMouseEvent>

namespace populace {
namespace {

Vec2 pixelOf(const QSinglePointEvent* event) {
    return {event->position().x(), event->position().y()};
}

bool isLevel(const Document& document, const Selection& selection) {
    if (!isBuildingSized(document, selection.handle)) {
        return false;
    }
    const Shape shape = resolvedProp(document, *document.world().find(selection.handle)).shape;
    return shape == Shape::Model || shape == Shape::OpenHouse;
}

bool extendsSelection(const QInputEvent* event) {
    return event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier);
}

} // namespace

EditingView::EditingView(Workbench& bench, QWidget* parent) : QWidget(parent), bench_(bench) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(200, 150);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);

    const auto redraw = [this] { update(); };
    connect(&bench.document, &Document::changed, this, redraw);
    connect(&bench.document, &Document::layoutUpdated, this, redraw);
    connect(&bench.document, &Document::selectionChanged, this, redraw);
    connect(&bench.document, &Document::replaced, this, [this] { press_ = {}; });
    connect(&bench.playController, &PlayController::playStateChanged, this, redraw);
    connect(&bench.playController, &PlayController::inspectionReceived, this, redraw);
    connect(&bench.scriptedVisitors, &ScriptedVisitors::changed, this, redraw);
    connect(&bench.overlayBuilder, &OverlayBuilder::updated, this, redraw);
    connect(&bench.crowdOverlays, &CrowdOverlays::updated, this, redraw);
    connect(&bench.playController, &PlayController::frameAdvanced, this, [this] {
        update();
        if (hasFocus()) {
            updateInspectionArea();
        }
    });
    connect(&bench.toolbox, &Toolbox::changed, this, [this] {
        setCursor(bench_.toolbox.tool() != nullptr ? Qt::CrossCursor : Qt::ArrowCursor);
        updateInspectionArea();
        update();
    });
}

void EditingView::frameSelection() {
    const Document& document = bench_.document;
    BoundingSphere bounds = boundsOf(document, document.selections());
    const std::vector<Figure> figures = bench_.playController.figures();
    if (const DisplayState display = bench_.playController.displayStateOf(figures);
        bench_.playController.isRunning() && display.selected != nobody) {
        bounds.centre =
            (figures[display.selected].position + display.eyesOf(display.selected)) / 2.F;
    }
    frame(bounds);
    updateInspectionArea();
    update();
}

std::optional<Vec3> EditingView::groundAt(const QPointF& pixel) const {
    const std::shared_ptr<const Scenery> scenery = supportingScenery(bench_.document);
    const Toolbox& toolbox = bench_.toolbox;
    const auto point = raycastFloor(*scenery, camera().rayThrough({pixel.x(), pixel.y()}));
    if (!point || !scenery->ground().contains(onGround(*point))) {
        return std::nullopt;
    }
    return toolbox.tool() == nullptr || toolbox.tool()->snaps()
               ? scenery->onFloor(toolbox.snap().point(*point))
               : *point;
}

/// Centres the inspection on this view.
void EditingView::updateInspectionArea() {
    const Toolbox& toolbox = bench_.toolbox;
    const bool wanted = toolbox.shows(Overlay::Sight) || toolbox.shows(Overlay::Feelings) ||
                        toolbox.shows(Overlay::Paths) || toolbox.shows(Overlay::Reputation);
    if (isVisible()) {
        bench_.playController.inspectAround(wanted ? std::optional(onGround(middle()))
                                                   : std::nullopt);
    }
}

/// In play an inhabitant is no longer at its start position, so only scenery can be dragged.
bool EditingView::hasGizmo() const {
    const auto stays = [](const Selection& one) {
        return !one.isInhabitant() && one != Selection();
    };
    return bench_.toolbox.tool() == nullptr && !isMouseCaptured() &&
           (bench_.playController.session() == nullptr ||
            std::ranges::all_of(bench_.document.selections(), stays));
}

std::vector<ValueHandle> EditingView::valueHandles() const {
    const PlayController& playController = bench_.playController;
    if (hasGizmo()) {
        return valueHandlesOf(bench_.document);
    }
    const Inhabitant one = playController.isRunning() && bench_.toolbox.tool() == nullptr
                               ? playController.find(bench_.document.selection())
                               : nobody;
    return one == nobody || one == hiddenInhabitant() || isMouseCaptured()
               ? std::vector<ValueHandle>()
               : valueHandlesOf(bench_.document, &playController.figures().at(one));
}

std::vector<GizmoPart> EditingView::gizmo() const {
    return gizmoOf(bench_.document, bench_.toolbox.gizmoMode(), camera());
}

std::optional<Hit> EditingView::pickAt(Vec2 pixel) const {
    const std::vector<Figure> figures = bench_.playController.figures();
    DisplayState display = bench_.playController.displayStateOf(figures);
    display.hidden = hiddenInhabitant();
    const bool playing = bench_.playController.isRunning();
    std::optional<Hit> hit =
        pick(bench_.document, display, playing ? std::vector<Pin>() : pinsOf(bench_.document),
             camera(), pixel);
    if (hit && hit->selection.isNewcomer() && !playing) { // It stands for its source or walkway.
        hit->selection.member = 0;
    }
    return hit;
}

EditingView::Hover EditingView::hoverAt(Vec2 pixel) const {
    if (const auto valueHandle = valueHandleAt(valueHandles(), camera(), pixel)) {
        return {.valueHandle = valueHandle->path};
    }
    if (!hasGizmo()) {
        return {};
    }
    // A body is small, so it takes priority over a handle that passes behind it.
    const auto part = partAt(gizmo(), camera(), pixel);
    const auto hit = part ? pickAt(pixel) : std::nullopt;
    return {.part =
                hit && hit->selection.isInhabitant() && bench_.document.isSelected(hit->selection)
                    ? std::nullopt
                    : part};
}

void EditingView::mousePressEvent(QMouseEvent* event) {
    // The same button again means that its release went elsewhere, such as to a dialog.
    if (press_.button != Qt::NoButton && press_.button != event->button()) {
        return;
    }
    pointer_ = pixelOf(event);
    press_ = {.button = event->button(), .at = pixelOf(event)};
    if (event->button() != Qt::LeftButton || event->modifiers().testFlag(Qt::AltModifier)) {
        const bool pans =
            event->button() == Qt::MiddleButton || event->modifiers().testFlag(Qt::ShiftModifier);
        press_.dragMode = pans ? DragMode::Panning : DragMode::Orbiting;
    } else if (bench_.toolbox.tool() != nullptr) {
        press_.dragMode = pressTool(event->position());
    } else {
        press_.dragMode = pressToSelect(pixelOf(event), extendsSelection(event));
    }
    update();
}

EditingView::DragMode EditingView::pressTool(const QPointF& pixel) {
    Tool& tool = *bench_.toolbox.tool();
    if (const auto hit = pickAt({pixel.x(), pixel.y()}); hit && tool.applyTo(hit->selection)) {
        bench_.toolbox.deactivateTool();
        return DragMode::UsingTool;
    }
    const auto point = groundAt(pixel);
    if (point && tool.press(*point, camera().heading)) {
        bench_.toolbox.deactivateTool();
    }
    return point ? DragMode::UsingTool : DragMode::Nothing;
}

bool EditingView::dropTool(const QPointF& pixel) {
    const auto point = groundAt(pixel);
    if (bench_.toolbox.tool() == nullptr || pressTool(pixel) == DragMode::Nothing) {
        return false;
    }
    if (Tool* tool = bench_.toolbox.tool(); tool != nullptr && point) {
        tool->release(*point);
    }
    setFocus();
    return true;
}

EditingView::DragMode EditingView::pressToSelect(Vec2 pixel, bool adding) {
    Document& document = bench_.document;
    const Snap& snap = bench_.toolbox.snap();
    const Ray ray = camera().rayThrough(pixel);
    hover_ = adding ? Hover() : hoverAt(pixel);
    if (const auto valueHandle =
            adding ? std::nullopt : valueHandleAt(valueHandles(), camera(), pixel)) {
        press_.drag = std::make_unique<ValueHandleDrag>(document, *valueHandle, snap, ray);
    } else if (hover_.part) {
        press_.drag = std::make_unique<TransformDrag>(document, *hover_.part, snap, ray);
    } else if (const auto hit = pickAt(pixel);
               !hit || (!allowsBoxSelection() && isLevel(document, hit->selection))) {
        // To one who is walking in it, a level is the ground.
        return allowsBoxSelection() ? DragMode::BoxSelecting : DragMode::Orbiting;
    } else if (allowsBoxSelection() && !adding && !document.isSelected(hit->selection) &&
               isLevel(document, hit->selection)) {
        // A level's floors leave no empty space to start a box from.
        press_.clickedEntity = hit->selection;
        return DragMode::BoxSelecting;
    } else if (adding) {
        document.toggleSelection(hit->selection);
    } else {
        press_.clickedEntity = hit->selection;
        if (!document.isSelected(hit->selection)) {
            document.select(hit->selection);
        }
        if (hasGizmo()) {
            press_.drag = std::make_unique<TransformDrag>(document, GizmoPart::Operation::Slide,
                                                          snap, ray, hit->point);
        }
    }
    return press_.drag ? DragMode::Dragging : DragMode::Nothing;
}

void EditingView::mouseDoubleClickEvent(QMouseEvent* event) {
    Document& document = bench_.document;
    const auto hit = event->button() == Qt::LeftButton && bench_.toolbox.tool() == nullptr
                         ? pickAt(pixelOf(event))
                         : std::nullopt;
    if (hit && hit->selection.isInhabitant()) {
        document.setSelections(
            inhabitantsOf(document, speciesOf(document.world(), hit->selection)));
    } else if (hit && !folderOf(document.world(), hit->selection.handle).empty()) {
        document.setSelections(
            contentsOfFolder(document.world(), folderOf(document.world(), hit->selection.handle)));
    } else {
        mousePressEvent(event);
    }
}

void EditingView::mouseMoveEvent(QMouseEvent* event) {
    const Vec2 at = pixelOf(event);
    Tool* tool = bench_.toolbox.tool();
    if (press_.button == Qt::NoButton) {
        pointer_ = at;
        if (const Hover hover = hoverAt(at);
            std::exchange(hover_, hover) != hover || tool != nullptr) {
            update();
        }
        return;
    }
    press_.moved = press_.moved || glm::distance(at, press_.at) >=
                                       static_cast<float>(QApplication::startDragDistance()) / 2;
    if (!press_.moved) {
        return;
    }
    const Vec2 movement = at - std::exchange(pointer_, at).value_or(at);
    if (press_.dragMode == DragMode::Orbiting) {
        turn(movement);
    } else if (press_.dragMode == DragMode::Panning) {
        pan(movement);
    } else if (press_.dragMode == DragMode::Dragging) {
        press_.drag->update(camera().rayThrough(at));
    } else if (const auto point = groundAt(event->position());
               point && tool != nullptr && press_.dragMode == DragMode::UsingTool) {
        tool->drag(*point);
    }
    update();
}

void EditingView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != press_.button) {
        return;
    }
    const bool clicked = !press_.moved;
    if (Tool* tool = bench_.toolbox.tool();
        tool != nullptr && press_.dragMode == DragMode::UsingTool) {
        const auto point = groundAt(event->position());
        tool->release(point ? *point : groundAt({press_.at.x, press_.at.y}).value_or(Vec3(0)));
    } else if (clicked && press_.clickedEntity) {
        bench_.document.select(*press_.clickedEntity);
    } else if (clicked && event->button() == Qt::RightButton) {
        if (const auto hit = pickAt(press_.at);
            hit && !bench_.document.isSelected(hit->selection)) {
            bench_.document.select(hit->selection);
        }
        Q_EMIT contextMenuRequested(event->globalPosition().toPoint());
    } else if (!clicked && press_.dragMode == DragMode::BoxSelecting) {
        selectBox(extendsSelection(event));
    } else if (clicked && !extendsSelection(event) &&
               (press_.dragMode == DragMode::BoxSelecting ||
                press_.dragMode == DragMode::Orbiting)) {
        clickedNothing();
    }
    press_ = {};
    updateInspectionArea();
    update();
}

void EditingView::selectBox(bool adding) {
    Document& document = bench_.document;
    const std::vector<Figure> figures = bench_.playController.figures();
    Selections picked =
        pickInRectangle(document, bench_.playController.displayStateOf(figures), camera(),
                        Area::spanning(press_.at, pointer_.value_or(press_.at)));
    if (adding) {
        picked.insert(picked.begin(), document.selections().begin(), document.selections().end());
    }
    document.setSelections(picked);
}

void EditingView::wheelEvent(QWheelEvent* event) {
    zoom(static_cast<float>(event->angleDelta().y()) / int{QWheelEvent::DefaultDeltasPerStep},
         pixelOf(event));
    updateInspectionArea();
    update();
}

void EditingView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Escape) {
        cancelInteraction();
    } else if ((key == Qt::Key_Return || key == Qt::Key_Enter) &&
               bench_.toolbox.tool() != nullptr) {
        bench_.toolbox.tool()->confirm();
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        zoom(key == Qt::Key_Minus ? -1 : 1, camera().viewportSize / 2.F);
    } else if (key == Qt::Key_BracketLeft || key == Qt::Key_BracketRight) {
        BrushSettings brush = bench_.toolbox.brush();
        brush.radius = std::clamp(brush.radius * (key == Qt::Key_BracketLeft ? 0.8F : 1.25F),
                                  BrushSettings::minRadius, BrushSettings::maxRadius);
        bench_.toolbox.setBrush(brush);
    } else if (!nudge(*event)) {
        QWidget::keyPressEvent(event);
    }
    update();
}

/// The arrows move the selection by a step of the grid. With nothing to move they pan, and with
/// Alt they turn the view.
bool EditingView::nudge(const QKeyEvent& event) {
    constexpr std::array<Vec2, 4> arrowSteps{{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}};
    constexpr float pixels = 40;
    if (event.key() < Qt::Key_Left || event.key() > Qt::Key_Down) {
        return false;
    }
    const Vec2 arrowStep = arrowSteps.at(static_cast<std::size_t>(event.key() - Qt::Key_Left));
    Document& document = bench_.document;
    const SelectionTransform selectionTransform(document, document.selections());
    if (event.modifiers().testFlag(Qt::AltModifier)) {
        turn(arrowStep * Vec2(-pixels, pixels));
    } else if (selectionTransform.empty() || document.selection() == Selection() || !hasGizmo()) {
        pan(arrowStep * Vec2(-pixels, pixels));
    } else {
        const Vec2 ahead =
            glm::round(direction(std::round(camera().heading / (pi / 2)) * (pi / 2)));
        const Vec2 step =
            (rightOf(ahead) * arrowStep.x + ahead * arrowStep.y) * bench_.toolbox.snap().step;
        document.commit(selectionTransform.transformed(
            document.world(), {selectionTransform.clampOffset(atHeight(step, 0))}));
    }
    return true;
}

void EditingView::leaveEvent(QEvent* /*event*/) {
    if (press_.button == Qt::NoButton) {
        pointer_.reset();
        if (std::exchange(hover_, {}) != Hover() || bench_.toolbox.tool() != nullptr) {
            update();
        }
    }
}

void EditingView::cancelInteraction() {
    if (press_.drag) {
        press_.drag->cancel();
    } else if (bench_.toolbox.tool() != nullptr) {
        bench_.toolbox.deactivateTool();
    } else if (press_.button == Qt::NoButton) {
        bench_.document.select({});
    }
    press_ = {};
}

void EditingView::paintOver(QPainter& painter, const DisplayState& display,
                            const Camera& camera) const {
    painter.setRenderHint(QPainter::Antialiasing);
    const WorldPainter worldPainter(painter, camera);
    paintAnnotations(worldPainter, bench_, display, middle());
    if (!isMouseCaptured()) {
        paintSelection(worldPainter, bench_, display);
    }
    paintHandles(worldPainter.withoutCutaway()); // Handles can be dragged at any height.
    paintSelectedName(worldPainter, display);

    const Tool* tool = bench_.toolbox.tool();
    const bool offGround = tool != nullptr && pointer_ && !groundAt({pointer_->x, pointer_->y});
    const QString words = offGround         ? tr("That is off the ground  ·  Esc cancels")
                          : tool != nullptr ? tool->hint()
                                            : hintText();
    QPointF free = rect().bottomRight();
    if (!words.isEmpty()) {
        free.setY(paintCaption(painter, withNames(words), QPointF(width() / 2.0, height() - 10),
                               std::min(camera.viewportSize.x - 120, 760.F))
                      .top());
    }
    if (constexpr int roomForAKey = 250; free.y() > roomForAKey) {
        paintLegend(painter, bench_.toolbox, free.toPoint());
    }
}

void EditingView::paintHandles(const WorldPainter& worldPainter) const {
    if (hasGizmo()) {
        paintGizmo(worldPainter, gizmo(), hover_.part);
    }
    paintValueHandles(worldPainter, bench_.document, valueHandles(), hover_.valueHandle);
    if (!pointer_) {
        return;
    }
    const QPointF pointer(pointer_->x, pointer_->y);
    if (press_.dragMode == DragMode::BoxSelecting && press_.moved) {
        worldPainter->setPen(QPen(palette().highlight(), 1.5));
        worldPainter->setBrush(QColor(255, 255, 255, 50));
        worldPainter->drawRect(QRectF(QPointF(press_.at.x, press_.at.y), pointer));
    } else if (const Tool* tool = bench_.toolbox.tool()) {
        if (const auto point = groundAt(pointer)) {
            paintPreview(worldPainter, tool->previewAt(*point), *point);
        }
    }
}

} // namespace populace
