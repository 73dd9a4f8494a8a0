#include "muscle_motor.h"

#include "core/language.h"

namespace populace::fish {
namespace {

struct MotorMemory {
    Proportions proportions;
    SwimState state; ///< Its masses are kept about their centre.
};

Controllers controllersOf(const MuscleMotor::Settings& settings) {
    const Controllers first = randomControllers(Random(settings.seed));
    return {settings.swim.value_or(first.swim), settings.turn.value_or(first.turn)};
}

SpinePose spineOf(const SwimState& state) {
    SpinePose spine{.fins = SpinePose::quantized(state.actuation.finAngle), .isSet = true};
    std::ranges::transform(segmentHeadingsOf(state.body), spine.yaws.begin(), [&](float heading) {
        return SpinePose::quantized(wrapped(heading - state.heading));
    });
    return spine;
}

} // namespace

// clang-format off
const Schema& MuscleMotor::Settings::schema() {
    static const Schema rows = {
        row<&Settings::width>({.key = "width", .label = say("Body width"), .limits = {0.14, 0.24},
            .help = say("From side to side, as a share of its length.")}),
        row<&Settings::depth>({.key = "depth", .label = say("Body depth"), .limits = {0.16, 0.36},
            .help = say("From back to belly, as a share of its length.")}),
        row<&Settings::tail>({.key = "tail", .label = say("Tail fin"), .limits = {0.12, 0.45},
            .help = say("The height of the tail fin, as a share of its length.")}),
        row<&Settings::fins>({.key = "fins", .label = say("Pectoral fins"), .limits = {0, 0.05},
            .help = say("Their area, as a share of its length squared. They pitch and brake it.")}),
        row<&Settings::stiffness>({.key = "stiffness", .label = say("Stiffness"),
            .limits = {0.4, 1}, .help = say("A softer body gives way more to the water.")}),
        row<&Settings::contraction>({.key = "contraction", .label = say("Contraction"),
            .limits = {0, 0.4},
            .help = say("The share of its length by which a muscle can shorten. 0 is slack.")}),
        row<&Settings::seed>({.key = "seed", .label = say("Seed"), .limits = {0, 4294967295.0},
            .help = say("Picks its first random stroke, and the trials of learning.")}),
        row<&Settings::swim>({.key = "swim", .label = say("Swim controller"),
            .help = say("Learning sets it. With none, the fish has its first random stroke.")}),
        row<&Settings::turn>({.key = "turn", .label = say("Turn controller"),
            .help = say("Learning sets it. With none, the fish turns as chance has it.")}),
    };
    return rows;
}
// clang-format on

MuscleMotor::MuscleMotor(const Settings& settings)
    : settings_(settings), body_(settings.body()), controllers_(controllersOf(settings)) {}

SwimState MuscleMotor::stateIn(const AnimatMemory& memory, float heading) const {
    const auto kept = recall<MotorMemory>(memory);
    return kept && kept->proportions == settings_.proportions()
               ? kept->state
               : SwimState{.body = body_.atRest(heading), .heading = heading};
}

MotorStep MuscleMotor::advance(const AnimatBody& body, const Vec3& wish, bool inWater,
                               AnimatMemory& memory) const {
    SwimState state = stateIn(memory, body.heading);
    const Vec3 outsidePush = body.velocity / body.length - meanOf(state.body.velocities);
    for (Vec3& velocity : state.body.velocities) {
        velocity += outsidePush;
    }
    Swimmer{body_, controllers_.swim, controllers_.turn}.advance(state, wish / body.length, inWater,
                                                                 body.step);
    const Vec3 moved = meanOf(state.body.positions);
    for (Vec3& position : state.body.positions) {
        position -= moved;
    }
    remember(memory, MotorMemory{settings_.proportions(), state});

    const Vec3 axis = axisOf(state.body);
    return {.displacement = moved * body.length,
            .velocity = meanOf(state.body.velocities) * body.length,
            .heading = state.heading,
            .pitch = headingOf({axis.y, glm::length(onGround(axis))}),
            .spine = spineOf(state)};
}

void MuscleMotor::report(const AnimatMemory& memory, AnimatReport& report) const {
    const SwimState state = stateIn(memory, 0);
    for (const Vec3& mass : state.body.positions) {
        report.masses.push_back(
            atHeight(fromBody(onGround(mass), direction(-state.heading)), mass.y));
    }
    for (const BodyPlan::Spring& spring : body_.plan().springs) {
        report.springs.push_back(
            {spring.from, spring.to, spring.side != 0, activationOf(spring, state.actuation)});
    }
}

Result<Record> MuscleMotor::learn(const Record& record,
                                  const std::function<bool(const LearningTrial&)>& watch) {
    const auto settings = resolve<Settings>(record);
    if (settings.contraction == 0) {
        return error(say("its muscles are slack, so it cannot learn; raise its contraction"));
    }
    const auto learned = learnControllers(settings.body(), Random(settings.seed), watch);
    if (!learned) {
        return error(say("learning was stopped"));
    }
    return Record{{{keyOf<&Settings::swim>(), capture(learned->swim)},
                   {keyOf<&Settings::turn>(), capture(learned->turn)}}};
}

} // namespace populace::fish
