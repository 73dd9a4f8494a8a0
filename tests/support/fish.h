#pragma once

#include "support/worlds.h"

namespace populace::test {

/// The keys of a motor system that has learned to swim, without the closing brace.
inline const std::string learnedMuscles =
    "{kind: muscles, swim: {frequency: 4, amplitudes: [0.4, 1, 0.85], lags: [75, 29], speed: 1.68},"
    " turn: {bends: [0.83, 0.82, 1], gain: 2.76, damping: 0.02, stroke: 1}";

/// A swimmer 0.54 m long.
inline const std::string fishBody =
    "body: {travel: swim, radius: 0.2, lowest: 0.2, highest: 5}, motion: {max_speed: 1.5}";

/// An entry of `props`: 40 m of open water, 6 m deep.
inline const std::string lake =
    "{id: lake, shape: water, position: [0, 0, 0], size: [40, 6, 40], solid: false}";

inline const Animat& animatOf(const Scene& scene, const std::string& id) {
    return *scene.state().animats.find(scene.indexOf(id));
}

/// Small fish that school and a pike that hunts them, in a tank.
inline std::string fishTank(int count) {
    return "visitors: {feed: true}\n"
           "props: [{id: tank, shape: water, position: [0, 0, 0], size: [6, 2, 4]},"
           " {id: rock, shape: ball, position: [2, 0, 1]}]\n"
           "species:\n"
           "- {id: fish, body: {travel: swim, lowest: 0.2, highest: 1.6}, vision: {distance: 6},"
           " routine: {pace: 0.5}, eyes: {kind: retinas}, motor: " +
           learnedMuscles +
           "}}\n"
           "- {id: small, extends: fish, body: {radius: 0.12, colour: \"#f5821e\"},"
           " motion: {max_speed: 0.7}, drives: {kind: fish, schools: true, fears: [pike], hunger: "
           "0.7}}\n"
           "- {id: pike, extends: fish, body: {radius: 0.3, colour: \"#2c3550\"},"
           " drives: {kind: fish, eats: [small], takes_food: false, hunger: 0.9}}\n"
           "agents: [{id: hunter, species: pike, position: [2, 1, -1], heading: 270}]\n"
           "populations: [{id: school, species: small, position: [-1, 1, 0], size: [3, 3], "
           "count: " +
           std::to_string(count) + "}]\n";
}

} // namespace populace::test
