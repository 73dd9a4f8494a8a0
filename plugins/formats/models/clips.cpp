#include "formats/models/clips.h"

#include "core/language.h"
#include "core/text.h"
#include "formats/models/tracks.h"

namespace populace::models {
namespace {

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

/// The sample rate: that of the keys, or a multiple of it if they are sparse or curved, so that
/// frames fall on them.
double rateFor(const Timing& timing) {
    const double rate = timing.step > 0 ? 1 / timing.step : defaultFrameRate;
    const double dense =
        rate < lowestRate ? rate * std::ceil(defaultFrameRate / rate - 0.01) : rate;
    return std::min(timing.curved ? 2 * dense : dense, highestRate);
}

bool isUnscaled(const Vec3& scale) {
    return glm::distance(scale, Vec3(1)) < 0.002F;
}

class ClipSampler {
public:
    ClipSampler(const SourceAnimation& animation, const Nodes& nodes, const Armature& armature,
                const MorphStarts& morphStarts)
        : nodes_(nodes), armature_(armature), morphStarts_(morphStarts),
          carriers_(jointAncestors(armature, nodes)), tracks_(nodes.size()),
          toWorld_(nodes.size()) {
        for (const auto& [node, track] : animation.tracks) {
            const bool morphs = !morphStarts.empty() && !track.weights.times.empty() &&
                                morphStarts[node + 1] > morphStarts[node];
            if (morphs) {
                morphed_.push_back(node);
            }
            if (morphs || std::ranges::binary_search(carriers_, node)) {
                used_.push_back(tracks_[node] = &track);
            }
        }
    }

    bool movesAnything() const { return !used_.empty(); }

    /// `budget` is in joints times frames. A morph target counts as a joint.
    Result<Clip> sample(std::size_t budget) {
        const Timing timing = timingOf(used_);
        const double seconds = timing.end - timing.start;
        const double steps = std::round(seconds * rateFor(timing));
        Clip clip{.joints = armature_.rig.size()};
        const std::size_t width = clip.joints + (morphed_.empty() ? 0 : morphStarts_.back());
        if (!((steps + 1) * static_cast<double>(width) <= static_cast<double>(budget))) {
            return error(say("the file's clips are over the limit of {} joints times "
                             "frames; cut it shorter, or export it alone",
                             maxJointFrames));
        }
        clip.frameTime = steps > 0 ? seconds / steps : 1 / defaultFrameRate;
        for (std::size_t frame = 0; frame <= static_cast<std::size_t>(steps); ++frame) {
            const double time = timing.start + static_cast<double>(frame) * clip.frameTime;
            moveTo(time);
            appendWeights(time, clip.morphWeights);
            if (!appendPose(armature_, toWorld_, clip)) {
                return error(say("frame {} puts a joint at no finite place within {:g} m; fix its "
                                 "keys, and export the file again",
                                 frame, maxCoordinate));
            }
        }
        if (std::ranges::all_of(clip.scales, isUnscaled)) {
            clip.scales = std::vector<Vec3>();
        }
        clip.steps = heldFrames(timing.start, clip.frameTime);
        return clip;
    }

private:
    void moveTo(double seconds) {
        for (const std::size_t node : carriers_) {
            const Node& it = nodes_[node];
            const Track* track = tracks_[node];
            const glm::mat4 own =
                track != nullptr ? transformAt(*track, seconds, it.toParent) : it.toParent;
            // The keys of an FBX node itself already hold what its pivots do.
            const bool keyed = track != nullptr && !track->rotation.times.empty();
            std::size_t above = it.parent;
            while (keyed && above != 0 && nodes_[above].isPivot() &&
                   nodes_[above].owner() == it.name) {
                above = nodes_[above].parent;
            }
            toWorld_[node] = node == 0 ? own : toWorld_[above] * own;
        }
    }

    void appendWeights(double seconds, std::vector<float>& all) const {
        if (morphed_.empty()) {
            return;
        }
        all.resize(all.size() + morphStarts_.back());
        const std::span frame = std::span(all).last(morphStarts_.back());
        for (std::size_t node = 0; node < nodes_.size(); ++node) {
            const std::span own =
                frame.subspan(morphStarts_[node], morphStarts_[node + 1] - morphStarts_[node]);
            const std::vector<float>& rest = nodes_[node].morphWeights;
            std::copy_n(rest.begin(), std::min(rest.size(), own.size()), own.begin());
            if (std::ranges::binary_search(morphed_, node)) {
                sampleChannel(tracks_[node]->weights, seconds, own);
            }
        }
        for (float& weight : frame) {
            weight = std::abs(weight) < maxCoordinate ? weight : 0;
        }
    }

    std::vector<std::uint32_t> heldFrames(double start, double frameTime) const {
        std::set<std::uint32_t> frames;
        for (const Track* track : used_) {
            for (const double time : stepTimes(*track)) {
                frames.insert(static_cast<std::uint32_t>(std::max(time - start, 0.) / frameTime));
            }
        }
        return {frames.begin(), frames.end()};
    }

    const Nodes& nodes_;
    const Armature& armature_;
    const MorphStarts& morphStarts_;
    std::vector<std::size_t> carriers_;
    std::vector<std::size_t> morphed_; ///< The nodes whose weights have keys, in order.
    std::vector<const Track*> tracks_; ///< For each node, or null.
    std::vector<const Track*> used_;
    std::vector<glm::mat4> toWorld_;
};

} // namespace

std::vector<Clip> readClips(const SourceScene& scene, const Armature& armature,
                            const MorphStarts& morphStarts, Diagnostics& warnings) {
    const auto movesNode = [&](const auto& entry) {
        return moves(entry.second, scene.nodes[entry.first].toParent);
    };
    std::vector<Clip> clips;
    std::size_t budget = maxJointFrames;
    for (const SourceAnimation& animation : scene.animations) {
        ClipSampler sampler(animation, scene.nodes, armature, morphStarts);
        if (!sampler.movesAnything() && std::ranges::none_of(animation.tracks, movesNode)) {
            continue;
        }
        Result<Clip> clip = sampler.movesAnything() ? sampler.sample(budget)
                                                    : error(say("it moves no joint of the model"));
        if (!clip) {
            warnings.push_back(
                warning(say("the animation {} was left out, since {}", inQuotes(animation.name),
                            clip.diagnostics().front().message)));
            continue;
        }
        clip->name = animation.name;
        budget -= clip->poses.size() + clip->morphWeights.size();
        clips.push_back(*std::move(clip));
    }
    return clips;
}

} // namespace populace::models
