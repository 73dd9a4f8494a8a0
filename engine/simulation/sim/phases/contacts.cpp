#include "sim/phases/contacts.h"

#include "sim/parallel.h"
#include "sim/phases/performers.h"
#include "sim/phases/static_collision.h"

#include <utility>

namespace populace {
namespace {

constexpr int solverIterations = 5;
/// Pairs this near may be driven together while others are parted.
constexpr float margin = 0.03F;
/// How far one who makes way for nobody may press into another, in metres.
constexpr float maxPenetration = 0.01F;
/// A lighter touch than this, in m/s, is a brush and no bump.
constexpr float minBumpSpeed = 0.1F;
/// A contact is over once they have been apart this long.
constexpr Tick contactTimeout = ticksPerSecond / 2;

/// How two bodies stand to each other after their steps.
struct ContactGeometry {
    Vec2 normal{0}; ///< From the first to the second.
    float depth = 0;
    float firstClosed = 0; ///< How much of its step each took toward the other.
    float secondClosed = 0;
};

ContactGeometry contactGeometryOf(const State& state, const Crowd& crowd, IndexPair pair) {
    const Vec2 first = onGround(state.kinematics[pair.first].position);
    const Vec2 second = onGround(state.kinematics[pair.second].position);
    const float distance = glm::distance(first, second);
    // Two bodies at the very same point need some direction to separate in, and any will do.
    const Vec2 normal = distance > tiny
                            ? (second - first) / distance
                            : direction(Random(pair.first)[pair.second].between(-pi, pi));
    return {normal,
            state.bodyLimits[pair.first].radius + state.bodyLimits[pair.second].radius - distance,
            std::max(glm::dot(first - crowd.placeOf(crowd.slots[pair.first]), normal), 0.F),
            std::max(-glm::dot(second - crowd.placeOf(crowd.slots[pair.second]), normal), 0.F)};
}

bool areWithin(const State& state, IndexPair pair, float gap) {
    return lengthSquared(onGround(state.kinematics[pair.first].position -
                                  state.kinematics[pair.second].position)) <
           square(state.bodyLimits[pair.first].radius + state.bodyLimits[pair.second].radius + gap);
}

bool areNear(const State& state, IndexPair pair) {
    const BodyCylinder a = state.cylinderOf(pair.first);
    const BodyCylinder b = state.cylinderOf(pair.second);
    return areWithin(state, pair, margin) && a.position.y < b.position.y + b.stature &&
           b.position.y < a.position.y + a.stature;
}

/// The pairs of inhabitants that touch or nearly do, sorted.
std::vector<IndexPair> pairsInTouch(const State& state, Crowd& crowd) {
    forEachStrip(crowd, [&](std::uint32_t strip) {
        for (IndexPair& pair : crowd.close[strip]) {
            const auto [low, high] =
                std::minmax(crowd.grid.owners()[pair.first], crowd.grid.owners()[pair.second]);
            pair = {low, high};
        }
        std::erase_if(crowd.close[strip], [&](IndexPair pair) {
            return !areNear(state, pair) || performTogether(state, pair.first, pair.second);
        });
    });
    std::vector<IndexPair> pairs;
    for (const std::vector<IndexPair>& close : crowd.close) {
        pairs.insert(pairs.end(), close.begin(), close.end());
    }
    std::ranges::sort(pairs);
    pairs.erase(std::unique(pairs.begin(), pairs.end()), pairs.end());
    return pairs;
}

void recordBumps(State& state, const Crowd& crowd, std::span<const IndexPair> pairs,
                 std::vector<Event>& events) {
    const auto pairOf = [](const Contact& contact) {
        return IndexPair{contact.first, contact.second};
    };
    std::erase_if(state.contacts, [&](const Contact& contact) {
        return state.tick - contact.lastTouch > contactTimeout;
    });
    std::vector<Contact> fresh;
    auto known = state.contacts.begin();
    for (const IndexPair pair : pairs) {
        while (known != state.contacts.end() && pairOf(*known) < pair) {
            ++known;
        }
        if (known != state.contacts.end() && pairOf(*known) == pair) {
            known->lastTouch = state.tick;
            continue;
        }
        if (!areWithin(state, pair, 0)) {
            continue;
        }
        const ContactGeometry geometry = contactGeometryOf(state, crowd, pair);
        const Vec3 closing =
            state.kinematics[pair.first].velocity - state.kinematics[pair.second].velocity;
        const float speed = glm::dot(onGround(closing), geometry.normal);
        if (speed >= minBumpSpeed) {
            const bool firstDidIt = geometry.firstClosed >= geometry.secondClosed;
            fresh.push_back({pair.first, pair.second, state.tick});
            events.push_back({Event::Kind::Bump, state.tick + 1,
                              firstDidIt ? pair.first : pair.second,
                              firstDidIt ? pair.second : pair.first,
                              onGround(state.kinematics[pair.first].position), speed});
        }
    }
    const auto middle = state.contacts.insert(state.contacts.end(), fresh.begin(), fresh.end());
    std::ranges::inplace_merge(state.contacts, middle, {}, pairOf);
}

/// Returns whether they overlapped.
bool separate(State& state, const Crowd& crowd, const Intents& intents, IndexPair pair) {
    if (!areWithin(state, pair, -1e-4F)) {
        return false;
    }
    const ContactGeometry geometry = contactGeometryOf(state, crowd, pair);
    const float closed = geometry.firstClosed + geometry.secondClosed;
    const float givenBack = std::min(geometry.depth, closed);
    // Any overlap from before this tick is eased out by those who can make way.
    const auto retreat = [&](Inhabitant one, float own) {
        return givenBack * own / std::max(closed, tiny) +
               (intents[one].rooted ? 0 : (geometry.depth - givenBack) / 4);
    };
    state.kinematics[pair.first].position -=
        atHeight(geometry.normal * retreat(pair.first, geometry.firstClosed), 0);
    state.kinematics[pair.second].position +=
        atHeight(geometry.normal * retreat(pair.second, geometry.secondClosed), 0);
    return true;
}

void finishContactStep(State& state, const Crowd& crowd, Inhabitant one) {
    Kinematics& body = state.kinematics[one];
    const Vec2 from = crowd.placeOf(crowd.slots[one]);
    const float topSpeed =
        std::sqrt(std::max(square(state.bodyLimits[one].maxSpeed) - square(body.velocity.y), 0.F));
    const Vec2 velocity =
        noLongerThan((onGround(body.position) - from) * float{ticksPerSecond}, topSpeed);
    body.velocity = atHeight(velocity, body.velocity.y);
    body.position = atHeight(from + velocity * tickSeconds, body.position.y);
    resolveStaticCollision(state, crowd, one);
}

/// A wall can push a body back into the one that it was just parted from. Others ease out of that
/// in later ticks, but the rooted never do, so they give up the step instead.
void stopIfWedged(State& state, const Crowd& crowd, Inhabitant one, Inhabitant other) {
    Vec3& position = state.kinematics[one].position;
    const Vec2 from = crowd.placeOf(crowd.slots[one]);
    const Vec2 obstacle = onGround(state.kinematics[other].position);
    if (areWithin(state, {one, other}, -maxPenetration) &&
        lengthSquared(onGround(position) - obstacle) < lengthSquared(from - obstacle)) {
        position = atHeight(from, position.y);
        finishContactStep(state, crowd, one);
    }
}

} // namespace

void resolveContacts(State& state, Crowd& crowd, const Intents& intents,
                     std::vector<Event>& events) {
    const std::vector<IndexPair> pairs = pairsInTouch(state, crowd);
    recordBumps(state, crowd, pairs, events);

    std::vector<bool> touched(pairs.empty() ? 0 : state.size());
    std::vector<Inhabitant> moved;
    bool overlaps = true;
    for (int round = 0; round < solverIterations && std::exchange(overlaps, false); ++round) {
        for (const IndexPair pair : pairs) {
            if (!separate(state, crowd, intents, pair)) {
                continue;
            }
            overlaps = true;
            for (const Inhabitant one : {pair.first, pair.second}) {
                if (!touched[one]) {
                    touched[one] = true;
                    moved.push_back(one);
                }
            }
        }
    }
    parallelFor(static_cast<std::uint32_t>(moved.size()),
                [&](std::uint32_t i) { finishContactStep(state, crowd, moved[i]); });
    for (const IndexPair pair : pairs) {
        if (intents[pair.first].rooted) {
            stopIfWedged(state, crowd, pair.first, pair.second);
        }
        if (intents[pair.second].rooted) {
            stopIfWedged(state, crowd, pair.second, pair.first);
        }
    }
}

} // namespace populace
