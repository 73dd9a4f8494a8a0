#include "play/viewpoints.h"

#include "sim/perception/senses.h"

namespace populace {

Camera firstPerson(const Figure& figure, const Profile& profile) {
    return {.eye = figure.position + Vec3(0, eyeLevel * profile.body.stature(), 0),
            .heading = figure.heading + figure.gaze,
            .pitch = figure.pitch,
            .halfAngle = radians(std::clamp(profile.vision.halfAngle, 5.F, 80.F)),
            .focusDistance = 16};
}

Camera agentViewCamera(DisplayState& display, Vec2 viewportSize) {
    const Profile& profile = display.roster[display.selected];
    Camera camera = firstPerson(display.figures[display.selected], profile);
    camera.viewportSize = viewportSize;
    display.hidden = display.selected;
    display.range = profile.vision.distance;
    return camera;
}

Camera cameraFrom(const CameraPose& pose, Vec2 viewportSize) {
    return {.eye = pose.position,
            .heading = pose.heading(),
            .pitch = pose.pitch(),
            .halfAngle = pose.halfAngle(),
            .focusDistance = std::max(glm::distance(pose.position, pose.target), 1.F),
            .viewportSize = viewportSize,
            .cutaway = {pose.cutaway.value_or(Cutaway::none)}};
}

Vec2 frameSizeIn(Vec2 viewportSize, float aspect) {
    return std::min(viewportSize.x, viewportSize.y * aspect) * Vec2(1, 1 / aspect);
}

Camera framedCameraFrom(const CameraPose& pose, float aspect, Vec2 viewportSize) {
    Camera camera = cameraFrom(pose, viewportSize);
    camera.halfAngle = std::atan(std::tan(camera.halfAngle) * viewportSize.x /
                                 frameSizeIn(viewportSize, aspect).x);
    return camera;
}

bool isInsideBody(const Camera& camera, const Figure& figure, const Profile& profile) {
    return glm::distance(camera.eye, firstPerson(figure, profile).eye) <
           profile.body.radius + 0.25F;
}

Camera thirdPerson(Camera eyes, const Figure& figure, const Profile& profile,
                   const Scenery& scenery) {
    Camera camera = eyes;
    camera.pitch = std::max(eyes.pitch - radians(10), radians(-75));
    camera.halfAngle = std::min(eyes.halfAngle, radians(40));
    const auto placeAt = [&](float boom, float aside) {
        return eyes.eye + (camera.right() * aside - camera.forward()) * boom;
    };
    constexpr float clearance = 0.4F;
    const auto isHidden = [&](const Vec3& point, float boom, float aside) {
        return scenery.findOccluder(point, placeAt(boom + clearance, aside)) != nullptr;
    };
    // Rays round the boom keep the near plane out of ceilings, stairs and walls.
    const float longest = 1 + 1.5F * profile.body.stature();
    float boom = longest;
    for (const Vec2 off : {Vec2(0), Vec2(0, 1), Vec2(0, -1), Vec2(1, 0), Vec2(-1, 0)}) {
        const Vec3 end =
            placeAt(longest + clearance, 0) + 0.3F * (camera.right() * off.x + camera.up() * off.y);
        if (const auto hit = scenery.raycast(eyes.eye, end)) {
            boom = std::clamp(glm::distance(eyes.eye, hit->point) - clearance, 0.F, boom);
        }
    }
    // It looks over the right shoulder, as far as no wall there comes between it and the body.
    const Vec3 waist = (figure.position + eyes.eye) / 2.F;
    constexpr float wallMargin = 0.1F; // Otherwise the top of a wall would fill the view.
    float aside = 0.12F;
    while (aside > 0 &&
           (isHidden(eyes.eye, boom, aside) || isHidden(waist, boom, aside + wallMargin))) {
        aside = std::max(aside - 0.01F, 0.F);
    }
    camera.eye = placeAt(boom, aside);
    return camera;
}

} // namespace populace
