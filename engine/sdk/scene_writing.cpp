#include "sdk/scene_writing.h"

#include "core/file.h"
#include "core/language.h"

namespace populace {
namespace {

/// Joints times frames, for a writer that takes a scene whole.
constexpr std::size_t maxPosesInMemory = 60'000'000;

BakedMesh placedPart(const BakedProp& prop, BakedMesh part) {
    const auto& [place, scale] = prop.placements.front();
    for (Vertex& vertex : part.mesh.vertices) {
        vertex.position = place * (vertex.position * scale);
        vertex.turnAxes(glm::mat3_cast(place.rotation));
    }
    part.name = part.name.empty() ? prop.name : prop.name + ':' + part.name;
    return part;
}

Result<BakedScene> wholeScene(const Writer& writer, BakedScene scene, const FigureStream& more) {
    if (more.poses > maxPosesInMemory) {
        return error(say("{} holds at most {} joints times frames; export less, or as .usda",
                         writer.name, maxPosesInMemory));
    }
    for (std::size_t index = 0; index < more.count; ++index) {
        Result<BakedFigure> figure = more.bake(index);
        if (!figure) {
            return figure.diagnostics();
        }
        scene.figures.push_back(*std::move(figure));
    }
    for (const BakedProp& prop : scene.props) {
        for (const auto& part : prop.parts) {
            scene.scenery.push_back(placedPart(prop, *part));
        }
    }
    return scene;
}

} // namespace

Status writeScene(const Writer& writer, const BakedScene& scene, const FigureStream& more,
                  const std::filesystem::path& file) {
    if (writer.write != nullptr) {
        const std::size_t own = scene.figures.size();
        FigureStream all{own + more.count, more.poses, [&](std::size_t index) {
                             return index < own ? Result(scene.figures[index])
                                                : more.bake(index - own);
                         }};
        for (const BakedFigure& figure : scene.figures) {
            all.poses += figure.clip.poses.size();
        }
        return writer.write(scene, all, file);
    }
    const Result<BakedScene> whole = wholeScene(writer, scene, more);
    const Result<std::string> bytes = whole ? writer.encode(*whole) : whole.diagnostics();
    if (!bytes) {
        return bytes.diagnostics();
    }
    Diagnostics diagnostics = bytes.diagnostics();
    append(diagnostics, writeFile(file, *bytes).diagnostics());
    return {Done{}, std::move(diagnostics)};
}

} // namespace populace
