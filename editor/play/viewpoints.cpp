#include "play/viewpoints.h"

#include "sim/senses.h"

namespace populace {

Camera firstPerson(const Figure& figure, const Profile& profile) {
    return {.eye = figure.position + Vec3(0, eyeLevel * profile.body.stature(), 0),
            .heading = figure.heading + figure.gaze,
            .pitch = figure.pitch,
            .halfAngle = radians(std::clamp(profile.vision.halfAngle, 5.F, 80.F)),
            .interest = 16};
}

Camera throughTheEyes(Showing& showing, Vec2 picture) {
    const Profile& profile = showing.roster[showing.selected];
    Camera camera = firstPerson(showing.figures[showing.selected], profile);
    camera.picture = picture;
    showing.hidden = showing.selected;
    showing.range = profile.vision.distance;
    return camera;
}

Camera thirdPerson(Camera eyes, const Figure& figure, const Profile& profile,
                   const Scenery& scenery) {
    Camera camera = eyes;
    camera.pitch = std::max(eyes.pitch - radians(10), radians(-75));
    camera.halfAngle = std::min(eyes.halfAngle, radians(40));
    const Vec3 back = camera.right() * 0.12F - camera.forward();
    const float floor = scenery.terrain().heightAt(onGround(figure.position)) + 0.2F;
    float boom = 1 + 1.5F * profile.body.stature();
    while (boom > 0.6F && (scenery.hider(eyes.eye, eyes.eye + back * (boom + 0.4F)) != nullptr ||
                           (eyes.eye + back * boom).y < floor)) {
        boom -= 0.05F;
    }
    camera.eye += back * boom;
    return camera;
}

} // namespace populace
