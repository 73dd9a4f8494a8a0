#include "staging/repertoire.h"

#include "retarget/character.h"
#include "schema/describe.h"
#include "world/entities.h"

#include <utility>

namespace populace {

void Repertoire::take(const Project& project) {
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

std::shared_ptr<const Breed> Repertoire::character(const std::string& id) {
    const auto found = id.empty() ? imported_.end() : imported_.find(id);
    if (found == imported_.end()) {
        return nullptr;
    }
    Fitting& fitting = found->second;
    if (!std::exchange(fitting.tried, true)) {
        if (const auto fitted = asCharacter(*fitting.source)) {
            fitting.breed = std::make_shared<const Breed>(breedOf(*fitted));
        }
    }
    return fitting.breed;
}

const Mocap* Repertoire::mocap(const std::string& id) {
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
