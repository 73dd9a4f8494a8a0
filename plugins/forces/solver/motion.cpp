#include "field_world.h"

namespace populace::forces {
namespace {

constexpr Vec3 up{0, 1, 0};
constexpr float furthest = 1e4F;
/// How quickly a block turns to lie on what bears it, each second.
constexpr float settling = 10;

/// What one step's links did to one agent.
struct Tally {
    Vec3 uniform{0}; ///< The impulse of fields that are the same everywhere.
    Vec3 support{0};
    Vec3 air{0};
    float stride = endless; ///< Beyond it lie surfaces that the step has not looked at.
    bool lifted = false;
    bool held = false; ///< Some field that varies has acted on it.
};

void count(Tally& tally, const Link& link, const Vec3& impulse) {
    const Field& field = *link.field;
    if (link.amount == 0) {
        return;
    }
    if (field.readsGap || field.place.isSkin()) {
        tally.held = true;
    } else if (!field.readsMotion && field.coupling == Coupling::Away) {
        tally.uniform += impulse;
    }
    if (field.place.sort == Place::Sort::Air) {
        tally.air += impulse;
        tally.lifted = tally.lifted || field.coupling == Coupling::Lift;
    } else if (field.coupling == Coupling::Away && link.contact != 0 && link.amount > 0 &&
               impulse.y > 0.4F * link.amount) {
        tally.support += impulse;
    }
}

void turn(Mover& mover, const Vec3& rate, float seconds) {
    // A quaternion's vector is the tangent of half its angle, near enough to its own series.
    const Vec3 half = rate * (seconds / 2);
    if (half != Vec3(0)) {
        mover.turn =
            glm::normalize(glm::quat(1, half * (1 + lengthSquared(half) / 3)) * mover.turn);
    }
}

void move(const Body& body, Mover& mover, const Tally& tally, float seconds) {
    mover.velocity = noLongerThan(mover.velocity, topSpeed);
    mover.spin = noLongerThan(mover.spin, topSpeed / body.half.x);
    // In free flight it gains its speed evenly through the step, which makes a fall exact.
    const Vec3 mean =
        tally.held ? mover.velocity
                   : noLongerThan(mover.velocity - tally.uniform * body.give / 2.F, topSpeed);
    mover.position = glm::clamp(mover.position + noLongerThan(mean * seconds, tally.stride),
                                -furthest, furthest);
    if (body.rolling != 0) {
        turn(mover, mover.spin, seconds);
    } else if (!body.isInhabitant()) {
        const Vec3 bearing = tally.support != Vec3(0) ? tally.support
                             : tally.lifted           ? tally.air
                                                      : Vec3(0);
        turn(mover, glm::cross(mover.turn * up, unitOr(bearing, Vec3(0))) * settling, seconds);
    }
}

} // namespace

FieldWorld::FieldWorld(Model model) : model_(std::move(model)) {
    std::vector<Box> boxes;
    for (std::uint32_t i = theGround + 1; i < model_.bodies.size(); ++i) {
        const Body& body = model_.bodies[i];
        if (body.isStill()) {
            boxes.push_back(boxOf(body, body.start, i));
        }
        for (const Field& field : body.kit->fields) {
            const bool searches = field.place.sort >= Place::Sort::Others;
            longestRange_ = std::max(longestRange_, searches ? field.within : 0);
            anyIntent_ = anyIntent_ || field.intent;
        }
    }
    scenery_ = BoxGrid(std::move(boxes));
}

FieldWorld::Players FieldWorld::playersOf(const FieldTick& tick) const {
    Players players;
    Box reach{Vec3(endless), Vec3(-endless)};
    for (std::uint32_t i = 0; i < tick.movers.size(); ++i) {
        if (model_.body(i).kit->moves && tick.movers[i].absent == 0) {
            const Box box = boxOf(model_.body(i), tick.movers[i], i);
            reach = {glm::min(reach.low, box.low), glm::max(reach.high, box.high)};
            players.agents.push_back(i);
        }
    }
    if (players.agents.empty()) {
        return players;
    }
    reach = reach.widened(longestRange_ + 2 * topSpeed * tick.seconds);
    for (std::uint32_t i = 0; i < tick.movers.size(); ++i) {
        const Body& body = model_.body(i);
        if (!body.isStill() && tick.movers[i].absent == 0 &&
            boxOf(body, tick.movers[i], i).overlaps(reach)) {
            players.movers.push_back(i);
        }
    }
    return players;
}

void FieldWorld::exert(const Step& step, const Players& players, std::vector<Link>& links) const {
    links.clear();
    Linker linker(step, scenery_, players.movers);
    for (const std::uint32_t agent : players.agents) {
        linker.link(agent, false, links);
    }
    for (const std::uint32_t one : players.movers) {
        Mover& mover = step.mover(one);
        mover.earlier = mover.velocity;
        mover.velocity += mover.urge * step.seconds;
    }
    Impulses(step).apply(links, linker.contacts());
}

void FieldWorld::advance(const FieldTick& tick) const {
    const Players players = playersOf(tick);
    const float seconds = tick.seconds / stepsInTick;
    std::vector<Tally> tallies;
    thread_local std::vector<Link> links; // Kept only for its storage.
    for (int i = 0; i < stepsInTick && !players.agents.empty(); ++i) {
        const Step step{model_, tick, tick.now + static_cast<double>(seconds) * i, seconds};
        tallies.assign(players.agents.back() + 1, {});
        for (const std::uint32_t agent : players.agents) {
            const auto meetsSurfaces = [](const Field& field) {
                return field.place.isSkin() && !field.intent;
            };
            if (std::ranges::any_of(model_.body(agent).kit->fields, meetsSurfaces)) {
                tallies[agent].stride = strideOf(step.mover(agent), seconds);
            }
        }
        exert(step, players, links);
        for (const Link& link : links) {
            count(tallies[link.agent], link, link.impulse);
            if (link.answer != nullptr) {
                count(tallies[link.other], link, -link.impulse);
            }
        }
        for (const std::uint32_t one : players.movers) {
            if (Mover& mover = step.mover(one); model_.body(one).kit->moves) {
                move(model_.body(one), mover, tallies[one], seconds);
            } else {
                mover.position += mover.velocity * seconds;
            }
        }
    }
}

} // namespace populace::forces
