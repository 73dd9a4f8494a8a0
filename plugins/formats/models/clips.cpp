#include "clips.h"

#include "core/language.h"
#include "core/text.h"
#include "tracks.h"

#include <assimp/anim.h>
#include <assimp/scene.h>

namespace populace::models {
namespace {

constexpr double usualTicksPerSecond = 25;
constexpr double defaultFrameRate = 30; ///< Frames a second.
constexpr double lowestRate = 23.5;
constexpr double highestRate = 240;

/// The joints' nodes and all above them, each after its parent.
std::vector<std::size_t> jointAncestors(const Armature& armature, const Nodes& nodes) {
    std::vector<bool> carries(nodes.size());
    for (const std::size_t joint : armature.nodes) {
        for (std::size_t node = joint; !carries[node]; node = nodes[node].parent) {
            carries[node] = true;
        }
    }
    std::vector<std::size_t> carriers;
    for (std::size_t node = 0; node < nodes.size(); ++node) {
        if (carries[node]) {
            carriers.push_back(node);
        }
    }
    return carriers;
}

/// The sample rate: that of the keys, or a multiple of it if they are sparse, so that frames fall
/// on them.
double rateFor(double secondsBetweenKeys) {
    const double rate = secondsBetweenKeys > 0 ? 1 / secondsBetweenKeys : defaultFrameRate;
    return rate < lowestRate ? rate * std::ceil(defaultFrameRate / rate - 0.01)
                             : std::min(rate, highestRate);
}

class Sampler {
public:
    Sampler(const aiAnimation& animation, const Nodes& nodes, const Armature& armature)
        : nodes_(nodes), armature_(armature), carriers_(jointAncestors(armature, nodes)),
          tracks_(nodes.size()), toWorld_(nodes.size()),
          ticksPerSecond_(animation.mTicksPerSecond > 0 ? animation.mTicksPerSecond
                                                        : usualTicksPerSecond) {
        const Tracks all = findTracks(animation, nodes);
        for (const std::size_t node : carriers_) {
            tracks_[node] = all[node];
        }
    }

    bool movesAnything() const {
        return std::ranges::any_of(tracks_, [](const aiNodeAnim* it) { return it != nullptr; });
    }

    /// `budget` is in joints times frames.
    Result<Clip> sample(std::size_t budget) {
        const auto [start, end, step] = timingOf(tracks_);
        const double seconds = (end - start) / ticksPerSecond_;
        const double steps = std::round(seconds * rateFor(step / ticksPerSecond_));
        Clip clip{.joints = armature_.rig.size()};
        if (!((steps + 1) * static_cast<double>(clip.joints) <= static_cast<double>(budget))) {
            return error(say("the file's clips are over the limit of {} joints times "
                             "frames; cut it shorter, or export it alone",
                             maxJointFrames));
        }
        clip.frameTime = steps > 0 ? seconds / steps : 1 / defaultFrameRate;
        for (std::size_t frame = 0; frame <= static_cast<std::size_t>(steps); ++frame) {
            moveTo(start + static_cast<double>(frame) * clip.frameTime * ticksPerSecond_);
            if (!appendPose(armature_, toWorld_, clip.poses)) {
                return error(say("frame {} puts a joint at no finite place within {:g} m; fix its "
                                 "keys, and export the file again",
                                 frame, maxCoordinate));
            }
        }
        return clip;
    }

private:
    void moveTo(double tick) {
        for (const std::size_t node : carriers_) {
            const Node& it = nodes_[node];
            const aiNodeAnim* track = tracks_[node];
            const glm::mat4 own =
                track != nullptr ? transformAt(*track, tick, it.toParent) : it.toParent;
            // The keys of an FBX node itself already hold what its pivots do.
            std::size_t above = it.parent;
            while (track != nullptr && above != 0 && nodes_[above].isPivot() &&
                   nodes_[above].owner() == it.name) {
                above = nodes_[above].parent;
            }
            toWorld_[node] = node == 0 ? own : toWorld_[above] * own;
        }
    }

    const Nodes& nodes_;
    const Armature& armature_;
    std::vector<std::size_t> carriers_;
    Tracks tracks_;
    std::vector<glm::mat4> toWorld_;
    double ticksPerSecond_;
};

} // namespace

std::vector<Clip> readClips(const aiScene& scene, const Nodes& nodes, const Armature& armature,
                            Diagnostics& warnings) {
    std::vector<Clip> clips;
    std::size_t budget = maxJointFrames;
    for (const aiAnimation* animation : std::span(scene.mAnimations, scene.mNumAnimations)) {
        Sampler sampler(*animation, nodes, armature);
        if (!sampler.movesAnything()) {
            continue;
        }
        Result<Clip> clip = sampler.sample(budget);
        if (!clip) {
            warnings.push_back(warning(say("the animation {} was left out, since {}",
                                           inQuotes(animation->mName.C_Str()),
                                           clip.diagnostics().front().message)));
            continue;
        }
        // Assimp joins Collada's animations into one, named after whichever node came first.
        if (const std::string_view name = animation->mName.C_Str();
            scene.mNumAnimations > 1 || std::ranges::count(nodes, name, &Node::name) == 0) {
            clip->name = name;
        }
        budget -= clip->poses.size();
        clips.push_back(*std::move(clip));
    }
    return clips;
}

} // namespace populace::models
