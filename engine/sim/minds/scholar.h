#pragma once

#include "sim/crowd.h"
#include "sim/minds/curriculum.h"

namespace populace {

/// The engine's side of a `Self`. It reads the last tick, and writes only the agent's own record
/// and memory. One serves many agents in turn.
class Scholar final : public Self {
public:
    Scholar(const State& state, const Crowd& crowd);

    void become(Thinking& own, std::byte* ownMemory);
    /// Replaces the intent of the agent's routine, unless its mind has ended.
    void think(Intent& intent);
    /// Whether it is in a step that feelings may not interrupt.
    bool resists() const { return resists_; }
    /// The outermost mind's, and then those of the minds that it is running.
    std::vector<Thought> report();

    // In sensing.cpp.
    float value(Formula formula) const override;
    std::string account(Formula formula) const override;

    // In scholar.cpp.
    Headway perform(Task task, Effort& effort) override;
    Vec3 steering(float ahead, float left) const override;
    std::string account(Task task) override;

private:
    struct Found {
        Vec3 position{0};
        Inhabitant one = nobody;
    };

    /// One tick of one task.
    struct Job {
        Task task;
        const Assignment& given;
        Effort& effort;

        void nextPhase() const {
            ++effort.phase;
            effort.inPhase = 0;
        }
    };

    // In sensing.cpp.
    float read(Sense sense, std::uint32_t topic) const;
    float measure(Sense sense, const Topic& topic) const;
    bool notices(Sense sense, const Referent& whom) const;
    /// Of a group, the nearest.
    std::optional<Found> locate(const Referent& target) const;
    /// Stops as soon as `test` says true. It may be shown some that are out of range.
    template <class Test>
    bool anyOf(const Referent& group, float range, const Test& test) const;

    // In scholar.cpp.
    Headway carryOn(const Job& job);
    void atOnce(const Assignment& given);
    Headway runMind(const Job& job);
    Headway show(const Job& job, Action action, float seconds);
    Headway fail(Trouble trouble);
    float drawn(const Job& job, Spread Deed::* number, float otherwise) const;
    void addThought(const Curriculum::Course& course);

    // In moving.cpp.
    Headway goTo(const Job& job);
    Headway follow(const Job& job);
    Headway flee(const Job& job);
    Headway wander(const Job& job);
    Headway turnTo(const Job& job);
    /// Heads for a goal, and is done once it is `within` a distance of it.
    Headway walk(const Job& job, const Vec3& goal, float within);
    /// Free ground from which a point can be touched, on its own side if it can be.
    Vec3 spotBeside(Vec2 point) const;
    Vec2 nearestOn(const Referent& target, const Found& found, float inset) const;
    bool turn(Vec2 way);

    // In handling.cpp.
    Headway sit(const Job& job);
    Headway getUp(const Job& job);
    Headway swing(const Job& job);
    Headway pickUp(const Job& job);
    Headway putDown(const Job& job);
    /// Walks to the effort's goal, and faces a way. The phase is then `reaching`.
    Headway stepUp(const Job& job, Vec2 way);
    /// Returns whether its hand has got there, or back.
    bool reachOut(const Job& job, const Vec3& point);
    bool drawBack(const Job& job);
    void ask(Thinking::Request request, std::int32_t thing);

    const Kinetics& body() const { return state_.kinetics[agent_]; }
    const Physique& physique() const { return state_.physiques[agent_]; }
    Vec2 here() const { return onGround(body().position); }
    bool distracted() const;

    const State& state_;
    const Crowd& crowd_;
    Thinking* own_ = nullptr;
    const Curriculum* mind_ = nullptr;
    Inhabitant agent_ = nobody;
    const Intent* routine_ = nullptr;
    Action action_ = Action::None;
    bool steadfast_ = false; ///< Within a step that is.
    bool resists_ = false;
    std::vector<Thought> thoughts_;
};

} // namespace populace
