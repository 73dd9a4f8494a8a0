#include "usd_bodies.h"

#include "usd_text.h"

namespace populace::writers {
namespace {

/// A figure's size against a body's, if they differ in nothing else.
std::optional<float> scaleAgainst(const UsdBodies::Body& body, const BakedFigure& figure,
                                  std::span<const glm::mat4> inverseBinds) {
    if (body.rig.size() != figure.rig.size()) {
        return std::nullopt;
    }
    const float scale = glm::length(inverseBinds[0][0]) / glm::length(body.inverseBinds[0][0]);
    for (std::size_t joint = 0; joint < inverseBinds.size(); ++joint) {
        if (body.rig[joint].name != figure.rig[joint].name ||
            body.scalePaths[joint].empty() == isStretched(figure.clip, joint)) {
            return std::nullopt;
        }
        for (int column = 0; column < 4; ++column) {
            // A figure far from the origin has lost some digits.
            const Vec3 own(body.inverseBinds[joint][column]);
            if (glm::distance(own * scale, Vec3(inverseBinds[joint][column])) >
                (column == 3 ? 2e-3F : 1e-3F * glm::length(own))) {
                return std::nullopt;
            }
        }
    }
    return scale;
}

void nameJoints(UsdBodies::Body& body, const Clip& clip) {
    UniqueNames names;
    std::vector<std::string> paths;
    for (const Joint& joint : body.rig) {
        const std::string path =
            (joint.parent == noJoint ? "" : paths[static_cast<std::size_t>(joint.parent)] + '/') +
            usdName(names, joint.name, "joint");
        body.scalePaths.push_back(isStretched(clip, paths.size())
                                      ? usdString(path + '/' + usdName(names, "scale", ""))
                                      : "");
        body.jointPaths.push_back(usdString(paths.emplace_back(path)));
    }
}

std::string skeletonPrim(const UsdBodies::Body& body) {
    std::vector<std::string> paths = body.jointPaths;
    std::vector<std::string> binds;
    std::vector<std::string> rests;
    for (std::size_t joint = 0; joint < body.rig.size(); ++joint) {
        binds.push_back(usdMatrix(glm::inverse(glm::dmat4(body.inverseBinds[joint]))));
        rests.push_back(usdMatrix(matrixOf(body.rig[joint].rest)));
    }
    for (std::size_t joint = 0; joint < body.rig.size(); ++joint) {
        if (!body.scalePaths[joint].empty()) {
            paths.push_back(body.scalePaths[joint]);
            binds.push_back(binds[joint]);
            rests.push_back(usdMatrix(glm::mat4(1)));
        }
    }
    return fmt::format("def Skeleton \"Skeleton\" {{\nuniform token[] joints = {}\n"
                       "uniform matrix4d[] bindTransforms = {}\n"
                       "uniform matrix4d[] restTransforms = {}\n}}\n",
                       usdList(paths), usdList(binds), usdList(rests));
}

} // namespace

std::string UsdBodies::partPrim(const BakedPart& part, UniqueNames& siblings, const Body& body) {
    const UsdMeshes::Written& mesh = meshes_.of(part.mesh);
    std::string name = part.mesh->name;
    std::string bindings;
    if (const auto& attachment = part.attachment) { // It is skinned rigidly.
        name = attachment->name + '_' + name;
        bindings = fmt::format("float3[] extent = None\nint[] primvars:skel:jointIndices = [{}] "
                               "(\nelementSize = 1\n)\n"
                               "float[] primvars:skel:jointWeights = [1] (\nelementSize = 1\n)\n"
                               "matrix4d primvars:skel:geomBindTransform = {}\n",
                               attachment->joint,
                               usdMatrix(glm::inverse(body.inverseBinds.at(attachment->joint)) *
                                         matrixOf(attachment->place, attachment->scale)));
    }
    return fmt::format("def Xform \"{}\" (\nprepend references = {}\n) {{\n{}}}\n",
                       usdName(siblings, name, "mesh"), mesh.reference,
                       pieceOverrides(mesh, part, bindings));
}

std::shared_ptr<const UsdBodies::Body> UsdBodies::write(const BakedFigure& figure) {
    Body body{.rig = figure.rig, .inverseBinds = inverseBindMatrices(figure)};
    if (std::ranges::count(body.rig, noJoint, &Joint::parent) == 1) {
        body.rig.front().rest = {};
    }
    nameJoints(body, figure.clip);
    const std::string name = usdName(names_, "Body", "");
    std::string text =
        fmt::format("def SkelRoot \"{0}\" (\nprepend apiSchemas = [\"SkelBindingAPI\"]\n) {{\n"
                    "rel skel:skeleton = </{0}/Skeleton>\n{1}",
                    name, skeletonPrim(body));
    std::vector<std::string> skinJoints;
    for (std::size_t joint = 0; joint < body.rig.size(); ++joint) {
        const bool scales = !body.scalePaths[joint].empty();
        skinJoints.push_back(scales ? body.scalePaths[joint] : body.jointPaths[joint]);
    }
    if (skinJoints != body.jointPaths) {
        text += fmt::format("uniform token[] skel:joints = {}\n", usdList(skinJoints));
    }
    UniqueNames children;
    children.claim("Skeleton", "");
    for (const BakedPart& part : figure.parts) {
        text += partPrim(part, children, body);
    }
    body.reference = fmt::format("@./{}@</{}>", layers_.add(text + "}\n"), name);
    return std::make_shared<const Body>(std::move(body));
}

UsdBodies::Match UsdBodies::of(const BakedFigure& figure) {
    if (!figure.jointShapes.empty()) { // Nobody else has its proportions.
        return {write(figure)};
    }
    std::string key;
    for (const BakedPart& part : figure.parts) {
        const UsdMeshes::Written& mesh = meshes_.of(part.mesh);
        key += mesh.reference + pieceOverrides(mesh, part, "");
        if (const auto& on = part.attachment) {
            const float size = glm::length(figure.bindShape[0]);
            key += fmt::format("{}{}{}{}", on->joint, usdValue(on->place.translation / size, 3),
                               usdValue(on->place.rotation, 3), usdValue(on->scale / size, 3));
        }
    }
    const std::vector<glm::mat4> inverseBinds = inverseBindMatrices(figure);
    for (auto [known, end] = known_.equal_range(key); known != end; ++known) {
        if (const auto scale = scaleAgainst(*known->second, figure, inverseBinds)) {
            return {known->second, *scale};
        }
    }
    return {known_.emplace(std::move(key), write(figure))->second};
}

} // namespace populace::writers
