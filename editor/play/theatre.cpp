#include "play/theatre.h"

#include "asset/extent.h"
#include "figures/meshes.h"
#include "play/backdrop.h"

namespace populace {

void Theatre::takeScenery(const Project& project, const State& state) {
    backdrop_ = backdropOf(project, state);
    movables_.take(project, state);
    physicalProps_.take(project, state);
    atmosphere_ = atmosphereOf(state.settings.sky);
}

Picture Theatre::stage(const Showing& showing, Animator& animator, const Camera& camera,
                       const Quality& quality) {
    Picture picture{camera, atmosphere_, quality, showing.seconds, backdrop_};
    movables_.draw(showing, picture);
    physicalProps_.draw(showing, picture);
    blocks_.draw(showing.blocks, picture);
    animator.draw(showing, wardrobe_, picture);
    return picture;
}

Picture Theatre::pose(const Showing& showing, const Camera& camera) {
    Picture picture{
        camera, atmosphereOf({.sunHeading = 25, .sunHeight = 35}), {.fineness = 2, .detail = 10}};
    Animator().draw(showing, wardrobe_, picture);
    for (Troop& troop : picture.troops) {
        troop.shadows.clear();
    }
    return picture;
}

Picture Theatre::exhibit(const Asset& model, Vec2 picture) {
    const Extent extent = extentOf(model.mesh);
    const float wideness = std::max(picture.x / picture.y, 1.F); // The angle is of its width.
    Camera camera{.heading = radians(210),
                  .pitch = radians(-22),
                  .halfAngle = radians(14),
                  .interest = std::max(2.1F * wideness * glm::length(extent.size()), 0.3F),
                  .picture = picture};
    camera.eye = extent.middle() - camera.forward() * camera.interest;
    Picture shown{camera, atmosphereOf({.sunHeading = 60, .sunHeight = 45}), {.fineness = 2}};
    for (const auto& mesh : piecesOf(model.mesh, Surface::Solid, model.images, true)) {
        shown.troops.push_back({mesh, std::vector<Instance>(1)});
    }
    return shown;
}

QImage Theatre::draw(const Picture& picture, QSize pixels) {
    return (renderer_ ? *renderer_ : renderer_.emplace()).draw(picture, pixels);
}

} // namespace populace
