#include "play/portrait.h"

#include "bodies/imported/imported_body.h"

namespace populace {
namespace {

/// What a portrait frames, on a body of some stature.
struct PortraitSubject {
    Vec3 centre{0};
    float radius = 0;
    float stature = 0;
};

PortraitSubject subjectOf(const Profile& profile) {
    const Archetype& archetype = archetypeOf(profile.form());
    const Anatomy anatomy(archetype, profile.genes);
    const Ellipsoid skull = archetype.face->skull;
    return {restPosition(anatomy.rig, archetype.head) + skull.centre -
                restPosition(archetype.rig, archetype.head),
            skull.radii.y, anatomy.size};
}

/// A creature or a model is framed whole.
PortraitSubject subjectOf(const ImportedBody& body, const Profile& profile) {
    const float stature = body.size(profile.body.travel != Locomotion::Walk);
    const Archetype* humanoid = body.humanoid();
    if (humanoid == nullptr) {
        return {{0, stature / 2, 0}, 0.36F * body.extent(), stature};
    }
    const Vec3 neck = restPosition(humanoid->rig, humanoid->head);
    const float radius = std::max(0.6F * (body.crown().y - neck.y), 0.14F);
    return {atHeight(onGround(neck), body.crown().y - radius), radius, stature};
}

} // namespace

QImage renderPortrait(SceneRenderer& sceneRenderer, const Profile& profile, QSize pixels,
                      float heading) {
    const Vec2 picture(pixels.width(), pixels.height());
    const Camera camera{.eye = {0, 0, 4},
                        .heading = pi,
                        .halfAngle = std::atan(0.075F * picture.x / picture.y),
                        .focusDistance = 4,
                        .viewportSize = picture};
    const Vec2 half = camera.focusDistance * camera.halfExtent();
    const bool wide = picture.x > 1.2F * picture.y;

    const auto imported = sceneRenderer.retargetCache().body(profile.style->looks.character);
    const PortraitSubject head = imported ? subjectOf(*imported, profile) : subjectOf(profile);
    const float scale = 0.6F * half.y / head.radius;

    // Two copies stand at one distance: a large one whose head is in view, and a small one whole.
    Roster roster;
    std::vector<Figure> figures;
    const auto stand = [&](float stature, const Vec3& position, float facing) {
        Body& body = roster.emplace_back(profile).body;
        body.height = stature / heightFactor(profile.genes);
        body.radius = body.height / 2;
        figures.push_back(
            {.position = position, .heading = facing, .mood = profile.style->looks.mood});
    };
    stand(scale * head.stature,
          Vec3(wide ? -0.4F * half.x : 0, -0.08F * half.y, 0) -
              turned(heading, {0, 1, 0}) * head.centre * scale,
          heading);
    if (wide) {
        const bool isHuman =
            imported ? imported->humanoid() != nullptr : profile.form() == Form::Humanoid;
        const float stature = (isHuman ? 1.8F : 1.1F) * half.y;
        stand(stature, {0.58F * half.x, -stature / 2, 0}, heading - 0.4F);
    }
    DisplayState display{roster, figures};
    display.floor = [&](const Vec3& point) {
        const bool underTheSmall =
            glm::length(onGround(point - figures.back().position)) < 0.45F * half.y;
        return (underTheSmall ? figures.back() : figures.front()).position.y;
    };
    return sceneRenderer.draw(sceneRenderer.buildFigurePreview(display, camera), pixels);
}

} // namespace populace
