#include "staging/repertoire.h"

#include "retarget/character.h"
#include "world/clips.h"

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
        if (project.world.find(Kind::Clip, id) != nullptr) {
            const Handle clip = project.world.handleOf(id).value();
            const World::Entities& clips = project.world.all(Kind::Clip);
            if (const std::array records{clips.at(clip), clips.at(bonesKeeperOf(project, clip))};
                records != fitting.records) {
                fitting = {
                    .source = asset, .records = records, .entry = clipEntryOf(project, clip)};
            }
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
        if (auto fitted = mocapOf(*fitting.source, fitting.entry)) {
            fitting.mocap = *std::move(fitted);
        }
    }
    return fitting.mocap ? &*fitting.mocap : nullptr;
}

} // namespace populace
