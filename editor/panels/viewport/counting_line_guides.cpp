#include "panels/viewport/counting_line_guides.h"

#include "document/qt_text.h"
#include "operations/floor_placement.h"
#include "schema/describe.h"
#include "sim/state.h"

namespace populace {

QString countingLineCaption(const Record& line, const PlayController& playController) {
    QString id = toQString(line.text(idKey));
    if (!playController.isRunning()) {
        return id;
    }
    const Tick now = playController.session()->tick();
    const auto series = seriesOf(playController.eventLog().counts, originalIdOf(line));
    const Count count = countAt(series, now);
    return id + "  " +
           tr("%L1 forward, %L2 back, %L3/s")
               .arg(count.forward)
               .arg(count.backward)
               .arg(recentFlow(series, now), 0, 'f', 2);
}

void paintCountingLines(const WorldPainter& worldPainter, const Document& document,
                        const PlayController& playController) {
    constexpr float shortestCaptioned = 6; // In pixels.
    for (const auto& [handle, record] : document.world().all(Kind::Counter)) {
        const auto line = resolve<CountingLine>(*record);
        const std::array ends = endsOf(line, *document.layout().state().scenery);
        const Vec3 middle = (ends[0] + ends[1]) / 2.F;
        const float pixel = worldPainter.camera().metresPerPixel(middle);
        if (line.hidden || pixel <= 0) {
            continue;
        }
        const bool selected = document.isSelected({handle});
        const QString caption = selected || line.length() > shortestCaptioned * pixel
                                    ? countingLineCaption(*record, playController)
                                    : QString();
        worldPainter.atFeet(middle, [&] {
            worldPainter->setPen(QPen(Qt::white, 5));
            worldPainter.path(ends);
            worldPainter->setPen(
                QPen(selected ? QColor(0xff, 0xb0, 0x2e) : QColor(0x0b, 0x6e, 0x75), 2.5));
            worldPainter.path(ends);
            worldPainter.arrow(middle, middle + atHeight(line.forward() * 26.F * pixel, 0));
            // Above the end that is higher on the screen, where it hides none of the line.
            const auto top = std::ranges::max(ends, {}, [&](const Vec3& end) {
                return glm::dot(end, worldPainter.camera().up());
            });
            worldPainter.caption(caption, top);
        });
    }
}

} // namespace populace
