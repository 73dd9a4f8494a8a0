#include "panels/viewport/eyes_view.h"

#include "play/heads_up.h"
#include "play/quality.h"
#include "play/viewpoints.h"
#include "tools/picking.h"

#include <QMouseEvent>
#include <QPainter>

namespace populace {

EyesView::EyesView(Workbench& bench, QWidget* parent)
    : QWidget(parent), bench_(bench), stagehand_(bench.document, bench.playhouse) {
    setObjectName("eyes");
    setAccessibleName(tr("Through its eyes"));
    setMinimumSize(200, 130);
    setFocusPolicy(Qt::ClickFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    const auto redraw = [this] {
        if (!bench_.playhouse.underWay()) {
            animator_.reset();
        }
        update();
    };
    connect(&bench.document, &Document::changed, this, redraw);
    connect(&bench.document, &Document::laidOut, this, redraw);
    connect(&bench.document, &Document::selectionChanged, this, redraw);
    connect(&bench.playhouse, &Playhouse::turned, this, redraw);
    connect(&bench.playhouse, &Playhouse::advanced, this, redraw);
}

void EyesView::paintEvent(QPaintEvent* /*event*/) {
    const std::vector<Figure> figures = bench_.playhouse.figures();
    Showing showing = bench_.playhouse.showingOf(figures);
    QPainter painter(this);
    if (showing.selected == nobody) {
        painter.fillRect(rect(), palette().base());
        painter.drawText(rect().adjusted(12, 12, -12, -12),
                         int{Qt::AlignCenter} | int{Qt::TextWordWrap},
                         tr("Select an inhabitant to see through its eyes."));
        return;
    }
    const Camera camera = throughTheEyes(showing, Vec2(width(), height()));
    const Quality& quality = qualities[bench_.playhouse.underWay() ? lowQuality : mediumQuality];
    Theatre& theatre = stagehand_.theatre();
    painter.setRenderHints(QPainter::SmoothPixmapTransform | QPainter::Antialiasing);
    painter.drawImage(rect(), theatre.draw(theatre.stage(showing, animator_, camera, quality),
                                           size() * devicePixelRatioF()));
    const QString id = QString::fromStdString(showing.roster[showing.selected].id);
    paintCaption(painter,
                 showing.range > 0 ? tr("What %1 sees").arg(id)
                                   : tr("%1 is blind, and sees nobody").arg(id),
                 QPointF(width() / 2.0, height() - 10), camera.picture.x - 20);
}

void EyesView::mousePressEvent(QMouseEvent* event) {
    const std::vector<Figure> figures = bench_.playhouse.figures();
    if (Showing showing = bench_.playhouse.showingOf(figures); showing.selected != nobody) {
        const Camera camera = throughTheEyes(showing, Vec2(width(), height()));
        if (const auto hit = pick(bench_.document, showing, {}, camera,
                                  {event->position().x(), event->position().y()})) {
            bench_.document.select(hit->selection);
        }
    }
}

} // namespace populace
