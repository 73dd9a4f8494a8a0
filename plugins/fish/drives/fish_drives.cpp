#include "fish_drives.h"

#include "behaviours.h"
#include "core/language.h"

namespace populace::fish {
namespace {

constexpr std::uint32_t ticksPerSample = 10;
constexpr std::uint32_t samplesKept = 180;
constexpr float fullSample = 255;

/// The history is part of the state, so that it rewinds, and is there for whoever is selected.
struct DrivesMemory {
    struct Sample {
        std::array<std::uint8_t, 3> drives{};
        Intention intention = Intention::Wander;
    };

    MentalState state;
    std::uint32_t ticks = 0;
    float step = 0;
    std::array<Sample, samplesKept> history{}; ///< A ring buffer.
};

std::array<float, 3> drivesOf(const MentalState& state) {
    return {state.hunger, state.fear, state.libido};
}

} // namespace

Decision FishDrives::decide(const DrivesInput& input, AnimatMemory& memory) const {
    DrivesMemory kept =
        recall<DrivesMemory>(memory).value_or(DrivesMemory{{.hunger = habits_.hunger,
                                                            .keptFor = habits_.persistence,
                                                            .wanderHeading = input.body.heading}});
    MentalState& state = kept.state;
    updateDrives(state, habits_, input);
    chooseIntention(state, habits_, input.body.step);
    const Vec3 velocity = behave(state, habits_, input);

    DrivesMemory::Sample& sample = kept.history[kept.ticks++ / ticksPerSample % samplesKept];
    std::ranges::transform(drivesOf(state), sample.drives.begin(), [](float drive) {
        return static_cast<std::uint8_t>(std::round(drive * fullSample));
    });
    sample.intention = state.acting();
    kept.step = input.body.step;
    remember(memory, kept);
    return {state.acting(), velocity, attentionOf(state, habits_),
            state.intention == Intention::Eat && state.hunger > driveRelease};
}

void FishDrives::report(const AnimatMemory& memory, AnimatReport& report) const {
    const DrivesMemory kept =
        recall<DrivesMemory>(memory).value_or(DrivesMemory{{.hunger = habits_.hunger}});
    report.drives = {{say("Hunger")}, {say("Fear")}, {say("Urge to mate")}};
    report.sampleSeconds = kept.step * ticksPerSample;
    report.reason = explainIntention(kept.state, habits_);
    const std::uint32_t end = (kept.ticks + ticksPerSample - 1) / ticksPerSample;
    for (std::uint32_t i = end - std::min(end, samplesKept); i < end; ++i) {
        const DrivesMemory::Sample& sample = kept.history[i % samplesKept];
        for (std::size_t drive = 0; drive < sample.drives.size(); ++drive) {
            report.drives[drive].history.push_back(static_cast<float>(sample.drives[drive]) /
                                                   fullSample);
        }
        report.intentions.push_back(sample.intention);
    }
}

} // namespace populace::fish
