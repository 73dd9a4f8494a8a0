#include "sim/phases/performers.h"

#include "sim/minds/frame_output.h"
#include "sim/phases/static_collision.h"

namespace populace {
namespace {

/// In m/s: how fast a performer that was held up returns to its path.
constexpr float catchUpSpeed = 0.3F;

/// A root path as one performer follows it.
struct FollowedPath {
    const RootPath* path = nullptr;
    const Profile* profile = nullptr;
    bool staged = false; ///< It is that of its routine or role, and not one that its mind plays.
    Vec2 start{0};       ///< Where it, or its leader, is when they begin.

    /// From the performer's spot, so many ticks after it began.
    Vec2 offsetAt(Tick ticks, float heading) const {
        const double seconds = staged ? profile->clipTime(secondsAt(ticks)) : secondsAt(ticks);
        return fromBody(path->at(seconds) - start, direction(heading - path->facing)) *
               profile->strideScale;
    }
};

std::optional<FollowedPath> followedPathOf(const State& state, Inhabitant agent,
                                           std::string_view played) {
    const Profile& profile = state.roster[agent];
    const Clips& clips = state.clips;
    if (const auto own = clips.ensemblePaths.find(agent);
        played.empty() && own != clips.ensemblePaths.end()) {
        const RootPath& leaders = clips.ensemblePaths.at(profile.staging->ensemble.front());
        return FollowedPath{&own->second, &profile, true, leaders.at(profile.clipTime(0))};
    }
    const auto solo = clips.soloPaths.find(played.empty() ? profile.clip : played);
    if (solo == clips.soloPaths.end() || profile.form() != Form::Humanoid ||
        profile.body.travel != Locomotion::Walk) {
        return std::nullopt;
    }
    return FollowedPath{&solo->second, &profile, played.empty(),
                        solo->second.at(played.empty() ? profile.clipTime(0) : 0)};
}

bool keepsTime(const Profile& profile) {
    return profile.staging && profile.staging->inTime;
}

/// Its home, if its routine has brought it there, and otherwise wherever it began.
Vec2 originOf(const State& state, Inhabitant agent, const FollowedPath& followed, Vec2 began) {
    const Vec2 home = onGround(state.routines[agent].home);
    if (followed.staged && followed.profile->staging && glm::distance(home, began) < maxPathError) {
        return home;
    }
    const auto known =
        std::ranges::lower_bound(state.performerSpots, agent, {}, &PerformerSpot::agent);
    const bool continues = known != state.performerSpots.end() && known->agent == agent &&
                           glm::distance(known->origin, began) < maxPathError;
    return continues ? known->origin : began;
}

} // namespace

std::optional<Vec3> performersMark(const State& state, Inhabitant agent) {
    const std::optional<FollowedPath> followed = followedPathOf(state, agent, {});
    if (!followed) {
        return std::nullopt;
    }
    const Kinematics& body = state.kinematics[agent];
    const RoutineSettings& routine = state.routines[agent];
    const Tick ticks = keepsTime(state.roster[agent])   ? state.tick
                       : body.action == Action::Perform ? state.tick - body.actionBegan
                                                        : 0;
    return routine.home + atHeight(followed->offsetAt(ticks, routine.homeHeading), 0);
}

void rootPerformers(State& state, Intents& intents) {
    for (Inhabitant agent = 0; agent < state.agents; ++agent) {
        if (Intent& intent = intents[agent];
            intent.action == Action::Perform &&
            followedPathOf(state, agent, playedClipOf(state, agent))) {
            intent = {.face = intent.face, .action = Action::Perform, .rooted = true};
            state.kinematics[agent].velocity = Vec3(0); // Or it would turn to face its steps.
        }
    }
}

void movePerformers(State& state, const Crowd& crowd) {
    std::vector<PerformerSpot> spots;
    for (Inhabitant agent = 0; agent < state.agents; ++agent) {
        Kinematics& body = state.kinematics[agent];
        if (body.action != Action::Perform) {
            continue;
        }
        const std::string_view played = playedClipOf(state, agent);
        if (played.empty() && keepsTime(state.roster[agent])) {
            body.actionBegan = 0;
        }
        const std::optional<FollowedPath> followed = followedPathOf(state, agent, played);
        if (!followed) {
            continue;
        }
        const Tick ticks = state.tick + 1 - body.actionBegan;
        const Vec2 from = onGround(body.position);
        const Vec2 before = followed->offsetAt(std::max(ticks - 1, 0), body.heading);
        const Vec2 origin = originOf(state, agent, *followed, from - before);
        const Vec2 step = followed->offsetAt(ticks, body.heading) - before +
                          noLongerThan(origin + before - from, catchUpSpeed * tickSeconds);
        body.velocity = atHeight(step / tickSeconds, 0);
        body.position += atHeight(step, 0);
        resolveStaticCollision(state, crowd, agent);
        spots.push_back({agent, origin});
    }
    state.performerSpots = std::move(spots);
}

bool performTogether(const State& state, Inhabitant a, Inhabitant b) {
    if (state.kinematics[a].action != Action::Perform ||
        state.kinematics[b].action != Action::Perform) {
        return false;
    }
    const std::shared_ptr<const Staging>& staging = state.roster[a].staging;
    return staging && staging == state.roster[b].staging && !staging->ensemble.empty();
}

} // namespace populace
