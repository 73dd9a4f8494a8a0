#include "playback/shown_tick.h"

namespace populace {

ShownTick::ShownTick(const Simulation& simulation)
    : state(&simulation.state()), frame(frameOf(*state)) {
    for (const Event& event : simulation.events()) {
        if (event.kind == Event::Kind::Bump) {
            const Vec2 offset = onGround(frame.figures[event.other].position -
                                         frame.figures[event.subject].position);
            shoves.emplace_back(state->roster[event.other].id,
                                unitOr(offset, Vec2(0)) * event.amount);
        }
    }
}

DisplayState ShownTick::display() const {
    return {.roster = roster(),
            .figures = frame.figures,
            .seconds = secondsAt(frame.tick),
            .floor = [&scenery =
                          *state->scenery](const Vec3& point) { return scenery.floorNear(point); },
            .activities = frame.activities,
            .props = frame.props,
            .dynamics = &frame.dynamics,
            .blocks = frame.blocks};
}

} // namespace populace
