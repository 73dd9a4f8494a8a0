#include "navigation/whole_path.h"

namespace populace {

PathResult findWholePath(const std::shared_ptr<const Scenery>& shared, Navigation& navigation,
                         PathRequest request) {
    const Scenery& scenery = *shared;
    if (costsFor(scenery, request.body, request.species).uniform &&
        scenery.leadsStraightTo(request.body, request.goal, Leeway::Full)) {
        return {{request.goal}, true};
    }
    navigation.prepare(shared, sizeClassOf(request.body));
    PathResult whole = navigation.findPath(request);
    for (std::size_t taken = 0; whole.link != noLink && taken < scenery.links().size(); ++taken) {
        const PlacedLink& link = scenery.links()[static_cast<std::size_t>(whole.link / 2)];
        request.body.position = link.ends.at(whole.link % 2 == 0 ? 1 : 0);
        const PathResult rest = navigation.findPath(request);
        whole.corners.push_back(request.body.position);
        whole.corners.insert(whole.corners.end(), rest.corners.begin(), rest.corners.end());
        whole.link = rest.link;
    }
    return whole;
}

} // namespace populace
