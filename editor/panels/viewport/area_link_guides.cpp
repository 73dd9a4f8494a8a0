#include "panels/viewport/area_link_guides.h"

#include "meshing/area_mesh.h"
#include "schema/describe.h"
#include "sim/state.h"

namespace populace {
namespace {

const QColor selectedGuide(0xff, 0xb0, 0x2e);
const QColor plainGuide(0x2f, 0x6f, 0xb5);

/// Closed.
std::vector<Vec3> ringOnFloor(const std::vector<Vec2>& outline, float height) {
    std::vector<Vec3> ring;
    for (std::size_t i = 0; !outline.empty() && i <= outline.size(); ++i) {
        ring.push_back(atHeight(outline[i % outline.size()], height));
    }
    return ring;
}

bool isOnPlannedFloor(const WorldPainter& worldPainter, const Vec3& point) {
    const Camera& camera = worldPainter.camera();
    return !camera.cutaway.hides(point) &&
           (camera.orthoScale == 0 || !camera.cutaway.isDownstairs(point));
}

} // namespace

void paintAreaAndLinkGuides(const WorldPainter& worldPainter, const Document& document) {
    const World& world = document.world();
    const Scenery& scenery = *document.layout().state().scenery;
    for (const auto& [handle, record] : world.all(Kind::Area)) {
        const auto area = resolve<CostArea>(*record);
        const bool selected = document.isSelected({handle});
        if (selected ||
            (!area.colour && !area.hidden && isOnPlannedFloor(worldPainter, area.position))) {
            worldPainter->setPen(selected ? QPen(selectedGuide, 1.5)
                                          : QPen(plainGuide, 1.2, Qt::DashLine));
            for (const std::vector<Vec2>& outline : outlinesOf(area)) {
                worldPainter.path(ringOnFloor(outline, scenery.floorNear(area.position)));
            }
        }
    }
    for (const PlacedLink& link : scenery.links()) {
        const auto one = selectionOf(world, link.id);
        const bool selected = one && document.isSelected(*one);
        if (selected || (one && worldPainter.camera().orthoScale > 0 && !isHidden(world, *one))) {
            worldPainter->setPen(QPen(selected ? selectedGuide : plainGuide, 2));
            worldPainter.line(link.ends[0], link.bend());
            worldPainter.arrow(link.bend(), link.ends[1]);
            for (const Vec3& end : link.ends) {
                worldPainter.ring(end, link.kind == LinkKind::Lift ? PlacedLink::carReach : 0.4F);
            }
        }
    }
}

void paintAreasInPlan(const WorldPainter& worldPainter, const Document& document) {
    World shown;
    for (const auto& [handle, record] : document.world().all(Kind::Area)) {
        if (const auto area = resolve<CostArea>(*record);
            !area.hidden && isOnPlannedFloor(worldPainter, area.position)) {
            shown.exchange(handle, record);
        }
    }
    // Bare ground, since a plan has no use for the draping.
    const Mesh mesh = colouredAreasMesh(shown, Scenery(World(), {}, {}), {});
    worldPainter->setPen(Qt::NoPen);
    for (const auto& [a, b, c] : mesh.triangles) {
        worldPainter->setBrush(toQColor(mesh.vertices[a].colour));
        worldPainter.polygon(std::array{mesh.vertices[a].position, mesh.vertices[b].position,
                                        mesh.vertices[c].position});
    }
}

} // namespace populace
