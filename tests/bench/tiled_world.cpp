#include "bench/tiled_world.h"

#include "support/worlds.h"

#include <fmt/core.h>
#include <yaml-cpp/yaml.h>

#include <set>

namespace populace::bench {
namespace {

/// Adds a suffix to every id and reference. A `kind` is neither, even if something has that id.
void addSuffix(YAML::Node node, const std::set<std::string>& ids, const std::string& suffix) {
    if (node.IsScalar() && ids.contains(node.Scalar())) {
        node = node.Scalar() + suffix;
    }
    for (const auto& child : node) {
        if (node.IsSequence()) {
            addSuffix(child, ids, suffix);
        } else if (child.first.Scalar() != "kind") {
            addSuffix(child.second, ids, suffix);
        }
    }
}

void moveBy(YAML::Node entity, Vec2 offset) {
    if (YAML::Node position = entity["position"]) {
        position[0] = position[0].as<float>() + offset.x;
        position[2] = position[2].as<float>() + offset.y;
    }
}

} // namespace

Project tiledWorld(const std::filesystem::path& worldFile, int copies, int columns) {
    YAML::Node tile = YAML::LoadFile(worldFile);
    tile.remove("cameras");
    std::vector<std::pair<std::string, YAML::Node>> entities;
    std::set<std::string> ids;
    for (const Kind kind : collections) {
        for (const YAML::Node& entity : tile[infoOf(kind).key]) {
            entities.emplace_back(infoOf(kind).key, entity);
            ids.insert(entity[idKey].Scalar());
        }
    }
    const Vec2 size(tile["ground"]["size"][0].as<float>(), tile["ground"]["size"][1].as<float>());
    const Vec2 counts(columns, (copies + columns - 1) / columns);
    YAML::Node whole;
    whole["clock"] = tile["clock"];
    whole["ground"]["size"] = std::vector{size.x * counts.x, size.y * counts.y};
    for (int copy = 0; copy < copies; ++copy) {
        const int row = copy / columns;
        const Vec2 offset = (Vec2(copy % columns, row) - (counts - 1.F) / 2.F) * size;
        for (const auto& [key, original] : entities) {
            const YAML::Node entity = YAML::Clone(original);
            addSuffix(entity, ids, fmt::format("-{}", copy));
            moveBy(entity, offset);
            whole[key].push_back(entity);
        }
    }
    return test::projectOf(YAML::Dump(whole));
}

} // namespace populace::bench
