#pragma once

#include "session/client.h"
#include "sim/setup/instantiate.h"
#include "sim/simulation.h"

#include <functional>

namespace populace::test {

/// With the roles and minds that ship.
const Plugins& plugins();

/// Reads a world's text, to which it adds the version line.
Project projectOf(const std::string& yaml);

/// A running world, with visitors that the test steers itself.
class Scene {
public:
    explicit Scene(const std::string& yaml, StartOptions beginning = {});
    explicit Scene(const Project& project, StartOptions beginning = {}, int threads = 1);

    /// Headings are in degrees.
    void enter(const std::string& id, Vec2 at, float heading);
    void steer(const std::string& id, Vec2 velocity, float heading);
    void command(const Command& command);
    /// Calls `afterEachTick`, if there is one.
    void play(double seconds, const std::function<void()>& afterEachTick = {});

    Figure operator[](const std::string& id) const;
    Vec2 placeOf(const std::string& id) const { return onGround((*this)[id].position); }
    float between(const std::string& a, const std::string& b) const {
        return glm::distance(placeOf(a), placeOf(b));
    }
    std::string focusOf(const std::string& id) const;
    Explanation why(const std::string& agent, const std::string& about) const;

    Inhabitant indexOf(const std::string& id) const;
    const State& state() const { return simulation_.state(); }
    /// The agents who are in the world now, and whose ids start so.
    std::vector<Inhabitant> present(std::string_view prefix = {}) const;
    const Simulation& simulation() const { return simulation_; }
    /// Of one kind, since the beginning.
    std::vector<Event> events(Event::Kind kind) const;

private:
    Simulation simulation_;
    std::vector<Event> events_;
};

} // namespace populace::test
