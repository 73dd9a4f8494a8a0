#include "usd.h"

#include "core/language.h"
#include "usd_figure.h"
#include "usd_text.h"

namespace populace::writers {
namespace {

std::string placedPrim(std::string_view type, const std::string& name, std::string_view id,
                       const BakedPlacement& placement, const std::string& contents,
                       const std::string& metadata = {}) {
    std::string text = fmt::format("def {} \"{}\" (\ndisplayName = {}\n{}) {{\n", type, name,
                                   usdString(id), metadata);
    appendPlaces(text, 0, {&placement.place, 1});
    return text + fmt::format("float3 xformOp:scale = {}\n{}{}}}\n", usdValue(placement.scale, 7),
                              usdTransformOrder, contents);
}

/// Overrides of a prop's prim; nothing if it is always there and never moves.
std::string propMotion(const BakedProp& prop, const std::string& name, std::size_t sceneFrames) {
    std::string text = usdVisibility(prop.firstFrame, prop.endFrame, sceneFrames);
    if (prop.placements.size() > 1) {
        std::vector<Transform> places;
        places.reserve(prop.placements.size());
        for (const BakedPlacement& placement : prop.placements) {
            places.push_back(placement.place);
        }
        appendPlaces(text, prop.firstFrame, places);
        appendSamples(text, "float3 xformOp:scale", prop.firstFrame, places.size(),
                      [&](std::size_t frame) { return usdValue(prop.placements[frame].scale, 7); });
    }
    return text.empty() ? text : fmt::format("over \"{}\" {{\n{}}}\n", name, text);
}

void addScenery(const BakedScene& scene, UsdMeshes& meshes, UsdLayers& layers, UsdLayers& motion) {
    UniqueNames names;
    for (const BakedMesh& part : scene.scenery) {
        layers.add(placedPrim("Xform", usdName(names, part.name, "mesh"), part.name, {}, "",
                              "prepend references = " + meshes.write(part).reference + '\n'));
    }
    for (const BakedProp& prop : scene.props) {
        const std::string name = usdName(names, prop.name, "prop");
        UniqueNames children;
        std::string parts;
        for (const auto& part : prop.parts) {
            const std::string own = usdName(children, part->name, "mesh");
            parts += fmt::format("def Xform \"{}\" (\nprepend references = {}\n) {{\n}}\n", own,
                                 meshes.of(part).reference);
        }
        layers.add(placedPrim("Xform", name, prop.name, prop.placements.front(), parts));
        if (const std::string text = propMotion(prop, name, scene.frames); !text.empty()) {
            motion.add(text);
        }
    }
}

std::string cameraPrims(std::span<const BakedCamera> cameras) {
    // A lens is measured in tenths of the stage's unit, which is the metre.
    constexpr float perMillimetre = 0.01F;
    constexpr float width = BakedCamera::filmWidth * perMillimetre;
    UniqueNames names;
    std::string text;
    for (const BakedCamera& camera : cameras) {
        text += fmt::format(
            "def Camera \"{}\" (\ndisplayName = {}\n) {{\n"
            "float horizontalAperture = {}\nfloat verticalAperture = {}\n"
            "float2 clippingRange = (0.1,10000)\n"
            "uniform token[] xformOpOrder = [\"xformOp:translate\",\"xformOp:orient\"]\n",
            usdName(names, camera.name, "camera"), usdString(camera.name), usdValue(width),
            usdValue(width / camera.aspect));
        appendPlaces(text, 0, camera.places);
        appendSamples(text, "float focalLength", 0, camera.focalLengths.size(),
                      [&](std::size_t frame) {
                          return usdValue(camera.focalLengths[frame] * perMillimetre);
                      });
        text += "}\n";
    }
    return text;
}

std::string sunPrim(const BakedSun& sun, const std::string& name) {
    std::string text = fmt::format("def DistantLight \"{}\" {{\nfloat inputs:intensity = {}\n"
                                   "bool inputs:normalize = 1\n"
                                   "uniform token[] xformOpOrder = [\"xformOp:orient\"]\n",
                                   name, usdValue(pi));
    appendSamples(text, "quatf xformOp:orient", 0, sun.toward.size(),
                  [&](std::size_t frame) { return usdValue(shiningAlong(-sun.toward[frame])); });
    appendSamples(text, "color3f inputs:color", 0, sun.colours.size(),
                  [&](std::size_t frame) { return usdValue(sun.colours[frame]); });
    return text + "}\n";
}

std::string lightPrims(const BakedScene& scene) {
    UniqueNames names;
    std::string text;
    if (scene.sun) {
        text += sunPrim(*scene.sun, usdName(names, "sun", ""));
    }
    for (const auto& [name, light, firstFrame, endFrame] : scene.lights) {
        // A normalised sphere gives a quarter of its intensity at 1 m, and white takes π.
        std::string contents =
            fmt::format("color3f inputs:color = {}\nfloat inputs:intensity = {}\n"
                        "bool inputs:normalize = 1\nfloat inputs:radius = 0.05\n{}",
                        usdValue(light.colour), usdValue(4 * pi * light.strength),
                        usdVisibility(firstFrame, endFrame, scene.frames));
        if (light.cone) {
            contents += fmt::format("float inputs:shaping:cone:angle = {}\n"
                                    "float inputs:shaping:cone:softness = {}\n",
                                    usdValue(degrees(light.cone->outer)),
                                    usdValue(1 - light.cone->inner / light.cone->outer));
        }
        text += placedPrim(
            "SphereLight", usdName(names, name, "light"), name,
            {{light.position, light.cone ? shiningAlong(light.cone->axis) : Quat(1, 0, 0, 0)}},
            contents, light.cone ? "prepend apiSchemas = [\"ShapingAPI\"]\n" : "");
    }
    return text;
}

} // namespace

Status writeUsd(const BakedScene& scene, const FigureStream& figures,
                const std::filesystem::path& file) {
    if (figures.count == 0 && scene.scenery.empty() && scene.props.empty() &&
        scene.cameras.empty() && scene.lights.empty() && !scene.sun) {
        return error(say("there is nothing to write"));
    }
    UsdFolder folder(file);
    // A clip by itself has its own rate. Layers that state none would be taken to have 24.
    Result<BakedFigure> figure =
        folder.status() && figures.count > 0 ? figures.bake(0) : Diagnostics();
    const double rate = 1 / (figure ? figure->clip.frameTime : scene.frameTime);
    const std::string metadata =
        fmt::format("metersPerUnit = 1\nupAxis = \"Y\"\n"
                    "timeCodesPerSecond = {0:.9g}\nframesPerSecond = {0:.9g}\n",
                    rate);
    UsdMeshes meshes(folder, metadata);
    UsdBodies bodies(folder, metadata, meshes);
    std::array layers{UsdLayers(folder, "motion-figures", metadata, {"World", "Figures"}),
                      UsdLayers(folder, "motion-scenery", metadata, {"World", "Scenery"}),
                      UsdLayers(folder, "figures", metadata, {"World", "Figures"}),
                      UsdLayers(folder, "scenery", metadata, {"World", "Scenery"})};
    auto& [figureMotion, sceneryMotion, figureLayers, sceneryLayers] = layers;
    UniqueNames names;
    std::size_t frames = std::max<std::size_t>(scene.frames, 1);
    for (std::size_t index = 0; index < figures.count && folder.status(); ++index) {
        if (index > 0) {
            figure = figures.bake(index);
        }
        if (Status sound = figure ? checkClip(*figure) : figure.diagnostics(); !sound) {
            return sound;
        }
        const UsdFigure prims = usdFigureOf(*figure, usdName(names, figure->name, "figure"), bodies,
                                            meshes, scene.frames);
        figureLayers.add(prims.definition);
        figureMotion.add(prims.motion);
        frames = std::max(frames, figure->firstFrame + figure->clip.frames());
    }
    addScenery(scene, meshes, sceneryLayers, sceneryMotion);

    std::string subLayers;
    for (UsdLayers& series : layers) {
        for (const std::string& layer : series.finish()) {
            subLayers += fmt::format("@./{}/{}@,\n", folder.name(), layer);
        }
    }
    StagedFile root(file);
    root.write(fmt::format("#usda 1.0\n(\ndefaultPrim = \"World\"\n{}startTimeCode = 0\n"
                           "endTimeCode = {}\nsubLayers = [\n{}]\n)\n"
                           "def Xform \"World\" (\nkind = \"assembly\"\n) {{\n"
                           "def Scope \"Figures\" (\nkind = \"group\"\n) {{\n}}\n"
                           "def Scope \"Scenery\" {{\n}}\n"
                           "def Scope \"Lights\" {{\n{}}}\ndef Scope \"Cameras\" {{\n{}}}\n}}\n",
                           metadata, frames - 1, subLayers, lightPrims(scene),
                           cameraPrims(scene.cameras)));
    return folder.commit(root);
}

} // namespace populace::writers
