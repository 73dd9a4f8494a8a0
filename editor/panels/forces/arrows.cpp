#include "panels/forces/arrows.h"

#include "panels/forces/signs.h"

namespace populace {
namespace {

/// A thing's own weight is a metre long. The scale is logarithmic, so that an impact fits in too.
float lengthOf(const ForceArrow& arrow) {
    constexpr float gravity = 9.81F;
    constexpr float longest = 3;
    return std::min(std::log10(1 + 9 * glm::length(arrow.force) / (arrow.mass * gravity)), longest);
}

/// A survey is older than the picture, so a prop's arrows go where the prop is now.
Vec3 tailOf(const ForceArrow& arrow, const Showing& showing) {
    if (showing.dynamics == nullptr) {
        return arrow.from;
    }
    const std::vector<BodyPose>& bodies = showing.dynamics->bodies;
    const auto found = std::ranges::lower_bound(bodies, arrow.agent, {}, &BodyPose::id);
    return found != bodies.end() && found->id == arrow.agent ? found->middle : arrow.from;
}

} // namespace

void paintForces(const Sketchpad& pad, const Workbench& bench, const Showing& showing) {
    constexpr float shortest = 0.03F;
    const std::string selected = idOf(bench.document.world(), bench.document.selection());
    for (const ForceArrow& arrow : bench.playhouse.survey().arrows) {
        const float length = lengthOf(arrow);
        if (length < shortest) {
            continue;
        }
        const Vec3 tail = tailOf(arrow, showing);
        const Vec3 tip = tail + glm::normalize(arrow.force) * length;
        const bool named = arrow.agent == selected;
        pad->setPen(QPen(colourOfSign(arrow.repels), named ? 3 : 2,
                         arrow.intent ? Qt::DotLine : Qt::SolidLine));
        pad.arrow(tail, tip);
        if (named) {
            pad.caption(QObject::tr("%1 %2, %L3 N")
                            .arg(QString::fromStdString(arrow.field), wordForSign(arrow.repels))
                            .arg(glm::length(arrow.force), 0, 'g', 3),
                        tip);
        }
    }
}

} // namespace populace
