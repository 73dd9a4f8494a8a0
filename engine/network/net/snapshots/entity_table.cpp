#include "net/snapshots/entity_table.h"

namespace populace::net {

void EntityTable::add(EntityKey key, const Vec3& position, EntityState entity) {
    keys.push_back(key);
    positions.push_back(onGround(position));
    states.push_back(std::move(entity));
}

void EntityTable::update(const std::shared_ptr<const Frame>& frame, Inhabitant agents) {
    // A departure is repeated for this long, since any one packet may be lost.
    constexpr Tick leaveRepeatTicks = 2 * ticksPerSecond;
    if (std::exchange(frame_, frame) == frame) {
        return;
    }
    keys.clear();
    positions.clear();
    states.clear();
    const std::vector<Figure>& figures = frame->figures;
    agents_ = 0;
    lastPresent_.resize(figures.size(), -leaveRepeatTicks);
    auto activity = frame->activities.begin();
    for (Inhabitant one = 0; one < figures.size(); ++one) {
        const bool acts = activity != frame->activities.end() && activity->agent == one;
        if (figures[one].mode != Mode::Absent) {
            lastPresent_[one] = frame->tick;
        }
        if (frame->tick - lastPresent_[one] < leaveRepeatTicks) {
            agents_ += one < agents ? 1 : 0;
            add(keyOf(EntityKind::Figure, one), figures[one].position,
                entityStateOf(figures[one], acts ? &*activity : nullptr));
        }
        activity += acts ? 1 : 0;
    }
    for (std::size_t i = 0; const PropPose& prop : frame->props) {
        add(keyOf(EntityKind::Prop, i++),
            prop.holder == nobody ? prop.position : figures[prop.holder].position,
            entityStateOf(prop));
    }
    for (std::size_t i = 0; const BodyPose& body : frame->dynamics.bodies) {
        add(keyOf(EntityKind::Body, i++), body.centre, entityStateOf(body));
    }
    for (std::size_t i = 0; const auto& string : frame->dynamics.strings) {
        add(keyOf(EntityKind::String, i++), string[0], entityStateOf(string));
    }
}

} // namespace populace::net
