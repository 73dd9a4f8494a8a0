#pragma once

#include "support/worlds.h"

namespace populace::test {

/// Where a dog belongs beside the visitor `v`: a pace to the left, or if they stand, just near.
inline Vec2 heelOf(const Scene& scene) {
    const Vec2 velocity = onGround(scene["v"].velocity);
    const Vec2 near = noLongerThan(scene.placeOf("dog") - scene.placeOf("v"), 1);
    return scene.placeOf("v") + (velocity == Vec2(0) ? near : -rightOf(glm::normalize(velocity)));
}

/// Walks the visitor `v` along legs of chance, with stops, and calls `eachTick`.
inline void stroll(Scene& scene, Random random, std::uint64_t legs,
                   const std::function<void()>& eachTick) {
    float heading = random.between(-180, 180);
    for (std::uint64_t leg = 0; leg < legs; ++leg) {
        heading += random[leg][0].between(-100, 100);
        const float speed = leg % 4 == 3 ? 0 : random[leg][1].between(0.7F, 2.2F);
        scene.steer("v", direction(radians(heading)) * speed, heading);
        scene.play(random[leg][2].between(1.5F, 3), eachTick);
    }
}

/// Possesses the dog of a world for one walk, from a start of chance, and gives what was recorded.
inline std::vector<float> showHowToHeel(const Project& project, Random random) {
    Scene scene(project);
    const Vec2 away = direction(random["way"].between(-pi, pi)) * random["far"].between(1.5F, 5);
    scene.enter("v", scene.placeOf("dog") + away, 0);
    scene.command(Possess{"dog"});
    const auto lead = [&] {
        const Vec2 velocity =
            onGround(scene["v"].velocity) + 1.5F * (heelOf(scene) - scene.placeOf("dog"));
        scene.steer(
            "dog", velocity,
            degrees(glm::length(velocity) > 0.2F ? headingOf(velocity) : scene["dog"].heading));
    };
    lead();
    stroll(scene, random, 4, lead);
    return scene.state().minds.demonstrations.at(0).examples;
}

inline const std::string kennel = R"(
ground: {size: [200, 200]}
minds:
  - id: heel
    runs: {kind: network, senses: [ahead(avatars), left(avatars), speed_ahead(avatars), speed_left(avatars)], hidden: [12, 8]}
agents:
  - id: dog
    position: [0, 0, 0]
    body: {radius: 0.25, height: 0.6}
    motion: {max_speed: 3.5, max_acceleration: 7, max_turn_speed: 420, max_turn_acceleration: 2400}
    mind: heel
)";

} // namespace populace::test
