#include "panels/properties/portrait.h"

#include "operations/gene_editing.h"
#include "play/portrait.h"

#include <QMouseEvent>
#include <QPainter>

namespace populace {

Portrait::Portrait(const Document& document, SceneSync& sceneSync, QWidget* parent)
    : QWidget(parent), document_(document), sceneSync_(sceneSync) {
    setObjectName("portrait");
    setAccessibleName(tr("Portrait"));
    setToolTip(tr("Drag to rotate."));
    setCursor(Qt::SizeHorCursor);
    setFixedHeight(80);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(&document, &Document::changed, this, &Portrait::redraw);
    connect(&document, &Document::layoutUpdated, this, &Portrait::redraw);
    connect(&document, &Document::selectionChanged, this, &Portrait::redraw);
}

void Portrait::redraw() {
    image_ = {};
    update();
}

void Portrait::paintEvent(QPaintEvent* /*event*/) {
    if (image_.size() != size() * devicePixelRatioF()) {
        const auto profile = profileOf(document_, document_.selection());
        image_ = profile ? renderPortrait(sceneSync_.sceneRenderer(), *profile,
                                          size() * devicePixelRatioF(), heading_)
                         : QImage();
    }
    QPainter(this).drawImage(rect(), image_);
}

void Portrait::mousePressEvent(QMouseEvent* event) {
    grabbedAt_ = event->position().x();
}

void Portrait::mouseMoveEvent(QMouseEvent* event) {
    const double at = event->position().x();
    heading_ += radians(static_cast<float>(at - std::exchange(grabbedAt_, at)));
    redraw();
}

} // namespace populace
