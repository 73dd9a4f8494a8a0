#pragma once

#include "learning.h"

namespace populace::fish {

/// A body of masses and springs, which swims by contracting some of them.
class MuscleMotor final : public Motor {
public:
    /// Each member is documented by its schema row's help.
    struct Settings {
        float width = 0.16F;
        float depth = 0.26F;
        float tail = 0.3F;
        float fins = 0.02F;
        float stiffness = 1;
        float contraction = 0.4F;
        std::uint32_t seed = 0;
        std::optional<SwimController> swim;
        std::optional<TurnController> turn;

        Proportions proportions() const { return {width, depth, tail}; }
        SoftBody body() const { return {proportions(), {stiffness, contraction, fins}}; }

        static const Schema& schema();
    };

    explicit MuscleMotor(const Settings& settings);

    MotorStep advance(const AnimatBody& body, const Vec3& wish, bool inWater,
                      AnimatMemory& memory) const override;
    void report(const AnimatMemory& memory, AnimatReport& report) const override;
    bool hasLearned() const override { return settings_.swim && settings_.turn; }

    /// As `AnimatPlugin::learn`.
    static Result<Record> learn(const Record& record,
                                const std::function<bool(const LearningTrial&)>& watch);

private:
    /// A body whose proportions were edited starts again from rest.
    SwimState stateIn(const AnimatMemory& memory, float heading) const;

    Settings settings_;
    SoftBody body_;
    Controllers controllers_;
};

} // namespace populace::fish
