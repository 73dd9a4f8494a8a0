#include "panels/forces/force_arrows.h"

#include "panels/forces/signs.h"

namespace populace {
namespace {

/// A thing's own weight is a metre long. The scale is logarithmic, so that an impact fits in too.
float lengthOf(const ForceArrow& arrow) {
    constexpr float gravity = 9.81F;
    constexpr float longest = 3;
    return std::min(std::log10(1 + 9 * glm::length(arrow.force) / (arrow.mass * gravity)), longest);
}

/// An inspection is older than the frame being drawn, so a prop's arrows start where the prop is
/// now.
Vec3 tailOf(const ForceArrow& arrow, const DisplayState& display) {
    if (display.dynamics == nullptr) {
        return arrow.from;
    }
    const std::vector<BodyPose>& bodies = display.dynamics->bodies;
    const auto found = std::ranges::lower_bound(bodies, arrow.agent, {}, &BodyPose::id);
    return found != bodies.end() && found->id == arrow.agent ? found->centre : arrow.from;
}

/// The names stand in a column to the right, since at the tips they would hide the thing.
void labelArrow(const WorldPainter& worldPainter, const ForceArrow& arrow, const Vec3& tail,
                const Vec3& tip, int row) {
    const Camera& camera = worldPainter.camera();
    const Vec3 right = atHeight(rightOf(direction(camera.heading)), 0);
    const Vec3 up = glm::cross(right, camera.forward());
    const Vec3 place = tail + (190.F * right + 28.F * static_cast<float>(1 - row) * up) *
                                  camera.metresPerPixel(tail);
    worldPainter->setPen(QPen(colourOfSign(arrow.repels), 0.6));
    worldPainter.line(tip, place);
    worldPainter.caption(QObject::tr("%1 %2, %L3 N")
                             .arg(QString::fromStdString(arrow.field), wordForSign(arrow.repels))
                             .arg(glm::length(arrow.force), 0, 'g', 3),
                         place);
}

} // namespace

void paintForces(const WorldPainter& worldPainter, const Workbench& bench,
                 const DisplayState& display) {
    constexpr float shortest = 0.03F;
    constexpr int maxNamed = 12;
    int row = 0;
    const std::string selected = idOf(bench.document.world(), bench.document.selection());
    for (const ForceArrow& arrow : bench.playController.inspection().arrows) {
        const float length = lengthOf(arrow);
        if (length < shortest) {
            continue;
        }
        const Vec3 tail = tailOf(arrow, display);
        const Vec3 tip = tail + glm::normalize(arrow.force) * length;
        const bool named = arrow.agent == selected;
        worldPainter->setPen(QPen(colourOfSign(arrow.repels), named ? 3 : 2,
                                  arrow.intent ? Qt::DotLine : Qt::SolidLine));
        worldPainter.arrow(tail, tip);
        if (named && row < maxNamed) {
            labelArrow(worldPainter, arrow, tail, tip, row++);
        }
    }
}

} // namespace populace
