#include "world/clips.h"

#include "schema/describe.h"

namespace populace {

bool isSameSkeleton(const Rig& a, const Rig& b) {
    return std::ranges::equal(a, b, [](const Joint& one, const Joint& other) {
        return one.name == other.name && one.parent == other.parent;
    });
}

std::vector<std::vector<std::string>> clipsBySkeleton(const Project& project) {
    std::vector<std::vector<std::string>> groups;
    for (const auto& [handle, record] : project.world.all(Kind::Clip)) {
        if (const auto asset = project.assets.find(record->text(idKey));
            asset != project.assets.end()) {
            const auto group = std::ranges::find_if(groups, [&](const auto& ids) {
                return isSameSkeleton(project.assets.at(ids.front())->rig, asset->second->rig);
            });
            (group != groups.end() ? *group : groups.emplace_back()).push_back(asset->first);
        }
    }
    return groups;
}

Handle boneEditsOwner(const Project& project, Handle clip) {
    const auto hasBoneEdits = [](const Record& record) {
        return record.find(keyOf<&ClipEntry::bones>()) != nullptr;
    };
    const Record& own = *project.world.find(clip);
    const auto asset = project.assets.find(own.text(idKey));
    if (hasBoneEdits(own) || asset == project.assets.end()) {
        return clip;
    }
    for (const auto& [handle, record] : project.world.all(Kind::Clip)) {
        const auto other =
            hasBoneEdits(*record) ? project.assets.find(record->text(idKey)) : project.assets.end();
        if (other != project.assets.end() &&
            isSameSkeleton(asset->second->rig, other->second->rig)) {
            return handle;
        }
    }
    return clip;
}

ClipEntry clipEntryOf(const Project& project, Handle clip) {
    auto entry = resolve<ClipEntry>(*project.world.find(clip));
    entry.bones = resolve<ClipEntry>(*project.world.find(boneEditsOwner(project, clip))).bones;
    return entry;
}

std::optional<ClipSource> clipSourceOf(const Project& project, const std::string& id) {
    const auto asset = project.assets.find(id);
    if (asset == project.assets.end() || project.world.find(Kind::Clip, id) == nullptr) {
        return std::nullopt;
    }
    return ClipSource{asset->second, clipEntryOf(project, project.world.handleOf(id).value())};
}

double loopDuration(const Asset& asset, const ClipEntry& entry) {
    const Clip& clip = asset.clips.at(0);
    const double whole = entry.reading.frameRate
                             ? clip.seconds() / clip.frameTime / *entry.reading.frameRate
                             : clip.seconds();
    return std::max((entry.cut.to ? std::min<double>(*entry.cut.to, whole) : whole) -
                        entry.cut.from,
                    0.0) /
           entry.cut.speed;
}

} // namespace populace
