#include "replay/conditions.h"

#include "core/language.h"
#include "schema/lookup.h"
#include "sim/animats/animat_reports.h"
#include "sim/perception/appraisal.h"
#include "sim/state.h"

namespace populace {
namespace {

template <auto Group, auto Member>
PropertyPath traitPath() {
    return {keyOf<Group, Agent>(), keyOf<Member>()};
}

/// The nearest round number that is clear of a threshold on one side, if the property allows it.
std::optional<Value> beyond(const Property& property, float threshold, bool above, double steps) {
    constexpr double clearance = 0.3; // Of a step.
    const double number = (above ? std::ceil(threshold * steps + clearance)
                                 : std::floor(threshold * steps - clearance)) /
                          steps;
    const double allowed = std::clamp(number, property.limits.min, property.limits.max);
    return (above ? allowed - threshold : threshold - allowed) * steps > clearance / 2
               ? std::optional<Value>(allowed)
               : std::nullopt;
}

class ConditionLister {
public:
    ConditionLister(const State& state, Inhabitant agent, Inhabitant other)
        : state_(state), agent_(agent), other_(other), appraisal_(appraise(state, agent, other)),
          own_(state.roster[agent]), them_(state.roster[other].id) {}

    std::vector<Condition> all() const {
        std::vector<Condition> conditions = state_.animats.findWithEyes(agent_) != nullptr
                                                ? std::vector{feeling(), range(), retinas()}
                                                : std::vector{feeling(), range(), cone(), line()};
        if (appraisal_.band != FeelingBand::Indifferent) {
            conditions.push_back(gaze());
        }
        if (appraisal_.tired) {
            conditions.push_back(attention());
        }
        if (const Inhabitant focus = state_.reactions[agent_].focus;
            appraisal_.triggered && focus != nobody) {
            conditions.push_back(precedence(focus));
        }
        conditions.push_back(hearing());
        return conditions;
    }

private:
    /// A feeling toward the other alone, which with what the agent remembers comes to `wanted`.
    std::optional<Value> feelingOf(double wanted) const {
        const double value = std::round((wanted - appraisal_.shift) * 100) / 100 + 0.0;
        const bool named =
            !state_.isVisitor(other_) ||
            (appraisal_.rule != nullptr && appraisal_.rule->scope == FeelingRule::Scope::Visitor);
        const Record record{{{keyOf<&Feeling::toward>(), named ? them_ : everyAvatar},
                             {keyOf<&Feeling::value>(), value}}};
        return std::abs(value) <= 1 ? std::optional<Value>(record) : std::nullopt;
    }

    Condition aboutFeelings(const char* name, bool holds, std::string text,
                            std::optional<Value> flip) const {
        return {
            name,           holds, std::move(text), own_.id, {keyOf<&Traits::feelings, Agent>()},
            std::move(flip)};
    }

    Condition feeling() const {
        const bool cares = appraisal_.band != FeelingBand::Indifferent;
        const std::string rule = appraisal_.rule == nullptr
                                     ? say("it has no feeling toward them")
                                     : say("the one toward {} wins, at {:.2f}",
                                           appraisal_.rule->toward, appraisal_.rule->value);
        const std::string causes = appraisal_.shift == 0
                                       ? rule
                                       : say("{}, and memory adds {:+.2f}", rule, appraisal_.shift);
        return aboutFeelings(
            "feeling", cares,
            say("It feels {:.2f} toward {}: {}. It reacts from {:g}, positive or negative.",
                appraisal_.feeling, them_, causes, mildFeeling),
            feelingOf(cares ? 0 : 0.8));
    }

    Condition range() const {
        const SightTest& sight = appraisal_.sight;
        const float reach = own_.vision.distance;
        const float margin = std::abs(reach - sight.distance);
        return {"range",
                sight.inRange,
                sight.inRange ? say("{} is {:.1f} m away, {:.1f} m within its sight of {:g} m.",
                                    them_, sight.distance, margin, reach)
                              : say("{} is {:.1f} m away, {:.1f} m beyond its sight of {:g} m.",
                                    them_, sight.distance, margin, reach),
                own_.id,
                traitPath<&Traits::vision, &Vision::distance>(),
                beyond(rowOf<&Vision::distance>(), sight.distance, !sight.inRange, 10)};
    }

