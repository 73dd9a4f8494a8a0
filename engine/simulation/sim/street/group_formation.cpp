#include "sim/street/companions.h"
#include "sim/street/errands.h"
#include "sim/traffic/walkers.h"

namespace populace {
namespace {

using GroupFormation = Companion::Formation;

/// Measured groups are 5 to 20% slower than those who walk alone, and 0.68 to 0.89 m apart.
constexpr float groupPace = 0.92F;
constexpr float abreastSpacing = 0.78F;
constexpr Tick formationTicks = 15;

/// Those of a group who are on their way to its goal, and near enough to keep their places.
class MovingGroup {
public:
    MovingGroup(const State& state, const Intents& intents, const GroupMembers& group)
        : state_(state) {
        const Intent& lead = intents[group[0]];
        speed_ = glm::length(onGround(lead.velocity));
        for (const Inhabitant member : group) {
            const Intent& intent = intents[member];
            if (!intent.seeks || intent.goal != lead.goal || !wishesToMove(intent)) {
                continue;
            }
            members_.at(size_++) = member;
            middle_ += placeOf(state, member);
            course_ += glm::normalize(onGround(intent.velocity));
            speed_ = std::min(speed_, groupPace * state.routines[member].speed);
            widest_ = std::max(widest_, state.bodyLimits[member].radius);
        }
        middle_ /= std::max(static_cast<float>(size_), 1.F);
        // Round a sharp corner, or either side of something, they have no one course.
        agrees_ = glm::length(course_) > 0.85F * static_cast<float>(size_);
        course_ = unitOr(course_, Vec2(0, 1));
    }

    std::span<const Inhabitant> members() const { return {members_.data(), size_}; }

    /// The widest formation that the scenery and the crowd ahead allow.
    GroupFormation chooseFormation() const {
        float hindrance = 0;
        for (const Inhabitant member : members()) {
            if (state_.traffic[member].hasBottleneck) {
                return GroupFormation::File;
            }
            hindrance += state_.kinematics[member].hindrance / static_cast<float>(size_);
        }
        if (hindrance < 0.2F && fits(GroupFormation::Abreast)) {
            return GroupFormation::Abreast;
        }
        return hindrance < 0.45F && fits(GroupFormation::Vee) ? GroupFormation::Vee
                                                              : GroupFormation::File;
    }

    /// Each keeps to its own path, and hurries, lingers or edges sideways toward its place.
    void steer(GroupFormation formation, float pace, Intents& intents) {
        const Vec2 axis = formation == GroupFormation::File ? -course_ : rightOf(course_);
        std::ranges::sort(
            members_.begin(), members_.begin() + static_cast<std::ptrdiff_t>(size_), {},
            [&](Inhabitant one) { return std::pair(glm::dot(placeOf(state_, one), axis), one); });
        for (std::size_t i = 0; i < size_; ++i) {
            const Inhabitant member = members_.at(i);
            Vec3& velocity = intents[member].velocity;
            const Vec2 error =
                agrees_ ? middle_ + placeIn(formation, i) - placeOf(state_, member) : Vec2(0);
            const float ahead = std::clamp(pace * speed_ + 0.8F * glm::dot(error, course_), 0.F,
                                           state_.bodyLimits[member].maxSpeed);
            const float aside = formation == GroupFormation::File
                                    ? 0
                                    : std::clamp(glm::dot(error, rightOf(course_)), -0.35F, 0.35F);
            velocity = atHeight(glm::normalize(onGround(velocity)) * ahead +
                                    rightOf(course_) * (aside * std::min(ahead, 1.F)),
                                velocity.y);
        }
    }

private:
    float spacingOf(GroupFormation formation) const {
        const float abreast = std::max(abreastSpacing, 2 * widest_ + 0.16F);
        return formation == GroupFormation::Abreast ? abreast : 0.65F * abreast;
    }

    /// From the middle. In a V those on the outside are ahead, so that all can see each other.
    Vec2 placeIn(GroupFormation formation, std::size_t index) const {
        const float rank = static_cast<float>(index) - static_cast<float>(size_ - 1) / 2;
        const float abreast = spacingOf(GroupFormation::Abreast);
        if (formation == GroupFormation::File) {
            return course_ * (-1.6F * abreast * rank);
        }
        const auto count = static_cast<float>(size_);
        const float meanRank = std::floor(count * count / 4) / count;
        const float lead = formation == GroupFormation::Abreast ? 0
                           : size_ == 2                         ? rank
                                                                : std::abs(rank) - meanRank;
        return rightOf(course_) * (spacingOf(formation) * rank) + course_ * (0.8F * abreast * lead);
    }

    /// Whether both of its flanks have a clear way ahead.
    bool fits(GroupFormation formation) const {
        constexpr float lookAhead = 2;
        const Scenery& scenery = *state_.scenery;
        if (scenery.isOpenGround()) {
            return true;
        }
        const BodyCylinder body = state_.cylinderOf(members_[0]);
        const Vec2 flank =
            rightOf(course_) * (spacingOf(formation) * static_cast<float>(size_ - 1) / 2);
        return std::ranges::all_of(std::array{middle_ + flank, middle_ - flank}, [&](Vec2 place) {
            const BodyCylinder there = body.at(atHeight(place, body.position.y));
            return scenery.pathIsClear(there, place + course_ * lookAhead);
        });
    }

    const State& state_;
    std::array<Inhabitant, maxGroupSize> members_{};
    std::size_t size_ = 0;
    Vec2 middle_{0};
    Vec2 course_{0};
    float speed_ = 0;
    float widest_ = 0;
    bool agrees_ = false;
};

/// From 1 down to 0, as one who can still catch up falls behind.
float paceForStragglers(const State& state, const Intents& intents, const GroupMembers& group) {
    constexpr float slowsFrom = 4;
    constexpr float stopsAt = 6.5F;
    constexpr float givesUpAt = 40;
    float pace = 1;
    for (const Inhabitant member : group) {
        const float distance = distanceToGoal(state, member, state.kinematics[group[0]].position);
        const bool lost = distance > givesUpAt || !intents[member].seeks ||
                          ticksWithoutProgress(state, member) > 15 * ticksPerSecond ||
                          (member < state.paths.size() && state.paths[member].unreachable);
        // Nobody stops in a doorway.
        if (!lost && !state.traffic[group[0]].hasBottleneck) {
            pace = std::min(pace, 1 - glm::smoothstep(slowsFrom, stopsAt, distance));
        }
    }
    return pace;
}

void keepFormation(State& state, const GroupMembers& group, Intents& intents) {
    const Inhabitant leader = group[0];
    GroupFormation& formation = state.street.companions[leader].formation;
    if (!intents[leader].seeks || !wishesToMove(intents[leader]) || isDistracted(state, leader) ||
        hasOwnPlace(state, leader)) {
        formation = state.traffic[leader].hasBottleneck ? formation : GroupFormation::Abreast;
        return;
    }
    MovingGroup moving(state, intents, group);
    if ((state.tick + static_cast<Tick>(leader)) % formationTicks == 0) {
        formation = moving.chooseFormation();
    }
    moving.steer(formation, paceForStragglers(state, intents, group), intents);
}

} // namespace

void keepFormations(State& state, Crowd& crowd, Intents& intents) {
    forEachGroup(state, [&](const GroupMembers& group) {
        keepFormation(state, group, intents);
        for (const Inhabitant member : group) {
            excludeFromFlocking(crowd, member);
        }
    });
}

} // namespace populace
