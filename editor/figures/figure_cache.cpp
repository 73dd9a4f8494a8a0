#include "figures/figure_cache.h"

namespace populace {

void FigureCache::setProject(const Project& project) {
    ++revision_;
    retargetCache_.setProject(project);
    modelFigures_.setProject(project);
    std::erase_if(imported_, [&](const auto& known) {
        return retargetCache_.character(known.first) != known.second.archetype;
    });
}

const FigureMeshes& FigureCache::meshesFor(const Profile& profile) {
    const std::string& id = profile.style->looks.character;
    if (auto character = retargetCache_.character(id)) {
        auto& [archetype, figureMeshes] = imported_[id];
        archetype = std::move(character);
        return figureMeshes ? *figureMeshes : figureMeshes.emplace(*archetype, false);
    }
    const Form form = profile.form();
    const bool flies = form == Form::Bird && profile.body.travel != Locomotion::Walk;
    std::optional<FigureMeshes>& figureMeshes =
        stock_[static_cast<std::size_t>(form)][flies ? 1 : 0];
    return figureMeshes ? *figureMeshes : figureMeshes.emplace(archetypeOf(form), flies);
}

} // namespace populace
