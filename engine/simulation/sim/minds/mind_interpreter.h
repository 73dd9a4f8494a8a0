#pragma once

#include "sim/crowd.h"
#include "sim/minds/compiled_mind.h"

namespace populace {

/// Runs compiled minds: the engine's implementation of `Self`. It reads the last tick, and writes
/// only the agent's own record and memory. One interpreter serves many agents in turn.
class MindInterpreter final : public Self {
public:
    MindInterpreter(const State& state, const Crowd& crowd);

    void bindAgent(MindInstance& instance, std::byte* ownMemory);
    /// Replaces the intent of the agent's routine, unless its mind has ended.
    void think(Intent& intent);
    /// Whether it is in a step that feelings may not interrupt.
    bool isUninterruptible() const { return uninterruptible_; }
    /// The state of the outermost mind, and then of the minds that it is running.
    std::vector<Thought> report();

    // In sensing.cpp.
    float value(Formula formula) const override;
    std::string account(Formula formula) const override;

    // In mind_interpreter.cpp.
    Headway perform(Task task, Effort& effort) override;
    Vec3 steering(float ahead, float left) const override;
    std::string account(Task task) override;

private:
    struct Found {
        Vec3 position{0};
        Inhabitant one = nobody;
    };

    /// One tick of one task.
    struct TaskContext {
        Task task;
        const CompiledTask& compiled;
        Effort& effort;

        void nextPhase() const {
            ++effort.phase;
            effort.inPhase = 0;
        }
    };

    // In sensing.cpp.
    float read(Sense sense, std::uint32_t arguments) const;
    float measure(Sense sense, const SenseArguments& arguments) const;
    bool perceives(Sense sense, const MindTarget& whom) const;
    /// Finds a target's position. For a group, it finds the nearest member.
    std::optional<Found> locate(const MindTarget& target) const;
    /// Stops as soon as `test` returns true. It may be called for some that are out of range.
    template <class Test>
    bool anyOf(const MindTarget& group, float range, const Test& test) const;

    // In mind_interpreter.cpp.
    Headway runTimedAction(const TaskContext& job);
    void runInstantAction(const CompiledTask& compiled);
    Headway runMind(const TaskContext& job);
    Headway join(const TaskContext& job);
    Headway playAnimation(const TaskContext& job, Action action, float seconds);
    Headway fail(FailureReason failure);
    float sampleParameter(const TaskContext& job, RandomRange MindAction::* number,
                          float otherwise) const;
    void addThought(const CompiledMind::Module& module);

    // In movement_actions.cpp.
    Headway goTo(const TaskContext& job);
    Headway follow(const TaskContext& job);
    Headway flee(const TaskContext& job);
    Headway wander(const TaskContext& job);
    Headway turnTo(const TaskContext& job);
    /// Heads for a goal, and is done once it is `within` a distance of it.
    Headway walk(const TaskContext& job, const Vec3& goal, float within);
    /// Free ground from which a point can be touched, on its own side if it can be.
    Vec3 standingPointBeside(const Vec3& point) const;
    Vec2 nearestOn(const MindTarget& target, const Found& found, float inset) const;
    bool turn(Vec2 dir);

    // In prop_actions.cpp.
    Headway sit(const TaskContext& job);
    Headway getUp(const TaskContext& job);
    Headway useDoor(const TaskContext& job);
    Headway pickUp(const TaskContext& job);
    Headway putDown(const TaskContext& job);
    /// Walks to the effort's goal, and turns to `facing`. The phase is then `reaching`.
    Headway approachAndFace(const TaskContext& job, Vec2 facing);
    /// Each returns whether the hand has finished moving.
    bool reachOut(const TaskContext& job, const Vec3& point);
    bool retractHand(const TaskContext& job);
    void requestChange(MindInstance::Request request, std::int32_t thing);

    const Kinematics& body() const { return state_.kinematics[agent_]; }
    const BodyLimits& bodyLimits() const { return state_.bodyLimits[agent_]; }
    Vec2 here() const { return onGround(body().position); }
    bool distracted() const;

    const State& state_;
    const Crowd& crowd_;
    MindInstance* instance_ = nullptr;
    const CompiledMind* mind_ = nullptr;
    Inhabitant agent_ = nobody;
    const Intent* routine_ = nullptr;
    Action action_ = Action::None;
    bool steadfast_ = false; ///< Inside a steadfast step.
    bool uninterruptible_ = false;
    bool insists_ = false; ///< As in `Intent`.
    std::vector<Thought> thoughts_;
};

} // namespace populace