    float angleOff(Inhabitant watcher, Inhabitant target) const {
        const Vec3 offset =
            state_.kinematics[target].position - state_.kinematics[watcher].position;
        const Vec3& axis = state_.kinematics[watcher].look;
        return degrees(std::atan2(glm::length(glm::cross(offset, axis)), glm::dot(offset, axis)));
    }

    Condition cone() const {
        const float angle = angleOff(agent_, other_);
        const bool inside = appraisal_.sight.inCone;
        const float half = own_.vision.halfAngle;
        const float margin = std::abs(half - angle);
        return {"cone",
                inside,
                inside ? say("{} is {:.0f}° off its gaze, {:.0f}° within its half-angle of {:g}°.",
                             them_, angle, margin, half)
                       : say("{} is {:.0f}° off its gaze, {:.0f}° outside its half-angle of {:g}°.",
                             them_, angle, margin, half),
                own_.id,
                traitPath<&Traits::vision, &Vision::halfAngle>(),
                beyond(rowOf<&Vision::halfAngle>(), angle, !inside, 1)};
    }

    Condition retinas() const {
        return {"retinas",
                appraisal_.sight.inCone,
                explainRetinalSight(state_, agent_, other_),
                own_.id,
                {keyOf<&Traits::eyes, Agent>()}};
    }

    Condition line() const {
        const std::string* occluder =
            state_.scenery->findOccluder(eyePosition(state_, agent_), eyePosition(state_, other_));
        return occluder == nullptr
                   ? Condition{"line", true, say("Nothing stands between them.")}
                   : Condition{"line", false, say("{} stands between them.", *occluder), *occluder};
    }

    Condition gaze() const {
        const bool looks = static_cast<bool>(testSight(state_, other_, agent_));
        const double side = appraisal_.feeling > 0 ? 1 : -1;
        if (!appraisal_.needsLook()) {
            return aboutFeelings(
                "look", true, say("The feeling is strong enough to start without being looked at."),
                looks ? std::nullopt : feelingOf(0.4 * side));
        }
        const float angle = angleOff(other_, agent_);
        const float half = state_.roster[other_].vision.halfAngle;
        return aboutFeelings(
            "look", looks,
            looks ? say("A mild feeling starts only when it is looked at, and {} looks at it: it "
                        "is {:.0f}° off their gaze, whose half-angle is {:g}°.",
                        them_, angle, half)
                  : say("A mild feeling starts only when it is looked at, and {} does not see it: "
                        "it is {:.0f}° off their gaze, whose half-angle is {:g}°.",
                        them_, angle, half),
            looks ? std::nullopt : feelingOf(0.8 * side));
    }

    Condition attention() const {
        return {"attention", false,
                say("Its attention span has run out, for {:.1f} s more.",
                    secondsAt(state_.reactions[agent_].ignoredUntil - state_.tick)),
                own_.id, traitPath<&Traits::social, &Social::attentionSpan>()};
    }

    Condition precedence(Inhabitant focus) const {
        return {"focus", focus == other_,
                focus == other_ ? say("Of all that it could react to, this feeling wins.")
                                : say("Its feeling of {:.2f} toward {} wins.",
                                      state_.reactions[agent_].feeling, state_.roster[focus].id),
                own_.id, traitPath<&Traits::social, &Social::conflict>()};
    }

    Condition hearing() const {
        const Kinematics& body = state_.kinematics[other_];
        const bool sounds = loudnessOf(body, glm::length(body.velocity)) > 0;
        const float intensity = heardIntensity(state_, agent_, other_);
        const float distance = appraisal_.sight.distance;
        return {"hearing",
                intensity > 0,
                !sounds ? say("They are silent. A sound only turns its head, or keeps it fleeing.")
                : intensity > 0 ? say("It hears them at {:.2f}, and {:g} is loud.", intensity,
                                      state_.senses[agent_].loud)
                                : say("They are {:.1f} m beyond its hearing of {:g} m.",
                                      distance - own_.hearing, own_.hearing),
                own_.id,
                traitPath<&Traits::hearing, &Hearing::radius>(),
                sounds ? beyond(rowOf<&Hearing::radius>(), distance, intensity == 0, 10)
                       : std::nullopt};
    }

    const State& state_;
    Inhabitant agent_;
    Inhabitant other_;
    Appraisal appraisal_;
    const Profile& own_;
    const std::string& them_;
};

} // namespace

std::vector<Condition> conditionsOf(const State& state, Inhabitant agent, Inhabitant other) {
    return ConditionLister(state, agent, other).all();
}

} // namespace populace
