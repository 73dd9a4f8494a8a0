#include "formats/vrml/baking/clips.h"

#include "formats/vrml/import_limits.h"

namespace populace::vrml {
namespace {

/// Adds a frame to a list, which stays empty for as long as every frame is as at rest.
template <class Item>
void extend(std::vector<Item>& list, std::size_t frame, std::span<const Item> rest,
            std::span<const Item> now, bool differs) {
    if (list.empty() && !differs) {
        return;
    }
    while (list.size() < frame * rest.size()) {
        list.insert(list.end(), rest.begin(), rest.end());
    }
    list.insert(list.end(), now.begin(), now.end());
}

template <class Item>
void extend(std::vector<Item>& list, std::size_t frame, Item rest, Item now) {
    extend<Item>(list, frame, {&rest, 1}, {&now, 1}, now != rest);
}

/// Builds one part's track through a recording.
class PatchTracker {
public:
    PatchTracker(const Figure& figure, std::size_t part)
        : figure_(figure), index_(part), part_(figure.parts[part]), track_{*part_.patch} {
        for (std::size_t i = 0; i < part_.mesh->vertices.size(); ++i) {
            rest_.push_back(figure.asset.mesh.vertices[part_.first + i].position);
        }
        now_ = rest_;
    }

    /// `unskinned` transforms from the part's own axes to the bind pose of its joint.
    void add(std::size_t frame, const InstanceState& state, const Matrix& unskinned) {
        const auto visiblePart = figure_.partByMesh.find({part_.place, state.mesh.get()});
        const bool shown = state.visible && visiblePart != figure_.partByMesh.end() &&
                           visiblePart->second == index_;
        extend<std::uint8_t>(track_.shown, frame, part_.shownAtRest ? 1 : 0, shown ? 1 : 0);
        if (part_.colour) {
            extend(track_.colours, frame, *part_.colour, state.colour.value_or(*part_.colour));
        }
        constexpr float unnoticed = 5e-4F; // Metres.
        bool moved = false;
        for (std::size_t i = 0;
             shown && state.mesh->vertices.size() == now_.size() && i < now_.size(); ++i) {
            now_[i] = transformed(unskinned, state.mesh->vertices[i].position);
            moved = moved || lengthSquared(now_[i] - rest_[i]) > square(unnoticed);
        }
        extend<Vec3>(track_.positions, frame, rest_, now_, moved);
    }

    std::size_t place() const { return part_.place; }
    std::size_t bytes() const {
        return track_.shown.size() + std::span(track_.colours).size_bytes() +
               std::span(track_.positions).size_bytes();
    }
    PatchTrack take() && { return std::move(track_); }

private:
    const Figure& figure_;
    std::size_t index_;
    const Part& part_;
    PatchTrack track_;
    std::vector<Vec3> rest_;
    std::vector<Vec3> now_;
};

} // namespace

Clip clipOf(const Recording& take, const Figure& figure, const SceneSampler& sampler,
            std::size_t& bytes) {
    Clip clip{.frameTime = 1 / framesPerSecond, .joints = figure.asset.rig.size()};
    std::vector<PatchTracker> trackers;
    for (std::size_t part = 0; part < figure.parts.size(); ++part) {
        if (figure.parts[part].patch) {
            trackers.emplace_back(figure, part);
        }
    }
    InstanceStates states = sampler.rest();
    const std::vector<Matrix> rest =
        figure.jointMatrices(worldMatrices(sampler.places(), states), states);
    std::size_t own = 0;
    for (std::size_t frame = 0; frame < take.frames.size(); ++frame) {
        applyFrame(take.frames[frame], states);
        const std::vector<Matrix> worlds = worldMatrices(sampler.places(), states);
        const std::vector<Matrix> joints = figure.jointMatrices(worlds, states);
        std::ranges::copy(figure.poseOf(joints), std::back_inserter(clip.poses));
        own = std::span(clip.poses).size_bytes();
        for (PatchTracker& tracker : trackers) {
            const std::size_t place = tracker.place();
            const std::uint16_t joint = figure.carriers[place];
            tracker.add(frame, states[place],
                        rest[joint] * glm::inverse(joints[joint]) * worlds[place]);
            checkClipBytes(bytes + (own += tracker.bytes()));
        }
        checkClipBytes(bytes + own);
    }
    for (PatchTracker& tracker : trackers) {
        if (tracker.bytes() > 0) {
            clip.tracks.push_back(std::move(tracker).take());
        }
    }
    bytes += own;
    return clip;
}

} // namespace populace::vrml
