#include "display/retarget_cache.h"

#include "bodies/imported/imported_body.h"
#include "retarget/creature.h"
#include "schema/describe.h"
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
        } else {
            const Record* model = project.world.find(Kind::Model, id);
            const Record* entry =
                model != nullptr ? model : project.world.find(Kind::Character, id);
            const BodyEntry now = entry != nullptr ? resolve<BodyEntry>(*entry) : BodyEntry();
            const BodyEntry& known = cached.bodyEntry;
            if (now.form != known.form || now.face != known.face || now.springs != known.springs ||
                (model != nullptr) != cached.isModel) {
                cached = {.source = asset, .isModel = model != nullptr, .bodyEntry = now};
            }
        }
    }
}

std::shared_ptr<const ImportedBody> RetargetCache::body(const std::string& id) {
    const auto found = id.empty() ? imported_.end() : imported_.find(id);
    if (found == imported_.end()) {
        return nullptr;
    }
    CacheEntry& cached = found->second;
    if (!cached.body && !cached.source->mesh.triangles.empty()) {
        const BodyEntry& entry = cached.bodyEntry;
        const std::optional<Form> form = entry.form ? entry.form : recogniseForm(*cached.source);
        // What is listed as a model moves as a humanoid only if its entry says so.
        const bool isPlain = cached.isModel && !entry.form && form == Form::Humanoid;
        cached.body = std::make_shared<const ImportedBody>(
            cached.source, isPlain ? std::nullopt : form, entry.face, entry.springs);
    }
    return cached.body;
}

bool RetargetCache::holds(const ImportedBody* body) const {
    return std::ranges::any_of(imported_,
                               [&](const auto& known) { return known.second.body.get() == body; });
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
