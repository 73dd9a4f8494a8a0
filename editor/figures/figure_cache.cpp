#include "figures/figure_cache.h"

#include <utility>

namespace populace {

void FigureCache::setProject(const Project& project) {
    ++revision_;
    retargetCache_.setProject(project);
    std::erase_if(imported_,
                  [&](const auto& known) { return !retargetCache_.holds(known.first.first); });
    std::ranges::for_each(stock_, [](auto& known) { known.second.forgetClips(); });
    std::ranges::for_each(imported_, [](auto& known) { known.second.forgetClips(); });
}

void FigureCache::setLook(Look look) {
    if (std::exchange(look_, look) != look) {
        ++revision_;
        stock_.clear();
        imported_.clear();
    }
}

FigureMeshes& FigureCache::meshesFor(const Profile& profile) {
    const bool airborne = profile.body.travel != Locomotion::Walk;
    if (const auto body = retargetCache_.body(profile.style->looks.character)) {
        return imported_.try_emplace({body.get(), airborne}, body, airborne, look_).first->second;
    }
    const Form form = profile.form();
    const bool flies = form == Form::Bird && airborne;
    return stock_.try_emplace({form, flies}, archetypeOf(form), flies, look_).first->second;
}

void FigureCache::trim() {
    std::ranges::for_each(stock_, [](auto& known) { known.second.trim(); });
    std::ranges::for_each(imported_, [](auto& known) { known.second.trim(); });
}

} // namespace populace
