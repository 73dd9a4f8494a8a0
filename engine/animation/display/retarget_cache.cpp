#include "display/retarget_cache.h"

#include "retarget/character.h"
#include "world/clips.h"

#include <utility>

namespace populace {

void RetargetCache::setProject(const Project& project) {
    std::erase_if(imported_, [&](const auto& known) {
        return !project.assets.contains(known.first) ||
               project.assets.at(known.first) != known.second.source;
    });
    for (const auto& [id, asset] : project.assets) {
        CacheEntry& cached = imported_[id];
        cached.source = asset;
        if (project.world.find(Kind::Clip, id) != nullptr) {
            const Handle clip = project.world.handleOf(id).value();
            const World::Entities& clips = project.world.all(Kind::Clip);
            if (const std::array records{clips.at(clip), clips.at(boneEditsOwner(project, clip))};
                records != cached.records) {
                cached = {.source = asset, .records = records, .entry = clipEntryOf(project, clip)};
            }
        }
    }
}

std::shared_ptr<const Archetype> RetargetCache::character(const std::string& id) {
    const auto found = id.empty() ? imported_.end() : imported_.find(id);
    if (found == imported_.end()) {
        return nullptr;
    }
    CacheEntry& cached = found->second;
    if (!std::exchange(cached.tried, true)) {
        if (const auto fitted = asCharacter(*cached.source)) {
            cached.archetype = std::make_shared<const Archetype>(archetypeOf(*fitted));
        }
    }
    return cached.archetype;
}

const Mocap* RetargetCache::mocap(const std::string& id) {
    const auto found = id.empty() ? imported_.end() : imported_.find(id);
    if (found == imported_.end()) {
        return nullptr;
    }
    CacheEntry& cached = found->second;
    if (!std::exchange(cached.tried, true)) {
        if (auto fitted = makeMocap(*cached.source, cached.entry)) {
            cached.mocap = *std::move(fitted);
        }
    }
    return cached.mocap ? &*cached.mocap : nullptr;
}

} // namespace populace
