#include "figures/wardrobe.h"

#include "retarget/character.h"
#include "schema/describe.h"
#include "world/entities.h"

#include <utility>

namespace populace {

void Wardrobe::take(const Project& project) {
    ++edition_;
    std::erase_if(imported_, [&](const auto& known) {
        return !project.assets.contains(known.first) ||
               project.assets.at(known.first) != known.second.source;
    });
    for (const auto& [id, asset] : project.assets) {
        Fitting& fitting = imported_[id];
        fitting.source = asset;
        if (const Record* clip = project.world.find(Kind::Clip, id)) {
            fitting.gyroscope = resolve<AssetEntry>(*clip).gyroscope;
        }
    }
}

const Costume& Wardrobe::costumeOf(const Profile& profile) {
    if (const Costume* own = character(profile.style->looks.character)) {
        return *own;
    }
    const Form form = profile.form();
    const bool flies = form == Form::Bird && profile.body.travel != Travel::Walk;
    std::optional<Costume>& costume = stock_[static_cast<std::size_t>(form)][flies ? 1 : 0];
    return costume ? *costume : costume.emplace(breedOf(form), flies);
}

const Costume* Wardrobe::character(const std::string& id) {
    const auto found = id.empty() ? imported_.end() : imported_.find(id);
    if (found == imported_.end()) {
        return nullptr;
    }
    Fitting& fitting = found->second;
    if (!std::exchange(fitting.tried, true)) {
        if (const auto fitted = asCharacter(*fitting.source)) {
            fitting.costume.emplace(fitting.breed.emplace(breedOf(*fitted)), false);
        }
    }
    return fitting.costume ? &*fitting.costume : nullptr;
}

const Mocap* Wardrobe::mocap(const std::string& id) {
    const auto found = id.empty() ? imported_.end() : imported_.find(id);
    if (found == imported_.end()) {
        return nullptr;
    }
    Fitting& fitting = found->second;
    if (!std::exchange(fitting.tried, true)) {
        if (auto fitted = mocapOf(*fitting.source)) {
            fitting.mocap = *std::move(fitted);
        }
    }
    if (!fitting.mocap) {
        return nullptr;
    }
    fitting.mocap->gyroscope = fitting.gyroscope;
    return &*fitting.mocap;
}

} // namespace populace
