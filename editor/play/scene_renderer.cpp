#include "play/scene_renderer.h"

#include "asset/bounding_box.h"
#include "figures/meshes.h"
#include "sim/state.h"

#include <QObject>
#include <QPainter>
#include <QPalette>

namespace populace {

namespace {

/// How much of the sky above a camera is covered, from 0 to 1.
float roofCoverAt(const Camera& camera, const Scenery& scenery) {
    constexpr int rays = 12;
    constexpr float highestRoof = 20;
    const Vec3& eye = camera.eye;
    const float rise = std::min(highestRoof, camera.cutaway.height - eye.y);
    int covered = 0;
    for (int i = 0; i < rays && rise > 0; ++i) {
        const Vec3 up = atHeight(0.4F * direction(2 * pi * static_cast<float>(i) / rays), 1);
        covered += scenery.findOccluder(eye, eye + up * rise) != nullptr ? 1 : 0;
    }
    return static_cast<float>(covered) / rays;
}

} // namespace

void SceneRenderer::setScenery(const Project& project, const State& state, HiddenScenery hidden) {
    staticScenery_.setScenery(project, state, hidden);
    areasAndLinks_.setScenery(project, state, hidden);
    movables_.setScenery(project, state, hidden);
    physicalProps_.setScenery(project, state, hidden);
    lamps_.setScenery(project, state, hidden);
    look_ = state.settings.look;
    figureCache_.setLook(look_);
    sky_ = state.settings.sky;
    clock_ = state.settings.clock;
    groundColour_ = state.settings.ground.colour;
    scenery_ = state.scenery;
}

RenderScene SceneRenderer::buildScene(const DisplayState& display, Animator& animator,
                                      const Camera& camera, const Quality& quality,
                                      RenderOutput output) {
    RenderScene picture{camera, atmosphereOf(skyAt(sky_, clock_, display.seconds), groundColour_),
                        quality, display.seconds};
    picture.look = look_;
    picture.output = output;
    if (scenery_ && scenery_->hasFloors()) {
        Atmosphere& air = picture.atmosphere;
        air.indoors = square(roofCoverAt(camera, *scenery_));
        if (look_ == Look::Cartoon) { // The shade brightens, as it does for an eye that adapts.
            air.shade = mix(air.shade, air.sunlight, 0.65F * air.indoors);
        }
    }
    lamps_.draw(picture);
    staticScenery_.draw(picture);
    areasAndLinks_.draw(display.seconds, picture);
    movables_.draw(display, picture);
    physicalProps_.draw(display, picture);
    blocks_.draw(display.blocks, picture);
    animator.draw(display, figureCache_, picture);
    std::erase_if(picture.batches, [&](const InstanceBatch& batch) {
        return (output != RenderOutput::Picture && batch.mesh->surface == Surface::Cloud) ||
               (picture.isData() && batch.mesh->isFaint());
    });
    for (InstanceBatch& batch : picture.isData() ? picture.batches : std::span<InstanceBatch>()) {
        batch.shadowCasters.clear();
    }
    return picture;
}

RenderScene SceneRenderer::buildFigurePreview(const DisplayState& display, const Camera& camera) {
    RenderScene picture{camera,
                        atmosphereOf({.sunHeading = 25, .sunHeight = 35}),
                        {.supersampling = 2, .lodScale = 10}};
    picture.look = look_;
    Animator().draw(display, figureCache_, picture);
    for (InstanceBatch& instanceBatch : picture.batches) {
        instanceBatch.shadowCasters.clear();
    }
    return picture;
}

RenderScene SceneRenderer::buildModelPreview(const std::shared_ptr<const Asset>& model,
                                             Vec2 picture, Look look) {
    const BoundingBox extent = boundingBoxOf(model->mesh);
    const float aspect = std::max(picture.x / picture.y, 1.F); // The field of view is horizontal.
    Camera camera{.heading = radians(210),
                  .pitch = radians(-22),
                  .halfAngle = radians(14),
                  .focusDistance = std::max(2.1F * aspect * glm::length(extent.size()), 0.3F),
                  .viewportSize = picture};
    camera.eye = extent.centre() - camera.forward() * camera.focusDistance;
    RenderScene shown{
        camera, atmosphereOf({.sunHeading = 60, .sunHeight = 45}), {.supersampling = 2}};
    shown.look = look;
    for (const auto& mesh : toRenderMeshes(model->mesh, Surface::Solid, model, look)) {
        shown.batches.push_back({mesh, std::vector<Instance>(1)});
    }
    return shown;
}

bool SceneRenderer::paint(const RenderScene& picture, QPainter& painter, const QRect& place) {
    if (!(renderer_ ? *renderer_ : renderer_.emplace()).paint(picture, painter, place)) {
        painter.fillRect(place, QPalette().window());
        painter.drawText(place, Qt::AlignCenter,
                         QObject::tr("The graphics driver returned no image."));
        return false;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    return true;
}

QImage SceneRenderer::draw(const RenderScene& picture, QSize pixels) {
    return (renderer_ ? *renderer_ : renderer_.emplace()).draw(picture, pixels);
}

} // namespace populace
