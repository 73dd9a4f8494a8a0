#include "display/clip_cache.h"

#include "retarget/clip_meter.h"
#include "world/clips.h"

#include <bit>

namespace populace {

void ClipCache::setProject(const Project& project) {
    std::map<std::string, KnownClip> clips;
    bool changed = false;
    const World::Entities& entities = project.world.all(Kind::Clip);
    for (const auto& [handle, record] : entities) {
        const std::string& id = record->text(idKey);
        if (std::optional<ClipSource> source = clipSourceOf(project, id)) {
            const std::array records{record, entities.at(boneEditsOwner(project, handle))};
            const auto known = clips_.find(id);
            changed = changed || known == clips_.end() || known->second.records != records ||
                      known->second.source.asset != source->asset;
            clips[id] = {*std::move(source), records};
        }
    }
    if (changed || clips.size() != clips_.size()) {
        *this = {};
        clips_ = std::move(clips);
    }
}

std::vector<FittedClip> ClipCache::fitted(std::span<const std::string> ids) const {
    std::vector<FittedClip> all;
    for (const std::string& id : ids) {
        const auto known = clips_.find(id);
        if (auto clip =
                known != clips_.end() ? fittedClipOf(known->second.source) : Diagnostics()) {
            all.push_back(*std::move(clip));
        }
    }
    return all;
}

const Performance* ClipCache::performance(std::span<const std::string> ids) {
    auto known = performances_.find(ids);
    if (known == performances_.end()) {
        known = performances_.try_emplace({ids.begin(), ids.end()}).first;
        const std::vector<FittedClip> takes = fitted(ids);
        if (auto made = takes.size() == ids.size() ? makePerformance(takes) : Diagnostics()) {
            known->second = *std::move(made);
        }
    }
    return known->second ? &*known->second : nullptr;
}

const Mocap* ClipCache::mocap(const std::string& id) {
    const Performance* solo = id.empty() ? nullptr : performance({&id, 1});
    return solo != nullptr ? &solo->members.front() : nullptr;
}

const MotionDatabase* ClipCache::database(std::span<const std::string> ids, GaitUse use) {
    IdsMap<MotionDatabase>& databases = databases_[use];
    auto known = databases.find(ids);
    if (known == databases.end()) {
        known =
            databases.try_emplace({ids.begin(), ids.end()}, std::in_place, fitted(ids), use).first;
    }
    return known->second->takes().empty() ? nullptr : &*known->second;
}

Gaits ClipCache::gaitsOf(const Animation& animation) {
    return {
        database(animation.locomotion, GaitUse::Set), database({&animation.idle, 1}, GaitUse::Idle),
        database({&animation.turn, 1}, GaitUse::Turn),
        database({&animation.walk, 1}, GaitUse::Walk), database({&animation.run, 1}, GaitUse::Run)};
}

const Gaits& ClipCache::gaitsOf(const std::shared_ptr<const Style>& style) {
    if (const auto known = gaits_.find(style); known != gaits_.end()) {
        return known->second;
    }
    if (std::has_single_bit(gaits_.size())) { // Ever more seldom, so that many styles stay cheap.
        std::erase_if(gaits_, [](const auto& known) { return known.first.use_count() == 1; });
    }
    return gaits_[style] = gaitsOf(style->animation);
}

} // namespace populace
