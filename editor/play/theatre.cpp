#include "play/theatre.h"

#include "play/backdrop.h"
#include "play/quality.h"

namespace populace {

void Theatre::takeScenery(const Project& project, const State& state) {
    backdrop_ = backdropOf(project, state);
    atmosphere_ = atmosphereOf(state.settings.sky);
}

Picture Theatre::stage(const Showing& showing, Animator& animator, const Camera& camera,
                       const Quality& quality) {
    Picture picture{camera, atmosphere_, quality, showing.seconds, backdrop_};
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

QImage Theatre::draw(const Picture& picture, QSize pixels) {
    return (renderer_ ? *renderer_ : renderer_.emplace()).draw(picture, pixels);
}

} // namespace populace
