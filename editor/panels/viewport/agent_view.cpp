#include "panels/viewport/agent_view.h"

#include "document/names.h"
#include "operations/film_authoring.h"
#include "panels/viewport/camera_guides.h"
#include "play/adaptive_quality.h"
#include "play/hud.h"
#include "play/viewpoints.h"
#include "schema/describe.h"
#include "tools/picking.h"

#include <QMouseEvent>
#include <QPainter>

namespace populace {

AgentView::AgentView(Workbench& bench, QWidget* parent)
    : QWidget(parent), bench_(bench), sceneSync_(bench.document, bench.playController) {
    setObjectName("eyes");
    setAccessibleName(tr("The selected inhabitant's view"));
    setMinimumSize(200, 130);
    setFocusPolicy(Qt::ClickFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    const auto redraw = [this] {
        if (!bench_.playController.isRunning()) {
            animator_.reset();
        }
        update();
    };
    connect(&bench.document, &Document::changed, this, redraw);
    connect(&bench.document, &Document::layoutUpdated, this, redraw);
    connect(&bench.document, &Document::selectionChanged, this, redraw);
    connect(&bench.playController, &PlayController::playStateChanged, this, redraw);
    connect(&bench.playController, &PlayController::frameAdvanced, this, redraw);
}

void AgentView::paintEvent(QPaintEvent* /*event*/) {
    const std::vector<Figure> figures = bench_.playController.figures();
    DisplayState display = bench_.playController.displayStateOf(figures);
    QPainter painter(this);
    const Record* selected = selectedCamera(bench_.document);
    const auto film =
        selected != nullptr ? std::optional(resolve<FilmCamera>(*selected)) : std::nullopt;
    if (display.selected == nobody && !film) {
        painter.fillRect(rect(), palette().base());
        painter.drawText(rect().adjusted(12, 12, -12, -12),
                         int{Qt::AlignCenter} | int{Qt::TextWordWrap},
                         tr("Select an inhabitant to see through its eyes."));
        return;
    }
    const Vec2 view(width(), height());
    const Camera camera = film ? framedCameraFrom(cameraPoseOf(*film, display), film->aspect, view)
                               : agentViewCamera(display, view);
    const Quality& quality =
        qualityLevels[bench_.playController.isRunning() ? lowQuality : mediumQuality];
    SceneRenderer& sceneRenderer = sceneSync_.sceneRenderer();
    painter.setRenderHints(QPainter::SmoothPixmapTransform | QPainter::Antialiasing);
    painter.drawImage(
        rect(), sceneRenderer.draw(sceneRenderer.buildScene(display, animator_, camera, quality),
                                   size() * devicePixelRatioF()));
    if (film) {
        paintCameraFrame(painter, rect(), *film);
        return;
    }
    const QString id = withNames(display.roster[display.selected].id);
    paintCaption(painter,
                 display.range > 0 ? tr("What %1 sees").arg(id)
                                   : tr("%1 is blind, and sees nobody").arg(id),
                 QPointF(width() / 2.0, height() - 10), camera.viewportSize.x - 20);
}

void AgentView::mousePressEvent(QMouseEvent* event) {
    const std::vector<Figure> figures = bench_.playController.figures();
    if (DisplayState display = bench_.playController.displayStateOf(figures);
        display.selected != nobody) {
        const Camera camera = agentViewCamera(display, Vec2(width(), height()));
        if (const auto hit = pick(bench_.document, display, {}, camera,
                                  {event->position().x(), event->position().y()})) {
            bench_.document.select(hit->selection);
        }
    }
}

} // namespace populace
