#include "core/language.h"
#include "sim/minds/mind_interpreter.h"
#include "sim/minds/name_resolution.h"
#include "sim/perception/appraisal.h"

#include <fmt/core.h>

namespace populace {
namespace {

using Category = MindTarget::Category;

/// The distance reported for an absent target.
constexpr float farAway = 1e6F;
constexpr float largest = 1e12F;

float finite(float value) {
    return std::isnan(value) ? 0 : std::clamp(value, -largest, largest);
}

bool seesPoint(const State& state, Inhabitant agent, const Vec3& point, const std::string& itself) {
    const Senses& senses = state.senses[agent];
    const Vec3 offset = offsetTo(state, agent, point);
    const float ahead = glm::dot(offset, state.kinematics[agent].look);
    if (lengthSquared(offset) >= square(senses.sight) ||
        ahead * std::abs(ahead) < senses.cone * lengthSquared(offset)) {
        return false;
    }
    const std::string* occluder = state.scenery->findOccluder(eyePosition(state, agent), point);
    return occluder == nullptr || *occluder == itself;
}

} // namespace

template <class Test>
bool MindInterpreter::anyOf(const MindTarget& group, float range, const Test& test) const {
    const auto passes = [&](Inhabitant one) {
        return one != nobody && one != agent_ && state_.isPresent(one) && test(one);
    };
    if (group.category == Category::Avatars) {
        for (Inhabitant visitor = state_.agents, end = state_.size(); visitor < end; ++visitor) {
            if (passes(visitor)) {
                return true;
            }
        }
        return false;
    }
    if (group.category == Category::Anyone || group.many) {
        thread_local std::vector<SlotRange> runs;
        crowd_.grid.rangesIn(Area::around(here(), range), runs);
        return std::ranges::any_of(runs, [&](SlotRange run) {
            return std::ranges::any_of(
                crowd_.grid.owners().subspan(run.begin, run.end - run.begin), [&](Inhabitant one) {
                    const std::int32_t species = state_.identities[one].species;
                    return (!group.many ||
                            (species != noSpecies &&
                             group.matchesSpecies[static_cast<std::size_t>(species)])) &&
                           passes(one);
                });
        });
    }
    return group.category == Category::Species ? std::ranges::any_of(group.members, passes)
           : group.category == Category::Agent ? passes(group.index)
           : group.category == Category::Focus
               ? passes(state_.reactions[agent_].focus)
               : group.category == Category::Visitor && passes(state_.find(group.id));
}

std::optional<MindInterpreter::Found> MindInterpreter::locate(const MindTarget& target) const {
    if (target.category == Category::Self) {
        return Found{body().position, agent_};
    }
    if (!target.isInhabitant()) {
        return Found{target.category == Category::Caller ? instance_->caller
                     : target.category == Category::Home ? state_.routines[agent_].home
                     : target.category == Category::Thing
                         ? state_.minds.propStates[target.index].position
                         : target.shape.position};
    }
    Inhabitant nearest = nobody;
    float least = square(farAway);
    // In a crowd it looks further only if there is nobody near.
    float range = target.category == Category::Anyone || target.many ? 3 : farAway;
    do {
        anyOf(target, range, [&](Inhabitant one) {
            const float squared = lengthSquared(state_.kinematics[one].position - body().position);
            nearest = squared < least ? one : nearest;
            least = std::min(least, squared);
            return false;
        });
        range = least <= square(range) ? farAway : 4 * range;
    } while (range < farAway / 10);
    return nearest == nobody ? std::nullopt
                             : std::optional(Found{state_.kinematics[nearest].position, nearest});
}

bool MindInterpreter::perceives(Sense sense, const MindTarget& whom) const {
    const Senses& senses = state_.senses[agent_];
    if (!whom.isInhabitant()) {
        const Vec3 top = locate(whom)->position + Vec3(0, std::max(whom.shape.high.y, 0.1F), 0);
        return seesPoint(state_, agent_, top, whom.id);
    }
    const auto within = [&](Inhabitant one, float range) {
        return lengthSquared(state_.kinematics[one].position - body().position) <= square(range);
    };
    if (sense == Sense::Sees) {
        return anyOf(whom, senses.sight, [&](Inhabitant one) {
            return within(one, senses.sight) && testSight(state_, agent_, one);
        });
    }
    if (sense == Sense::Hears) {
        return anyOf(whom, senses.hearing, [&](Inhabitant one) {
            return within(one, senses.hearing) && heardIntensity(state_, agent_, one) > 0;
        });
    }
    return anyOf(whom, state_.settings.avatars.distance, [&](Inhabitant one) {
        return within(one, state_.senses[one].sight) && testSight(state_, one, agent_);
    });
}

float MindInterpreter::measure(Sense sense, const SenseArguments& arguments) const {
    const auto found = locate(arguments.first);
    const auto from = arguments.second.category == Category::None ? Found{body().position}
                                                                  : locate(arguments.second);
    if (!found || !from) {
        return sense == Sense::Distance ? farAway : 0;
    }
    const Vec2 offset = onGround(found->position - from->position);
    const Vec2 velocity =
        found->one == nobody ? Vec2(0) : onGround(state_.kinematics[found->one].velocity);
    switch (sense) {
    case Sense::Distance: {
        const float rise =
            state_.scenery->floorNear(found->position) - state_.scenery->floorNear(from->position);
        return std::abs(rise) < floorSeparation ? glm::length(offset)
                                                : glm::length(Vec3(offset, rise));
    }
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

float MindInterpreter::read(Sense sense, std::uint32_t arguments) const {
    const auto about = [&]() -> const SenseArguments& { return mind_->senseArguments[arguments]; };
    const auto truth = [](bool holds) { return holds ? 1.F : 0.F; };
    if (sense <= Sense::SpeedLeft) {
        return sense <= Sense::LookedAt ? truth(perceives(sense, about().first))
                                        : measure(sense, about());
    }
    switch (sense) {
    case Sense::Holding:
        return truth(instance_->holds != noProp &&
                     (about().words.empty() || instance_->holds == about().first.thing()));
    case Sense::Open:
        return truth(state_.minds.propStates[about().first.index].open != 0);
    case Sense::Mode:
        return truth(state_.reactions[agent_].mode == static_cast<Mode>(about().number));
    case Sense::Signal:
        return truth(tick < (*this)[Slot<Tick>{mind_->signalsOffset + 4 * about().number}]);
    case Sense::Noise:
        return truth(tick < state_.routineProgress[agent_].listensUntil);
    case Sense::Seated:
        return truth(instance_->sitsOn != noProp);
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

float MindInterpreter::value(Formula formula) const {
    std::uint64_t draws = 0;
    return finite((*mind_)[formula].expression.evaluate([&](std::uint32_t slot,
                                                            std::uint32_t arguments, float number) {
        const auto sense = static_cast<Sense>(slot);
        if (sense != Sense::Chance && sense != Sense::Every) {
            return read(sense, arguments);
        }
        const auto occasion =
            static_cast<std::uint64_t>(tick) << 32U | static_cast<std::uint64_t>(formula) << 8U;
        const float draw = instance_->random[~(occasion + draws++)].unit();
        return (sense == Sense::Chance ? draw < number : draw * number < tickSeconds) ? 1.F : 0.F;
    }));
}

std::string MindInterpreter::account(Formula formula) const {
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
        const std::string words =
            name.maxArguments > 0 ? mind_->senseArguments[step.subject].words : "";
        const char* unit = name.result == expr::length     ? " m"
                           : name.result == expr::duration ? " s"
                           : name.result == expr::speed    ? " m/s"
                                                           : "";
        const std::string asked = std::string(name.word) + (words.empty() ? "" : '(' + words + ')');
        const std::string value =
            name.result == expr::boolean ? (found != 0 ? say("true") : say("false"))
            : found == farAway           ? say("infinite, with nobody there")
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
