#include "world/kinds.h"

#include "bodies/motion/clip_entry.h"
#include "world/entities.h"
#include "world/mind.h"

namespace populace {

const KindInfo& infoOf(Kind kind) {
    static const std::array<KindInfo, collections.size() + 1> kinds = {{
        {"", "world", "World", Settings::schema()},
        {"clips", "clip", "Clips", ClipEntry::schema()},
        {"models", "model", "Models", AssetEntry::schema()},
        {"characters", "character", "Characters", AssetEntry::schema()},
        {"sounds", "sound", "Sounds", AssetEntry::schema()},
        {"walls", "wall", "Walls", Wall::schema()},
        {"props", "prop", "Props", Prop::schema()},
        {"emitters", "emitter", "Sound emitters", Emitter::schema()},
        {"minds", "mind", "Minds", Mind::schema()},
        {"species", "species", "Species", Species::schema()},
        {"populations", "population", "Populations", Population::schema()},
        {"agents", "agent", "Inhabitants", Agent::schema()},
    }};
    return kinds.at(static_cast<std::size_t>(kind));
}

std::optional<Kind> collectionNamed(std::string_view key) {
    for (const Kind kind : collections) {
        if (infoOf(kind).key == key) {
            return kind;
        }
    }
    return std::nullopt;
}

} // namespace populace
