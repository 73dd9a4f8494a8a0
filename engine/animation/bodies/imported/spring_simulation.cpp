#include "bodies/imported/spring_simulation.h"

#include "anim/easing.h"

#include <utility>

namespace populace {
namespace {

/// VRM's settings are for steps at this rate.
constexpr float springRate = 60;
constexpr int maxSpringSteps = 6;

} // namespace

template <class Move>
void SpringSimulation::solve(const Pose& pose, Pose& places, float seconds, const Vec3& velocity,
                             Move move) {
    colliders_ = springs_.colliders;
    for (SpringCollider& collider : colliders_) {
        collider.from = places[collider.joint] * collider.from;
        collider.to = places[collider.joint] * collider.to;
    }
    for (std::size_t index = 0; index < tails_.size(); ++index) {
        const SpringLink& link = springs_.links[index];
        Transform& place = places[link.joint];
        place = places[static_cast<std::size_t>(rig_[link.joint].parent)] * pose[link.joint];
        if (link.tail == Vec3(0)) {
            continue;
        }
        Tail& tail = tails_[index];
        const Vec3 bone = place.rotation * link.tail;
        const Vec3 travel = link.centred ? Vec3(0) : velocity;
        const Vec3 wanted = move(link, tail, place, travel);
        const Vec3 reached = glm::mix(place.translation + bone,
                                      limited(link, place.translation, wanted), tail.weight);
        tail.velocity = seconds > 0 ? (reached - tail.position) / seconds + travel : tail.velocity;
        tail.position = reached;
        const Vec3 from = glm::normalize(bone);
        place.rotation =
            glm::normalize(Quat(from, unitOr(reached - place.translation, from)) * place.rotation);
    }
}

Vec3 SpringSimulation::limited(const SpringLink& link, const Vec3& head, Vec3 tail) const {
    const float length = glm::length(link.tail);
    const auto atLength = [&](const Vec3& point) {
        return head + unitOr(point - head, -toTop) * length;
    };
    tail = atLength(tail);
    for (const auto& [collider, distance] : link.contacts) {
        // A found bone may be long enough for a leg to pass above its tail.
        for (int half = link.isFound ? 1 : 2; half <= 2; ++half) {
            const float along = static_cast<float>(half) / 2;
            const Vec3 point = glm::mix(head, tail, along);
            const Vec3 away = point - closestOnAxis(colliders_[collider], point);
            if (lengthSquared(away) < square(distance)) {
                tail = atLength(tail + (unitOr(away, toTop) * distance - away) / along);
            }
        }
    }
    if (link.isFound && !input_.airborne && tail.y < 0) {
        tail = atLength(atHeight(onGround(tail), 0));
    }
    return tail;
}

bool SpringSimulation::isAnimated(const SpringLink& link) const {
    return input_.clip != noClip &&
           springs_.animatedChains[static_cast<std::size_t>(input_.clip)][link.root];
}

void SpringSimulation::writeRotations(Pose& pose, const Pose& places) const {
    for (const SpringLink& link : springs_.links) {
        const Quat& parent = places[static_cast<std::size_t>(rig_[link.joint].parent)].rotation;
        pose[link.joint].rotation =
            glm::normalize(glm::conjugate(parent) * places[link.joint].rotation);
    }
}

void SpringSimulation::settle(Pose& pose, const SpringInput& input) {
    if (tails_.empty()) {
        return;
    }
    input_ = input;
    places_ = toModelSpace(rig_, pose);
    Pose places = places_;
    solve(pose, places, 0, input.velocity,
          [&](const SpringLink& link, Tail& tail, const Transform& place, const Vec3& travel) {
              tail = {.velocity = travel, .weight = isAnimated(link) ? 0.F : 1.F};
              const Vec3 force =
                  place.rotation * link.pull + link.gravity - link.drag * link.wind * travel;
              return place.translation + unitOr(force, place.rotation * link.tail);
          });
    writeRotations(pose, places);
}

void SpringSimulation::advance(Pose& pose, const SpringInput& input, float seconds) {
    const RootTransform before = std::exchange(input_, input).root;
    const Vec3 moved = -input.root.toBody(before.position);
    if (tails_.empty() || glm::distance(moved, input.velocity * seconds) > 1.5F) {
        settle(pose, input);
        return;
    }
    const Pose target = toModelSpace(rig_, pose);
    const int steps = std::clamp(static_cast<int>(seconds * springRate + 0.9F), 1, maxSpringSteps);
    const float step = seconds / static_cast<float>(steps);
    const Vec3 velocity = seconds > 0 ? moved / seconds : Vec3(0);
    const Quat turn =
        turned(wrapped(before.heading - input.root.heading) / static_cast<float>(steps), toTop);
    // Time that the steps cannot cover passes more slowly for the forces, which keeps them stable.
    const float ticks = std::min(step * springRate, 1.5F);
    const float fade = smoothingFactor(10, step);
    const auto move = [&](const SpringLink& link, Tail& tail, const Transform& place,
                          const Vec3& travel) {
        if (!link.centred) {
            tail.position = turn * tail.position;
            tail.velocity = turn * tail.velocity;
        }
        tail.weight = glm::mix(tail.weight, isAnimated(link) ? 0.F : 1.F, fade);
        const Vec3 air = (1 - link.wind) * travel;
        tail.velocity = air + (tail.velocity - air) * std::pow(1 - link.drag, ticks) +
                        (place.rotation * link.pull + link.gravity) * ticks;
        return tail.position + (tail.velocity - travel) * step;
    };
    for (int left = steps; left > 0; --left) {
        blend(places_, target, 1 / static_cast<float>(left));
        Pose places = places_;
        solve(pose, places, step, velocity, move);
        if (left == 1) {
            writeRotations(pose, places);
        }
    }
}

} // namespace populace
