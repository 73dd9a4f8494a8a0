#include "bvh_layout.h"

#include "figures.h"

namespace populace::writers {
namespace {

/// Readers split the text at spaces and braces.
std::string asOneWord(std::string name) {
    std::ranges::replace_if(
        name, [](unsigned char byte) { return byte <= ' ' || byte == '{' || byte == '}'; }, '_');
    return name;
}

bool slides(const BakedFigure& figure, std::size_t joint) {
    for (std::size_t frame = 0; frame < figure.clip.frames(); ++frame) {
        if (!alike(figure.clip.pose(frame)[joint].translation,
                   figure.rig[joint].rest.translation)) {
            return true;
        }
    }
    return false;
}

/// For each joint, the offset to the far end of the vertices that are skinned to it, if any are.
std::vector<std::optional<Vec3>> endSiteOffsets(const BakedFigure& figure,
                                                std::span<const Transform> places) {
    std::vector<Vec3> sums(places.size(), Vec3(0));
    std::vector<float> counts(places.size());
    for (const BakedPart& part : figure.parts) {
        const BakedMesh& mesh = *part.mesh;
        for (std::size_t vertex = 0; vertex < mesh.skin.size(); ++vertex) {
            const std::size_t joint = mesh.skin[vertex].joints.front();
            sums[joint] +=
                Vec3(figure.bindShape * glm::vec4(mesh.mesh.vertices[vertex].position, 1)) -
                places[joint].translation;
            ++counts[joint];
        }
    }
    std::vector<std::optional<Vec3>> reaches(places.size());
    for (std::size_t joint = 0; joint < places.size(); ++joint) {
        if (counts[joint] > 0) {
            reaches[joint] = 2.F * sums[joint] / counts[joint];
        }
    }
    return reaches;
}

class BvhLayoutBuilder {
public:
    explicit BvhLayoutBuilder(const BakedFigure& figure)
        : figure_(figure), places_(globalRestPose(figure.rig)),
          endSiteOffsets_(endSiteOffsets(figure, places_)), children_(figure.rig.size()) {
        std::vector<std::size_t> roots;
        for (std::size_t joint = 0; joint < figure.rig.size(); ++joint) {
            const int parent = figure.rig[joint].parent;
            (parent == noJoint ? roots : children_[static_cast<std::size_t>(parent)])
                .push_back(joint);
        }
        // Most readers stop after one ROOT.
        const bool joined = roots.size() > 1;
        joints.resize(joined ? 1 : 0);
        for (const std::size_t root : roots) {
            add(root, joined ? 1 : 0, {1, 0, 0, 0});
        }
        if (joined) {
            joints.front().name = names_.claim("root", {});
        }
        // Some readers add a position channel to the offset, and some replace the offset with it.
        joints.front().offset = Vec3(0);
        joints.front().hasPositionChannels = true;
    }

    std::vector<BvhJoint> joints;

private:
    void add(std::size_t source, std::size_t depth, const Quat& parentAxes) {
        const Joint& joint = figure_.rig[source];
        const std::vector<std::size_t>& children = children_[source];
        const Quat& axes = places_[source].rotation;
        BvhJoint& added = joints.emplace_back(
            BvhJoint{names_.claim(asOneWord(joint.name), "joint"), source, depth, parentAxes, axes,
                     parentAxes * joint.rest.translation, slides(figure_, source)});
        if (children.empty()) {
            added.endSite =
                endSiteOffsets_[source].value_or(0.02F * unitOr(added.offset, Vec3(0, 1, 0)));
        } else if (children.size() == 1 && figure_.rig[children.front()].tip &&
                   children_[children.front()].empty()) {
            added.endSite = axes * figure_.rig[children.front()].rest.translation;
        } else {
            for (const std::size_t child : children) {
                add(child, depth + 1, axes);
            }
        }
    }

    const BakedFigure& figure_;
    std::vector<Transform> places_;
    std::vector<std::optional<Vec3>> endSiteOffsets_;
    std::vector<std::vector<std::size_t>> children_;
    UniqueNames names_;
};

} // namespace

std::vector<BvhJoint> bvhJointsOf(const BakedFigure& figure) {
    return BvhLayoutBuilder(figure).joints;
}

} // namespace populace::writers
