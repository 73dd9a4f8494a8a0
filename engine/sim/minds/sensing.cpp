#include "core/language.h"
#include "sim/appraisal.h"
#include "sim/minds/names.h"
#include "sim/minds/scholar.h"

#include <fmt/core.h>

namespace populace {
namespace {

using Sort = Referent::Sort;

/// The distance to one who is not there.
constexpr float farAway = 1e6F;
constexpr float largest = 1e12F;

float finite(float value) {
    return std::isnan(value) ? 0 : std::clamp(value, -largest, largest);
}

bool seesPoint(const State& state, Inhabitant agent, const Vec3& point, const std::string& itself) {
    const Senses& senses = state.senses[agent];
    const Vec3 offset = offsetTo(state, agent, point);
    const float ahead = glm::dot(offset, state.kinetics[agent].look);
    if (lengthSquared(offset) >= square(senses.sight) ||
        ahead * std::abs(ahead) < senses.cone * lengthSquared(offset)) {
        return false;
    }
    const std::string* hider = state.scenery->hider(eyeOf(state, agent), point);
    return hider == nullptr || *hider == itself;
}

} // namespace

template <class Test>
bool Scholar::anyOf(const Referent& group, float range, const Test& test) const {
    const auto passes = [&](Inhabitant one) {
        return one != nobody && one != agent_ && state_.isPresent(one) && test(one);
    };
    if (group.sort == Sort::Avatars) {
        for (Inhabitant visitor = state_.agents, end = state_.size(); visitor < end; ++visitor) {
            if (passes(visitor)) {
                return true;
            }
        }
        return false;
    }
    if (group.sort == Sort::Anyone || group.many) {
        thread_local std::vector<Run> runs;
        crowd_.grid.runsIn(Area::around(here(), range), runs);
        return std::ranges::any_of(runs, [&](Run run) {
            return std::ranges::any_of(
                crowd_.grid.owners().subspan(run.begin, run.end - run.begin), [&](Inhabitant one) {
                    const std::int32_t species = state_.identities[one].species;
                    return (!group.many || (species != noSpecies &&
                                            group.kinds[static_cast<std::size_t>(species)])) &&
                           passes(one);
                });
        });
    }
    return group.sort == Sort::Species ? std::ranges::any_of(group.members, passes)
           : group.sort == Sort::Agent ? passes(group.index)
           : group.sort == Sort::Focus
               ? passes(state_.reactions[agent_].focus)
               : group.sort == Sort::Visitor && passes(state_.find(group.id));
}

std::optional<Scholar::Found> Scholar::locate(const Referent& target) const {
    if (target.sort == Sort::Self) {
        return Found{body().position, agent_};
    }
    if (!target.isInhabitant()) {
        return Found{target.sort == Sort::Caller  ? own_->caller
                     : target.sort == Sort::Home  ? state_.habits[agent_].home
                     : target.sort == Sort::Thing ? state_.minds.things[target.index].position
                                                  : target.shape.position};
    }
    Inhabitant nearest = nobody;
    float least = square(farAway);
    // In a crowd it looks further only if there is nobody near.
    float range = target.sort == Sort::Anyone || target.many ? 3 : farAway;
    do {
        anyOf(target, range, [&](Inhabitant one) {
            const float squared = lengthSquared(state_.kinetics[one].position - body().position);
            nearest = squared < least ? one : nearest;
            least = std::min(least, squared);
            return false;
        });
        range = least <= square(range) ? farAway : 4 * range;
    } while (range < farAway / 10);
    return nearest == nobody ? std::nullopt
                             : std::optional(Found{state_.kinetics[nearest].position, nearest});
}

bool Scholar::notices(Sense sense, const Referent& whom) const {
    const Senses& senses = state_.senses[agent_];
    if (!whom.isInhabitant()) {
        const Vec3 top = locate(whom)->position + Vec3(0, std::max(whom.shape.high.y, 0.1F), 0);
        return seesPoint(state_, agent_, top, whom.id);
    }
    const auto within = [&](Inhabitant one, float range) {
        return lengthSquared(state_.kinetics[one].position - body().position) <= square(range);
    };
    if (sense == Sense::Sees) {
        return anyOf(whom, senses.sight, [&](Inhabitant one) {
            return within(one, senses.sight) && look(state_, agent_, one);
        });
    }
    if (sense == Sense::Hears) {
        return anyOf(whom, senses.hearing, [&](Inhabitant one) {
            return within(one, senses.hearing) && intensityOf(state_, agent_, one) > 0;
        });
    }
    return anyOf(whom, state_.settings.avatars.distance, [&](Inhabitant one) {
        return within(one, state_.senses[one].sight) && look(state_, one, agent_);
    });
}

float Scholar::measure(Sense sense, const Topic& topic) const {
    const auto found = locate(topic.first);
    const auto from =
        topic.second.sort == Sort::None ? Found{body().position} : locate(topic.second);
    if (!found || !from) {
        return sense == Sense::Distance ? farAway : 0;
    }
    const Vec2 offset = onGround(found->position - from->position);
    const Vec2 velocity =
        found->one == nobody ? Vec2(0) : onGround(state_.kinetics[found->one].velocity);
    switch (sense) {
    case Sense::Distance:
        return glm::length(offset);
    case Sense::Feeling:
        return appraise(state_, agent_, found->one).feeling;
    case Sense::Speed:
        return glm::length(velocity);
    case Sense::Ahead:
    case Sense::SpeedAhead:
        return glm::dot(sense == Sense::Ahead ? offset : velocity, direction(body().heading));
    default:
        return -cross(direction(body().heading), sense == Sense::Left ? offset : velocity);
    }
}

float Scholar::read(Sense sense, std::uint32_t topic) const {
    const auto about = [&]() -> const Topic& { return mind_->topics[topic]; };
    const auto truth = [](bool holds) { return holds ? 1.F : 0.F; };
    if (sense <= Sense::SpeedLeft) {
        return sense <= Sense::LookedAt ? truth(notices(sense, about().first))
                                        : measure(sense, about());
    }
    switch (sense) {
    case Sense::Holding:
        return truth(own_->holds != noThing &&
                     (about().words.empty() || own_->holds == about().first.thing()));
    case Sense::Open:
        return truth(state_.minds.things[about().first.index].open != 0);
    case Sense::Mode:
        return truth(state_.reactions[agent_].mode == static_cast<Mode>(about().number));
    case Sense::Signal:
        return truth(tick < (*this)[Slot<Tick>{mind_->heardAt + 4 * about().number}]);
    case Sense::Noise:
        return truth(tick < state_.errands[agent_].heedsUntil);
    case Sense::Seated:
        return truth(own_->sitsOn != noThing);
    case Sense::Time:
        return static_cast<float>(secondsAt(tick));
    case Sense::Elapsed:
        return situation.elapsed;
    case Sense::Done:
        return truth(situation.done);
    case Sense::Failed:
        return truth(situation.failed);
    default:
        return (*this)[Slot<float>{
            4 * (static_cast<std::uint32_t>(sense) - static_cast<std::uint32_t>(Sense::Variable))}];
    }
}

float Scholar::value(Formula formula) const {
    std::uint64_t draws = 0;
    return finite((*mind_)[formula].expression.evaluate([&](std::uint32_t slot, std::uint32_t topic,
                                                            float number) {
        const auto sense = static_cast<Sense>(slot);
        if (sense != Sense::Chance && sense != Sense::Every) {
            return read(sense, topic);
        }
        const auto occasion =
            static_cast<std::uint64_t>(tick) << 32U | static_cast<std::uint64_t>(formula) << 8U;
        const float draw = own_->random[~(occasion + draws++)].unit();
        return (sense == Sense::Chance ? draw < number : draw * number < tickSeconds) ? 1.F : 0.F;
    }));
}

std::string Scholar::account(Formula formula) const {
    const std::span<const SenseName> names = senseNames();
    const std::string& text = (*mind_)[formula].text;
    std::vector<std::string> facts;
    std::string whole; // The value of a formula that is one name and no more.
    for (const expr::Instruction& step : (*mind_)[formula].expression.code()) {
        if (step.op != expr::Op::Read) {
            continue;
        }
        const float found = read(static_cast<Sense>(step.slot), step.subject);
        const SenseName name =
            step.slot < names.size()
                ? names[step.slot]
                : SenseName{mind_->variables[step.slot - names.size()], expr::anyNumber};
        const std::string words = name.most > 0 ? mind_->topics[step.subject].words : "";
        const char* unit = name.gives == expr::length     ? " m"
                           : name.gives == expr::duration ? " s"
                           : name.gives == expr::speed    ? " m/s"
                                                          : "";
        const std::string asked = std::string(name.word) + (words.empty() ? "" : '(' + words + ')');
        const std::string value =
            name.gives == expr::truth ? (found != 0 ? say("true") : say("false"))
            : found == farAway        ? say("endless, with nobody there")
                                      : fmt::format("{:g}{}", std::round(found * 100) / 100, unit);
        const std::string fact = say("{} is {}", asked, value);
        whole = asked == text ? value : whole;
        if (std::ranges::count(facts, fact) == 0) {
            facts.push_back(fact);
        }
    }
    if (!whole.empty()) {
        return say("{} (now {})", text, whole);
    }
    return facts.empty() ? text : fmt::format("{} ({})", text, allOf(facts));
}

} // namespace populace
