#include "usd_figure.h"

#include "usd_text.h"

namespace populace::writers {
namespace {

constexpr int jointDecimals = 4;

/// The joints that an animation lists. The others keep the body's rest pose.
struct AnimatedJoints {
    std::vector<std::size_t> posed;
    std::vector<std::size_t> scaled;
};

AnimatedJoints animatedJointsOf(const Clip& clip, const UsdBodies::Match& match) {
    const auto near = [](const auto& a, const auto& b) { return glm::length(a - b) < 5e-5F; };
    AnimatedJoints joints;
    for (std::size_t joint = 0; joint < clip.joints; ++joint) {
        const Joint& own = match.body->rig[joint];
        bool isPosed = own.parent == noJoint;
        for (std::size_t i = joint; !isPosed && i < clip.poses.size(); i += clip.joints) {
            const auto& [place, turn] = clip.poses[i];
            isPosed = !near(place, own.rest.translation * match.scale) ||
                      !near(glm::normalize(turn), glm::normalize(own.rest.rotation));
        }
        if (isPosed) {
            joints.posed.push_back(joint);
        }
        if (!match.body->scalePaths[joint].empty()) {
            joints.scaled.push_back(joint);
        }
    }
    return joints;
}

/// The root joint has the figure's place and size. On its prim they would be lost to UsdSkel's
/// queries, which take an instanced skeleton's transform from the prototype.
void appendJoints(std::string& text, const BakedFigure& figure, const UsdBodies::Match& match) {
    const Clip& clip = figure.clip;
    const AnimatedJoints animated = animatedJointsOf(clip, match);
    std::vector<std::size_t> joints = animated.posed; // Those of `scaled` count from the rig's end.
    std::vector<std::string> paths;
    paths.reserve(animated.posed.size() + animated.scaled.size());
    for (const std::size_t joint : animated.posed) {
        paths.push_back(match.body->jointPaths[joint]);
    }
    for (const std::size_t joint : animated.scaled) {
        joints.push_back(clip.joints + joint);
        paths.push_back(match.body->scalePaths[joint]);
    }
    text += fmt::format("uniform token[] joints = {}\n", usdList(paths));
    const auto append = [&](const char* declaration, bool changes, const auto& valueOf) {
        appendSamples(text, declaration, figure.firstFrame, changes ? clip.frames() : 1,
                      [&](std::size_t frame) {
                          return usdArray(
                              joints, [&](std::size_t joint) { return valueOf(frame, joint); },
                              jointDecimals);
                      });
    };
    const auto poseOf = [&](std::size_t frame, std::size_t joint) {
        return joint < clip.joints ? clip.pose(frame)[joint] : Transform();
    };
    const auto isRoot = [&](std::size_t joint) {
        return joint < clip.joints && figure.rig[joint].parent == noJoint;
    };
    append("float3[] translations", true, [&](std::size_t frame, std::size_t joint) {
        return poseOf(frame, joint).translation / (isRoot(joint) ? 1 : match.scale);
    });
    append("quatf[] rotations", true,
           [&](std::size_t frame, std::size_t joint) { return poseOf(frame, joint).rotation; });
    append("half3[] scales", !animated.scaled.empty(), [&](std::size_t frame, std::size_t joint) {
        return joint < clip.joints ? Vec3(isRoot(joint) ? match.scale : 1)
                                   : clip.scales[frame * clip.joints + joint - clip.joints];
    });
}

void appendBlendShapes(std::string& text, const BakedFigure& figure, UsdMeshes& meshes) {
    using Shape = std::pair<const BakedPart*, std::size_t>;
    const auto weightOf = [](const Shape& shape, std::size_t frame) {
        const auto& [part, morph] = shape;
        const std::vector<MorphTarget>& morphs = part->mesh->morphs;
        return part->morphWeights.empty() ? morphs[morph].restWeight
                                          : part->morphWeights[frame * morphs.size() + morph];
    };
    std::vector<Shape> shapes;
    std::vector<std::string> tokens;
    for (const BakedPart& part : figure.parts) {
        for (std::size_t morph = 0; morph < part.mesh->morphs.size() && !part.attachment; ++morph) {
            for (std::size_t frame = 0; frame < figure.clip.frames(); ++frame) {
                if (weightOf({&part, morph}, frame) != 0) {
                    shapes.emplace_back(&part, morph);
                    tokens.push_back(meshes.of(part.mesh).blendShapes[morph]);
                    break;
                }
            }
        }
    }
    if (!shapes.empty()) {
        text += fmt::format("uniform token[] blendShapes = {}\n", usdList(tokens));
        appendSamples(text, "float[] blendShapeWeights", figure.firstFrame, figure.clip.frames(),
                      [&](std::size_t frame) {
                          return usdArray(
                              shapes, [&](const Shape& shape) { return weightOf(shape, frame); },
                              3);
                      });
    }
}

} // namespace

UsdFigure usdFigureOf(const BakedFigure& figure, const std::string& name, UsdBodies& bodies,
                      UsdMeshes& meshes, std::size_t sceneFrames) {
    const UsdBodies::Match match = bodies.of(figure);
    UsdFigure prims;
    prims.definition = fmt::format(
        "def Xform \"{}\" (\ndisplayName = {}\nkind = \"component\"\n) {{\n"
        "def SkelRoot \"Body\" (\ninstanceable = true\n"
        "prepend apiSchemas = [\"SkelBindingAPI\"]\nprepend references = {}\n) {{\n}}\n}}\n",
        name, usdString(figure.name), match.body->reference);
    std::string& text = prims.motion = fmt::format(
        "over \"{0}\" {{\n{1}over \"Body\" {{\n"
        "rel skel:animationSource = </World/Figures/{0}/Animation>\n}}\n"
        "def SkelAnimation \"Animation\" {{\n",
        name,
        usdVisibility(figure.firstFrame, figure.firstFrame + figure.clip.frames(), sceneFrames));
    appendJoints(text, figure, match);
    appendBlendShapes(text, figure, meshes);
    text += "}\n}\n";
    return prims;
}

} // namespace populace::writers
