#include "world/clips.h"

#include "schema/describe.h"

namespace populace {

Handle boneEditsOwner(const Project& project, Handle clip) {
    const auto hasBoneEdits = [](const Record& record) {
        return record.find(keyOf<&ClipEntry::bones>()) != nullptr;
    };
    const Record& own = *project.world.find(clip);
    const auto asset = project.assets.find(own.text(idKey));
    if (hasBoneEdits(own) || asset == project.assets.end()) {
        return clip;
    }
    const auto isSame = [](const Joint& a, const Joint& b) {
        return a.name == b.name && a.parent == b.parent;
    };
    for (const auto& [handle, record] : project.world.all(Kind::Clip)) {
        const auto other =
            hasBoneEdits(*record) ? project.assets.find(record->text(idKey)) : project.assets.end();
        if (other != project.assets.end() &&
            std::ranges::equal(asset->second->rig, other->second->rig, isSame)) {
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
