#include "figures/figure_cache.h"

namespace populace {

void FigureCache::setProject(const Project& project) {
    ++revision_;
    retargetCache_.setProject(project);
    std::erase_if(imported_,
                  [&](const auto& known) { return !retargetCache_.holds(known.first.first); });
    std::ranges::for_each(stock_, [](auto& known) { known.second.forgetClips(); });
    std::ranges::for_each(imported_, [](auto& known) { known.second.forgetClips(); });
}

FigureMeshes& FigureCache::meshesFor(const Profile& profile) {
    const bool airborne = profile.body.travel != Locomotion::Walk;
    if (const auto body = retargetCache_.body(profile.style->looks.character)) {
        return imported_.try_emplace({body.get(), airborne}, body, airborne).first->second;
    }
    const Form form = profile.form();
    const bool flies = form == Form::Bird && airborne;
    return stock_.try_emplace({form, flies}, archetypeOf(form), flies).first->second;
}

void FigureCache::trim() {
    std::ranges::for_each(stock_, [](auto& known) { known.second.trim(); });
    std::ranges::for_each(imported_, [](auto& known) { known.second.trim(); });
}

} // namespace populace
