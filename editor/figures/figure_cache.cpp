#include "figures/figure_cache.h"

#include <ranges>
#include <utility>

namespace populace {

void FigureCache::setProject(const Project& project) {
    ++revision_;
    retargetCache_.setProject(project);
    std::erase_if(imported_, [&](const auto& known) {
        return !retargetCache_.holds(std::get<const ImportedBody*>(known.first));
    });
    std::erase_if(accessories_, [&](const auto& known) {
        return std::ranges::count(std::views::values(project.assets), known.first.first) == 0;
    });
    std::ranges::for_each(stock_, [](auto& known) { known.second.forgetClips(); });
    std::ranges::for_each(imported_, [](auto& known) { known.second.meshes.forgetClips(); });
}

void FigureCache::setLook(Look look) {
    if (std::exchange(look_, look) != look) {
        ++revision_;
        stock_.clear();
        imported_.clear();
        accessories_.clear();
    }
}

DressedFigure FigureCache::dress(const Profile& profile) {
    DressedFigure figure{costumeOf(profile, retargetCache_)};
    if (const auto body = retargetCache_.body(profile.style->looks.character)) {
        const bool airborne = profile.body.travel != Locomotion::Walk;
        const LayoutKey& layout = figure.costume.layout;
        auto known = imported_.find({body.get(), airborne, layout});
        if (known == imported_.end()) {
            known = imported_
                        .try_emplace({body.get(), airborne, layout},
                                     FigureMeshes(body, layout, airborne, look_))
                        .first;
        }
        known->second.used = true;
        figure.meshes = &known->second.meshes;
    } else {
        figure.meshes = &stockMeshesFor(profile);
    }
    for (const WornAccessory& accessory : figure.costume.accessories) {
        const auto [known, isNew] = accessories_.try_emplace({accessory.model, accessory.layout()});
        if (isNew) {
            known->second = sectionMeshesOf(accessory.model, accessory.layout(), look_);
        }
        figure.accessories.push_back(&known->second);
    }
    return figure;
}

FigureMeshes& FigureCache::stockMeshesFor(const Profile& profile) {
    const Form form = profile.form();
    const bool flies = form == Form::Bird && profile.body.travel != Locomotion::Walk;
    return stock_.try_emplace({form, flies}, archetypeOf(form), flies, look_).first->second;
}

void FigureCache::trim() {
    // Each edit of the names in a costume leaves a layout behind.
    constexpr std::size_t spareLayouts = 12;
    if (imported_.size() > layoutsAfterTrim_ + spareLayouts) {
        ++revision_;
        std::erase_if(imported_, [](const auto& known) { return !known.second.used; });
        std::ranges::for_each(imported_, [](auto& known) { known.second.used = false; });
        layoutsAfterTrim_ = imported_.size();
    }
    std::ranges::for_each(stock_, [](auto& known) { known.second.trim(); });
    std::ranges::for_each(imported_, [](auto& known) { known.second.meshes.trim(); });
}

} // namespace populace
