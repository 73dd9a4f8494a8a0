#pragma once

#include "habits.h"
#include "sdk/animat.h"

namespace populace::fish {

/// Hunger, fear and the urge to mate, which choose one intention at a time.
class FishDrives final : public Drives {
public:
    using Settings = Habits;

    explicit FishDrives(Habits habits) : habits_(std::move(habits)) {}

    Diet diet() const override { return {habits_.eats, habits_.fears, habits_.takesFood}; }
    Decision decide(const DrivesInput& input, AnimatMemory& memory) const override;
    void report(const AnimatMemory& memory, AnimatReport& report) const override;

private:
    Habits habits_;
};

} // namespace populace::fish
