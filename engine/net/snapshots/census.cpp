#include "net/snapshots/census.h"

namespace populace::net {

void Census::add(Key key, const Vec3& position, Sighting sighting) {
    keys.push_back(key);
    places.push_back(onGround(position));
    sightings.push_back(std::move(sighting));
}

void Census::take(const std::shared_ptr<const Frame>& frame, Inhabitant agents) {
    // For so long a visitor's going is repeated, since any one packet may be lost.
    constexpr Tick farewell = 2 * ticksPerSecond;
    if (std::exchange(frame_, frame) == frame) {
        return;
    }
    keys.clear();
    places.clear();
    sightings.clear();
    const std::vector<Figure>& figures = frame->figures;
    agents_ = agents;
    lastPresent_.resize(figures.size() - agents, -farewell);
    auto conduct = frame->conducts.begin();
    for (Inhabitant one = 0; one < figures.size(); ++one) {
        const bool acts = conduct != frame->conducts.end() && conduct->agent == one;
        if (one >= agents && figures[one].mode != Mode::Absent) {
            lastPresent_[one - agents] = frame->tick;
        }
        if (one < agents || frame->tick - lastPresent_[one - agents] < farewell) {
            add(keyOf(Subject::Figure, one), figures[one].position,
                sightingOf(figures[one], acts ? &*conduct : nullptr));
        }
        conduct += acts ? 1 : 0;
    }
    for (std::size_t i = 0; const PropPose& prop : frame->props) {
        add(keyOf(Subject::Prop, i++),
            prop.holder == nobody ? prop.position : figures[prop.holder].position,
            sightingOf(prop));
    }
    for (std::size_t i = 0; const BodyPose& body : frame->dynamics.bodies) {
        add(keyOf(Subject::Body, i++), body.middle, sightingOf(body));
    }
    for (std::size_t i = 0; const auto& string : frame->dynamics.strings) {
        add(keyOf(Subject::String, i++), string[0], sightingOf(string));
    }
}

} // namespace populace::net
