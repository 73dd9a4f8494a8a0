#include "world/kinds.h"

#include "world/entities.h"

namespace populace {

const KindInfo& infoOf(Kind kind) {
    static const std::array<KindInfo, collections.size() + 1> kinds = {{
        {"", "world", "World", Settings::schema()},
        {"clips", "clip", "Clips", AssetEntry::schema()},
        {"models", "model", "Models", AssetEntry::plainSchema()},
        {"characters", "character", "Characters", AssetEntry::plainSchema()},
        {"sounds", "sound", "Sounds", AssetEntry::plainSchema()},
        {"walls", "wall", "Walls", Wall::schema()},
        {"props", "prop", "Props", Prop::schema()},
        {"emitters", "emitter", "Sound emitters", Emitter::schema()},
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
