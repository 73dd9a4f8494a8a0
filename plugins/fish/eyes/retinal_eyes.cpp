#include "retinal_eyes.h"

#include "core/language.h"

namespace populace::fish {

// clang-format off
const Schema& RetinalEyes::Settings::schema() {
    static const Schema rows = {
        row<&Settings::receptors>({.key = "receptors", .label = say("Receptors"), .limits = {5, 63},
            .help = say("How many there are across each retina. An even number is raised by one.")}),
        row<&Settings::halfField>({.key = "half_field", .label = say("Half-field"), .unit = "°",
            .limits = {10, 85}, .help = say("How far each retina reaches from its eye's axis.")}),
        row<&Settings::splay>({.key = "splay", .label = say("Splay"), .unit = "°",
            .limits = {0, 90},
            .help = say("How far to its own side each eye points at rest. 0 is straight ahead.")}),
        row<&Settings::tolerance>({.key = "tolerance", .label = say("Colour tolerance"),
            .limits = {0.01, 0.5},
            .help = say("How far a colour may be from one that it looks for. Black and white are "
                        "1 apart.")}),
        row<&Settings::contrast>({.key = "contrast", .label = say("Least contrast"),
            .limits = {0, 0.5},
            .help = say("How far an inhabitant's colour must be from its background, to be seen.")}),
        row<&Settings::follows>({.key = "follows", .label = say("Follows"),
            .help = say("The colours of a thing that it goes after, if it has no drives.")}),
        row<&Settings::targetSize>({.key = "target_size", .label = say("Target size"), .unit = "m",
            .limits = {0.01, 50},
            .help = say("How large that thing is. A patch five times as wide is background.")}),
    };
    return rows;
}
// clang-format on

RetinalEyes::Glance RetinalEyes::glance(const EyesInput& input, const AnimatMemory& memory) const {
    Glance seen{.gaze = recall<GazeState>(memory).value_or(GazeState())};
    const Vec3 toLeftEye =
        atHeight(rightOf(direction(input.body.heading)) * (-input.eyeSpacing / 2), 0);
    for (float side = 1; RetinalImage & image : seen.images) {
        const Vec3 origin = input.head + side * toLeftEye;
        image =
            retina_.expose(input.rays, origin,
                           aimEye(seen.gaze, input.body, origin, side, radians(settings_.splay)));
        seen.leftPatches = seen.patches.size();
        for (const SearchImage& sought : input.images) {
            if (input.attention.includes(sought.interest)) {
                std::ranges::move(findPatches(image, retina_.side(), sought, settings_.tolerance),
                                  std::back_inserter(seen.patches));
            }
        }
        side = -side;
    }
    if (const ColourPatch* patch = trackTarget(seen.gaze, input, seen.patches)) {
        seen.tracked = patch->percept;
    }
    seen.course = steerByGaze(seen.gaze, input);
    return seen;
}

Sight RetinalEyes::look(const EyesInput& input, AnimatMemory& memory) const {
    const Glance seen = glance(input, memory);
    remember(memory, seen.gaze);

    Sight sight{.course = seen.course};
    for (const ColourPatch& patch : seen.patches) {
        sight.percepts.push_back(patch.percept);
    }
    for (const RetinalImage& image : seen.images) {
        for (const RaySample& sample : image.samples) {
            if (sample.inhabitant != RaySample::noInhabitant && standsOut(sample)) {
                sight.noticed.push_back(sample.inhabitant);
            }
        }
    }
    if (seen.gaze.stage == GazeState::Stage::Holding) {
        sight.target = {input.attention.focus, seen.gaze.target};
    }
    return sight;
}

} // namespace populace::fish
