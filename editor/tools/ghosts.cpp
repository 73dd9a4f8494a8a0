#include "tools/ghosts.h"

namespace populace {

std::vector<Ghost> ghostsOf(const Annals& before, const Annals& now) {
    constexpr std::size_t mostGhosts = 16;
    constexpr float parted = 0.3F;
    std::vector<Ghost> ghosts;
    for (std::size_t i = 0;
         i < std::min(before.glimpses.size(), now.glimpses.size()) && ghosts.size() < mostGhosts;
         ++i) {
        const Glimpse& then = *before.glimpses[i];
        const Glimpse& since = *now.glimpses[i];
        for (const auto& [id, index] : *then.cast) {
            const auto same = since.cast->find(id);
            const bool differs = same == since.cast->end() ||
                                 glm::distance(then.spots[index].position,
                                               since.spots[same->second].position) > parted;
            if (differs && ghosts.size() < mostGhosts &&
                std::ranges::count(ghosts, id, &Ghost::id) == 0) {
                ghosts.push_back({id, before.trackOf(id)});
            }
        }
    }
    return ghosts;
}

} // namespace populace
