#include "gaze.h"

namespace populace::fish {
namespace {

using Stage = GazeState::Stage;

/// How far an eye turns either way from where it rests.
constexpr float eyeTravel = radians(90);
constexpr double secondsPerGlance = 0.3;
/// How long a target is kept while no receptor finds it.
constexpr float holdSeconds = 1;
constexpr float jumpSeconds = 0.15F;
constexpr float rejectionSeconds = 2;

float sizeOfFocus(const EyesInput& input) {
    const auto found =
        std::ranges::find(input.images, input.attention.focus, &SearchImage::interest);
    return found != input.images.end() ? found->size : 0;
}

const ColourPatch* nearestPatch(std::span<const ColourPatch> patches, const Vec3& point,
                                float within, const auto& accept) {
    const ColourPatch* nearest = nullptr;
    for (const ColourPatch& patch : patches) {
        if (const float distance = glm::distance(patch.percept.position, point);
            distance < within && !patch.percept.isBackground && accept(patch)) {
            nearest = &patch;
            within = distance;
        }
    }
    return nearest;
}

} // namespace

Vec2 aimEye(const GazeState& state, const AnimatBody& body, const Vec3& origin, float side,
            float splay) {
    const float rest = body.heading + side * splay;
    if (state.stage != Stage::Searching) {
        const Vec2 wanted = anglesOf(state.target + state.targetVelocity * body.step - origin);
        if (std::abs(wrapped(wanted.x - rest)) <= eyeTravel) {
            return wanted;
        }
    }
    const Random glance = body.random["glance"][side > 0 ? 0 : 1]
                                     [static_cast<std::uint64_t>(body.now / secondsPerGlance)];
    // The eye drifts during a glance, so that small things do not stay between its receptors.
    const auto drift = static_cast<float>(std::fmod(body.now, secondsPerGlance));
    return {wrapped(rest + glance[0].between(-0.7F, 0.7F) + 0.5F * drift),
            glance[1].between(-0.35F, 0.25F) + 0.3F * drift};
}

const ColourPatch* trackTarget(GazeState& state, const EyesInput& input,
                               std::span<const ColourPatch> patches) {
    const Interest focus = input.attention.focus;
    const float step = input.body.step;
    const float size = sizeOfFocus(input);
    const auto isInFullView = [&](const ColourPatch& patch) {
        return patch.percept.interest == focus && patch.isWhole;
    };
    state.rejectedFor = std::max(state.rejectedFor - step, 0.F);
    if (!input.attention.fixates || state.interest != static_cast<std::uint32_t>(focus)) {
        state.stage = Stage::Searching;
        state.interest = static_cast<std::uint32_t>(focus);
    }

    if (state.stage != Stage::Searching) {
        state.target += state.targetVelocity * step;
        const float reach = 1.5F * size + 0.1F * glm::distance(state.target, input.head);
        if (const ColourPatch* found = nearestPatch(patches, state.target, reach, isInFullView)) {
            // Only a small part of the error is taken as speed, since the receptors are coarse.
            const Vec3 error = found->percept.position - state.target;
            state.targetVelocity += state.stage == Stage::Holding ? error * (0.1F / step) : Vec3(0);
            state.target = found->percept.position;
            state.stage = Stage::Holding;
            state.unseenFor = 0;
            return found;
        }
        state.targetVelocity *= 0.9F;
        state.unseenFor += step;
        if (state.unseenFor > (state.stage == Stage::Holding ? holdSeconds : jumpSeconds)) {
            state.stage = Stage::Searching;
            state.rejected = state.target;
            state.rejectedFor = rejectionSeconds;
        }
        return nullptr;
    }

    const auto isFresh = [&](const ColourPatch& patch) {
        const Percept& percept = patch.percept;
        return input.attention.fixates && percept.interest == focus &&
               (state.rejectedFor == 0 || glm::distance(percept.position, state.rejected) > size);
    };
    const ColourPatch* glimpsed =
        nearestPatch(patches, input.head, std::numeric_limits<float>::max(), isFresh);
    if (glimpsed != nullptr) {
        state.stage = Stage::Jumping;
        state.target = glimpsed->percept.position;
        state.targetVelocity = Vec3(0);
        state.unseenFor = 0;
    }
    return glimpsed;
}

Vec3 steerByGaze(GazeState& state, const EyesInput& input) {
    constexpr float turnsBeyond = radians(30);
    constexpr float facesWithin = radians(8);
    constexpr float climbsBeyond = radians(5);
    const float heading = input.body.heading;
    if (state.stage != Stage::Holding) {
        state.course = heading;
        state.turning = 0;
        return atHeight(direction(heading), 0);
    }
    const Vec2 gaze = anglesOf(state.target - input.body.centre);
    const float aside = std::abs(wrapped(gaze.x - heading));
    state.turning = aside > (state.turning != 0 ? facesWithin : turnsBeyond) ? 1 : 0;
    state.course = state.turning != 0 ? gaze.x : state.course;
    return directionAt({state.course, std::abs(gaze.y) > climbsBeyond ? gaze.y : 0});
}

} // namespace populace::fish
