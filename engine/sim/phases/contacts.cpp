#include "sim/phases/contacts.h"

#include "sim/parallel.h"
#include "sim/phases/footing.h"

#include <utility>

namespace populace {
namespace {

constexpr int rounds = 5;
/// Pairs this near may be driven together while others are parted.
constexpr float margin = 0.03F;
/// How far one who makes way for nobody may press into another, in metres.
constexpr float give = 0.01F;
/// A lighter touch than this, in m/s, is a brush and no bump.
constexpr float gentlestBump = 0.1F;
/// A contact is over once they have been apart this long.
constexpr Tick parted = ticksPerSecond / 2;

/// How two bodies stand to each other after their steps.
struct Meeting {
    Vec2 normal{0}; ///< From the first to the second.
    float depth = 0;
    float firstClosed = 0; ///< How much of its step each took toward the other.
    float secondClosed = 0;
};

Meeting meetingOf(const State& state, const Crowd& crowd, Pair pair) {
    const Vec2 first = onGround(state.kinetics[pair.first].position);
    const Vec2 second = onGround(state.kinetics[pair.second].position);
    const float distance = glm::distance(first, second);
    // Two on the very same spot need some way to part, and any will do.
    const Vec2 normal = distance > tiny
                            ? (second - first) / distance
                            : direction(Random(pair.first)[pair.second].between(-pi, pi));
    return {normal,
            state.physiques[pair.first].radius + state.physiques[pair.second].radius - distance,
            std::max(glm::dot(first - crowd.placeOf(crowd.slots[pair.first]), normal), 0.F),
            std::max(-glm::dot(second - crowd.placeOf(crowd.slots[pair.second]), normal), 0.F)};
}

bool areWithin(const State& state, Pair pair, float gap) {
    return lengthSquared(onGround(state.kinetics[pair.first].position -
                                  state.kinetics[pair.second].position)) <
           square(state.physiques[pair.first].radius + state.physiques[pair.second].radius + gap);
}

bool areNear(const State& state, Pair pair) {
    const Upright a = state.uprightOf(pair.first);
    const Upright b = state.uprightOf(pair.second);
    return areWithin(state, pair, margin) && a.position.y < b.position.y + b.stature &&
           b.position.y < a.position.y + a.stature;
}

/// The pairs of inhabitants that touch or nearly do, sorted.
std::vector<Pair> pairsInTouch(const State& state, Crowd& crowd) {
    forEachStrip(crowd, [&](std::uint32_t strip) {
        for (Pair& pair : crowd.close[strip]) {
            const auto [low, high] =
                std::minmax(crowd.grid.owners()[pair.first], crowd.grid.owners()[pair.second]);
            pair = {low, high};
        }
        std::erase_if(crowd.close[strip], [&](Pair pair) { return !areNear(state, pair); });
    });
    std::vector<Pair> pairs;
    for (const std::vector<Pair>& close : crowd.close) {
        pairs.insert(pairs.end(), close.begin(), close.end());
    }
    std::ranges::sort(pairs);
    pairs.erase(std::unique(pairs.begin(), pairs.end()), pairs.end());
    return pairs;
}

void noteBumps(State& state, const Crowd& crowd, std::span<const Pair> pairs,
               std::vector<Event>& events) {
    const auto pairOf = [](const Contact& contact) { return Pair{contact.first, contact.second}; };
    std::erase_if(state.contacts,
                  [&](const Contact& contact) { return state.tick - contact.lastTouch > parted; });
    std::vector<Contact> fresh;
    auto known = state.contacts.begin();
    for (const Pair pair : pairs) {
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
        const Meeting meeting = meetingOf(state, crowd, pair);
        const Vec3 closing =
            state.kinetics[pair.first].velocity - state.kinetics[pair.second].velocity;
        const float speed = glm::dot(onGround(closing), meeting.normal);
        if (speed >= gentlestBump) {
            const bool firstDidIt = meeting.firstClosed >= meeting.secondClosed;
            fresh.push_back({pair.first, pair.second, state.tick});
            events.push_back({Event::Kind::Bump, state.tick + 1,
                              firstDidIt ? pair.first : pair.second,
                              firstDidIt ? pair.second : pair.first,
                              onGround(state.kinetics[pair.first].position), speed});
        }
    }
    const auto middle = state.contacts.insert(state.contacts.end(), fresh.begin(), fresh.end());
    std::ranges::inplace_merge(state.contacts, middle, {}, pairOf);
}

/// Returns whether they overlapped.
bool part(State& state, const Crowd& crowd, const Intents& intents, Pair pair) {
    if (!areWithin(state, pair, -1e-4F)) {
        return false;
    }
    const Meeting meeting = meetingOf(state, crowd, pair);
    const float closed = meeting.firstClosed + meeting.secondClosed;
    const float givenBack = std::min(meeting.depth, closed);
    // What overlap there was before their steps, those who can make way ease out of.
    const auto retreat = [&](Inhabitant one, float own) {
        return givenBack * own / std::max(closed, tiny) +
               (intents[one].rooted ? 0 : (meeting.depth - givenBack) / 4);
    };
    state.kinetics[pair.first].position -=
        atHeight(meeting.normal * retreat(pair.first, meeting.firstClosed), 0);
    state.kinetics[pair.second].position +=
        atHeight(meeting.normal * retreat(pair.second, meeting.secondClosed), 0);
    return true;
}

void settle(State& state, const Crowd& crowd, Inhabitant one) {
    Kinetics& body = state.kinetics[one];
    const Vec2 from = crowd.placeOf(crowd.slots[one]);
    const float topSpeed =
        std::sqrt(std::max(square(state.physiques[one].maxSpeed) - square(body.velocity.y), 0.F));
    const Vec2 velocity =
        noLongerThan((onGround(body.position) - from) * float{ticksPerSecond}, topSpeed);
    body.velocity = atHeight(velocity, body.velocity.y);
    body.position = atHeight(from + velocity * tickSeconds, body.position.y);
    findFooting(state, crowd, one);
}

/// A wall can push a body back into the one that it was just parted from. Others ease out of that
/// in later ticks, but the rooted never do, so they give up the step instead.
void stopIfWedged(State& state, const Crowd& crowd, Inhabitant one, Inhabitant other) {
    Vec3& position = state.kinetics[one].position;
    const Vec2 from = crowd.placeOf(crowd.slots[one]);
    const Vec2 obstacle = onGround(state.kinetics[other].position);
    if (areWithin(state, {one, other}, -give) &&
        lengthSquared(onGround(position) - obstacle) < lengthSquared(from - obstacle)) {
        position = atHeight(from, position.y);
        settle(state, crowd, one);
    }
}

} // namespace

void resolveContacts(State& state, Crowd& crowd, const Intents& intents,
                     std::vector<Event>& events) {
    const std::vector<Pair> pairs = pairsInTouch(state, crowd);
    noteBumps(state, crowd, pairs, events);

    std::vector<bool> touched(pairs.empty() ? 0 : state.size());
    std::vector<Inhabitant> moved;
    bool overlaps = true;
    for (int round = 0; round < rounds && std::exchange(overlaps, false); ++round) {
        for (const Pair pair : pairs) {
            if (!part(state, crowd, intents, pair)) {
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
    forEach(static_cast<std::uint32_t>(moved.size()),
            [&](std::uint32_t i) { settle(state, crowd, moved[i]); });
    for (const Pair pair : pairs) {
        if (intents[pair.first].rooted) {
            stopIfWedged(state, crowd, pair.first, pair.second);
        }
        if (intents[pair.second].rooted) {
            stopIfWedged(state, crowd, pair.second, pair.first);
        }
    }
}

} // namespace populace
