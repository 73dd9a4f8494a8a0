#include "panels/viewport/floor_plan.h"

#include "operations/floor_placement.h"
#include "panels/viewport/guides.h"
#include "props/prop_geometry.h"
#include "props/prop_resolver.h"
#include "sim/state.h"
#include "tools/scenery_picking.h"

namespace populace {
namespace {

// Heights above the floor.
constexpr float sectionHeight = 1.1F;
constexpr float overheadHeight = 1.9F;

QColor planColourOf(const Prop& prop) {
    const bool wet = prop.shape == Shape::Water || prop.shape == Shape::Fountain;
    return wet                         ? QColor(0x8f, 0xbf, 0xdc)
           : prop.shape == Shape::Tree ? QColor(0x6f, 0x9e, 0x55)
                                       : QColor(0xb9, 0x9c, 0x80, prop.solid ? 255 : 90);
}

/// Where a triangle goes through a level plane.
std::optional<std::array<Vec3, 2>> sectionOf(const std::array<Vec3, 3>& corners, float height) {
    std::array<Vec3, 2> ends{};
    std::size_t found = 0;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vec3& from = corners.at(i);
        const Vec3& to = corners.at((i + 1) % corners.size());
        if ((from.y > height) != (to.y > height)) {
            ends.at(found++) = glm::mix(from, to, (height - from.y) / (to.y - from.y));
        }
    }
    return found == ends.size() ? std::optional(ends) : std::nullopt;
}

} // namespace

FloorPlan::FloorPlan(const Document& document, const Cutaway& cutaway, bool showsHidden)
    : cutaway_(cutaway) {
    const World& world = document.world();
    const Prop ground{.shape = Shape::Model,
                      .model = document.layout().state().settings.ground.model};
    if (const auto mesh = modelMeshOf(ground, document.project().assets)) {
        addSection(*mesh, ground);
    }
    for (const auto& [handle, record] : world.all(Kind::Prop)) {
        if (showsHidden || !isHidden(world, {handle})) {
            addProp(document, handle);
        }
    }
    for (const auto& [handle, record] : world.all(Kind::Wall)) {
        if (showsHidden || !isHidden(world, {handle})) {
            addSolid(collisionShapeOf(document, handle).front(), planOutline.lighter(170));
        }
    }
    std::ranges::stable_sort(footprints_, {}, [](const Footprint& one) { return one.solid.top; });
    std::ranges::stable_sort(floors_, {},
                             [](const FloorTriangle& one) { return one.corners[0].y; });
}

void FloorPlan::addProp(const Document& document, Handle handle) {
    const Assets& assets = document.project().assets;
    const Prop prop = resolvedProp(document, *document.world().find(handle));
    const auto model = modelMeshOf(prop, assets);
    if (model && isBuildingSized(document, handle)) {
        addSection(*model, prop);
        return;
    }
    const PropGeometry geometry = buildPropGeometry(prop, assets);
    addSection(geometry.slopes, {});
    if (model && !model->vertices.empty()) {
        addSolid(convexSolid(prop.id, geometry.visible, radians(prop.heading)), planColourOf(prop));
    }
    for (Solid& solid : collisionShapeOf(document, handle)) {
        addSolid(std::move(solid), planColourOf(prop));
    }
}

void FloorPlan::addSolid(Solid solid, const QColor& colour) {
    if (solid.bottom < cutaway_.height) {
        const QColor shown = isUnderfoot(solid) ? colour.lighter(125) : colour;
        footprints_.push_back({std::move(solid), shown});
    }
}

void FloorPlan::addSection(const Mesh& mesh, const Prop& placement) {
    constexpr float smallestArea = 0.02F;
    const float height = std::min(cutaway_.floor + sectionHeight, cutaway_.height - 0.01F);
    const Vec2 facing = direction(radians(placement.heading));
    const auto placed = [&](std::uint32_t vertex) {
        const Vec3 local = mesh.vertices[vertex].position * placement.scale;
        return placement.position + atHeight(fromBody(onGround(local), facing), local.y);
    };
    for (const auto& [a, b, c] : mesh.triangles) {
        const Face face{{placed(a), placed(b), placed(c)}};
        if (const auto line = sectionOf(face.corners, height)) {
            section_.push_back(*line);
        }
        const BoundingBox bounds = face.bounds();
        if (bounds.low.y < height && bounds.high.y > cutaway_.floor - sectionHeight &&
            std::abs(face.normal().y) >
                std::max(2 * smallestArea, steepestFloor * glm::length(face.normal()))) {
            // The higher it is the darker, which tells steps and furniture from the floor.
            const float rise = std::clamp(bounds.centre().y - cutaway_.floor, 0.F, 1.F);
            floors_.push_back({face.corners, mix(rgb(0xf6f0e4), rgb(0xb99c80), rise)});
        }
    }
}

bool FloorPlan::isUnderfoot(const Solid& solid) const {
    return (solid.walkable || cutaway_.isOn()) && solid.top <= cutaway_.floor + maxStepHeight;
}

void FloorPlan::paintFloors(const WorldPainter& worldPainter) const {
    for (const Footprint& footprint : footprints_) {
        if (isUnderfoot(footprint.solid)) {
            paintFootprint(worldPainter, footprint);
        }
    }
    worldPainter->setRenderHint(QPainter::Antialiasing, false); // It would show the seams.
    worldPainter->setPen(Qt::NoPen);
    for (const auto& [corners, colour] : floors_) {
        worldPainter->setBrush(toQColor(colour));
        worldPainter.polygon(corners);
    }
}

void FloorPlan::paintObstacles(const WorldPainter& worldPainter) const {
    for (const Footprint& footprint : footprints_) {
        if (!isUnderfoot(footprint.solid)) {
            paintFootprint(worldPainter, footprint);
        }
    }
    // Thin, aliased lines are many times quicker, and a level has tens of thousands.
    worldPainter->setRenderHint(QPainter::Antialiasing, false);
    worldPainter->setPen(QPen(planOutline, 0));
    for (const auto& [from, to] : section_) {
        worldPainter.line(from, to);
    }
    worldPainter->setRenderHint(QPainter::Antialiasing);
}

void FloorPlan::paintFootprint(const WorldPainter& worldPainter, const Footprint& footprint) const {
    const auto& [solid, colour] = footprint;
    std::vector<Vec3> outline;
    outline.reserve(solid.outline.size());
    for (const Vec2 corner : solid.outline) {
        outline.push_back(atHeight(corner, 0));
    }
    worldPainter->setRenderHint(QPainter::Antialiasing);
    if (solid.bottom > cutaway_.floor + overheadHeight) {
        worldPainter->setPen(QPen(planOutline.lighter(200), 1, Qt::DashLine));
        worldPainter->setBrush(Qt::NoBrush);
        worldPainter.polygon(outline);
        return;
    }
    const double rim = std::max(2 * solid.radius / worldPainter.camera().orthoScale,
                                outline.size() > 2 ? 0.F : 2.F);
    for (const QPen& pen : {QPen(planOutline, rim + 1.6), QPen(colour, std::max(rim, 0.1))}) {
        worldPainter->setPen(
            QPen(pen.brush(), pen.widthF(), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        worldPainter->setBrush(colour);
        worldPainter.polygon(outline);
    }
}

} // namespace populace
