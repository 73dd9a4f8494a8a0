#include "figures.h"

#include "core/encoding.h"
#include "core/language.h"
#include "core/text.h"

#include <fmt/core.h>

namespace populace::writers {

Status checkClip(const BakedFigure& figure) {
    const Clip& clip = figure.clip;
    if (clip.frames() == 0 || clip.joints != figure.rig.size() || !(clip.frameTime > 0)) {
        return error(
            say("{} has no motion for its {} joints", inQuotes(figure.name), figure.rig.size()));
    }
    const auto lost = std::ranges::find_if(clip.poses, [](const Transform& joint) {
        return !std::isfinite(glm::length(joint.translation) + glm::length(joint.rotation));
    });
    if (lost != clip.poses.end()) {
        const auto index = static_cast<std::size_t>(lost - clip.poses.begin());
        return error(say("the joint {} of {} is at no finite place in frame {}",
                         inQuotes(figure.rig[index % clip.joints].name), inQuotes(figure.name),
                         index / clip.joints));
    }
    return Done{};
}

std::vector<Transform> globalRestPose(const Rig& rig) {
    std::vector<Transform> places;
    places.reserve(rig.size());
    for (const Joint& joint : rig) {
        places.push_back(joint.parent == noJoint
                             ? joint.rest
                             : places[static_cast<std::size_t>(joint.parent)] * joint.rest);
    }
    return places;
}

std::vector<glm::mat4> inverseBindMatrices(const BakedFigure& figure) {
    std::vector<glm::mat4> matrices;
    for (Transform place : globalRestPose(figure.rig)) {
        place.rotation = glm::normalize(place.rotation);
        matrices.push_back(matrixOf(place.inverse()) * figure.bindShapeOf(matrices.size()));
    }
    return matrices;
}

bool isStretched(const Clip& clip, std::size_t joint) {
    for (std::size_t i = joint; i < clip.scales.size(); i += clip.joints) {
        if (glm::distance(clip.scales[i], Vec3(1)) > 0.002F) {
            return true;
        }
    }
    return false;
}

Material materialOf(const BakedMesh& mesh, std::int16_t material, bool translucent) {
    // Imported meshes are often wound both ways.
    Material source = material == noMaterial
                          ? Material{.name = translucent ? "translucent" : "painted",
                                     .twoSided = mesh.model != nullptr}
                          : mesh.model->materials.at(static_cast<std::size_t>(material));
    source.alphaMode = translucent ? AlphaMode::Blend : source.alphaMode;
    return source;
}

glm::mat4 matrixOf(const Transform& place, const Vec3& scale) {
    glm::mat4 matrix = glm::mat4_cast(place.rotation);
    for (int axis = 0; axis < 3; ++axis) {
        matrix[axis] *= scale[axis];
    }
    matrix[3] = {place.translation, 1};
    return matrix;
}

std::string UniqueNames::claim(std::string name, std::string_view otherwise) {
    if (!isUtf8(name)) {
        std::ranges::replace_if(name, [](unsigned char byte) { return byte >= 0x80; }, '_');
    }
    const std::string stem = name.empty() ? std::string(otherwise) : name;
    name = stem;
    while (!taken_.try_emplace(name, 1).second) {
        name = fmt::format("{}_{}", stem, ++taken_[stem]);
    }
    return name;
}

} // namespace populace::writers
