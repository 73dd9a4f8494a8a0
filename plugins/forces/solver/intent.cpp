#include "field_world.h"

namespace populace::forces {
namespace {

/// A group comes after those that it depends on, so one pass carries a change all the way down.
void switchGroups(const Step& step, std::uint32_t agent) {
    Mover& mover = step.mover(agent);
    mover.switchedOn = 0;
    for (std::uint32_t bit = 1; const Group& group : step.model.body(agent).kit->groups) {
        const auto holds = [&](const expr::Expression& condition) {
            return step.evaluate(condition, group.settings, {.agent = agent}, {mover.velocity}) !=
                   0;
        };
        if ((group.within & ~mover.switchedOn) != 0 || (group.after & ~mover.done) != 0) {
            mover.done &= ~bit; // It starts afresh when its turn next comes.
        } else if ((mover.done & bit) == 0 && holds(group.when)) {
            (holds(group.until) ? mover.done : mover.switchedOn) |= bit;
        }
        bit <<= 1U;
    }
}

void changePosture(const Step& step, const Link& link) {
    const float strength = step.strengthOf(link, {step.motionOf(link), link.gap});
    if (!std::isfinite(strength)) {
        step.report(link.agent, link.field,
                    std::isnan(strength) ? Clamping::Cause::NotANumber : Clamping::Cause::Infinite);
    }
    float& posture = step.mover(link.agent).posture;
    posture = std::clamp(posture + tamed(strength) * step.tick.seconds *
                                       step.model.body(link.agent).give.x,
                         0.F, 1.F);
}

} // namespace

std::vector<FieldWish> FieldWorld::intend(const FieldTick& tick) const {
    return wish(tick, nullptr);
}

std::vector<FieldWish> FieldWorld::wish(const FieldTick& tick, std::vector<Link>* kept) const {
    const Step step{model_, tick, tick.now, foresight};
    const Players players = playersOf(tick);
    for (const std::uint32_t agent : players.agents) {
        switchGroups(step, agent);
    }
    std::vector<FieldWish> wishes;
    if (!anyIntent_) {
        return wishes;
    }
    Linker linker(step, scenery_, players.movers);
    Impulses impulses(step);
    std::vector<Link> links;
    for (const std::uint32_t agent : players.agents) {
        links.clear();
        linker.link(agent, true, links);
        const bool intends = !links.empty();
        const auto ofPosture = [](const Link& link) {
            return link.field->coupling == Coupling::Posture;
        };
        for (const Link& link : links) {
            if (ofPosture(link)) {
                changePosture(step, link);
            }
        }
        std::erase_if(links, ofPosture);

        Mover& mover = step.mover(agent);
        const Mover before = mover;
        impulses.apply(links, linker.contacts());
        const Vec3 wished = noLongerThan(mover.velocity, topSpeed);
        mover = before;
        if (const Body& body = model_.body(agent); !body.isInhabitant()) {
            const float effort =
                std::clamp(body.kit->settings[effortSetting], 0.F, topSpeed / tick.seconds);
            mover.urge =
                intends ? noLongerThan((wished - mover.velocity) / foresight, effort) : Vec3(0);
        } else if (intends) {
            wishes.push_back({agent, wished});
        }
        if (kept != nullptr) {
            kept->insert(kept->end(), links.begin(), links.end());
        }
    }
    return wishes;
}

} // namespace populace::forces
