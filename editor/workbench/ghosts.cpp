#include "workbench/ghosts.h"

namespace populace {

std::vector<Ghost> ghostsOf(const EventLog& before, const EventLog& now) {
    constexpr std::size_t maxGhosts = 16;
    constexpr float divergenceDistance = 0.3F;
    std::vector<Ghost> ghosts;
    for (std::size_t i = 0;
         i < std::min(before.samples.size(), now.samples.size()) && ghosts.size() < maxGhosts;
         ++i) {
        const TrackSample& then = *before.samples[i];
        const TrackSample& since = *now.samples[i];
        for (const auto& [id, index] : *then.indexById) {
            const auto same = since.indexById->find(id);
            const bool differs =
                same == since.indexById->end() ||
                glm::distance(then.points[index].position, since.points[same->second].position) >
                    divergenceDistance;
            if (differs && ghosts.size() < maxGhosts &&
                std::ranges::count(ghosts, id, &Ghost::id) == 0) {
                ghosts.push_back({id, before.trackOf(id)});
            }
        }
    }
    return ghosts;
}

} // namespace populace
