#include "sim/inspection/doing.h"

#include "core/language.h"
#include "core/text.h"
#include "navigation/nav_mesh.h"
#include "sim/animats/animat_reports.h"
#include "sim/minds/mind_reports.h"
#include "sim/perception/appraisal.h"
#include "sim/phases/roles.h"
#include "sim/street/street_reports.h"
#include "sim/traffic/traffic.h"

namespace populace {
namespace {

/// Its height is given only where that picks a floor.
std::string describePlace(const Scenery& scenery, const Vec3& place) {
    return scenery.floorNear(place) == 0
               ? fmt::format("({:.1f}, {:.1f})", place.x, place.z)
               : fmt::format("({:.1f}, {:.1f}, {:.1f})", place.x, place.y, place.z);
}

class DoingDescriber {
public:
    DoingDescriber(const State& state, Inhabitant agent)
        : state_(state), agent_(agent), reaction_(state.reactions[agent]),
          social_(state.socialProfileOf(agent).social) {}

    std::string describe() const {
        const std::string aims =
            sentences({reacting(), explainStreetLife(state_, agent_), explainDrives(state_, agent_),
                       explainMind(state_, agent_), explainRole(state_, agent_)});
        return sentences(
            {aims.empty() ? routine() : aims, explainTraffic(state_, agent_), pathfinding()});
    }

private:
    const std::string& name(Inhabitant one) const { return state_.roster[one].id; }
    double secondsSince(Tick tick) const { return secondsAt(state_.tick - tick); }

    std::string reacting() const {
        return reaction_.mode == Mode::Scared ? fleeing()
               : reaction_.mode != Mode::Calm ? following()
               : state_.tick < reaction_.withdrawsUntil
                   ? say("It has just calmed down, and will soon go back to its routine.")
                   : "";
    }

    std::string routine() const {
        const bool moves = glm::length(state_.kinematics[agent_].velocity) > 0.1F;
        switch (state_.routines[agent_].kind) {
        case RoutineKind::Wander:
            return moves ? say("It wanders.") : say("It wanders, and is standing for now.");
        case RoutineKind::Route:
            return moves ? say("It follows its route.") : say("It stands on its route.");
        case RoutineKind::Perform:
            return say("Its routine is to perform.");
        case RoutineKind::Stand:
            break;
        }
        return moves ? say("It goes back to where it stands.") : say("Its routine is to stand.");
    }

    double timeoutLeft() const {
        return secondsAt(reactionTimeout(reaction_, social_)) - secondsSince(reaction_.lastCause);
    }

    std::string fleeing() const {
        const std::string& focus = name(reaction_.focus);
        return state_.tick < reaction_.pursuedUntil
                   ? say("It flees from {}, dodging because it hears a loud noise behind it, and "
                         "calms in {:.1f} s if nothing more alarms it.",
                         focus, timeoutLeft())
                   : say("It flees from {}, and calms in {:.1f} s if nothing more alarms it.",
                         focus, timeoutLeft());
    }

    std::string following() const {
        const std::string& focus = name(reaction_.focus);
        if (state_.tick - reaction_.lastCause <= 1) {
            return say("It is drawn to {}, and its magnetism of {:.2f} keeps a gap of {:.1f} m.",
                       focus, reaction_.magnetism, preferredGap(reaction_.magnetism));
        }
        if (bandOf(reaction_.feeling) != FeelingBand::Love) {
            return say("It loses interest in {} in {:.1f} s.", focus, timeoutLeft());
        }
        return social_.givesUpAfter > 0
                   ? say("It searches where it last sensed {}, and gives up in {:.1f} s.", focus,
                         timeoutLeft())
                   : say("It searches where it last sensed {}, and never gives up.", focus);
    }

    std::string pathfinding() const {
        if (agent_ >= state_.paths.size()) {
            return {};
        }
        if (std::ranges::count(state_.rides, agent_, &LinkRide::rider) > 0) {
            return say("It is on a ladder, an escalator or a lift.");
        }
        const Path& path = state_.paths[agent_];
        const std::string goal = describePlace(*state_.scenery, path.goal);
        if (path.unreachable) {
            return say("There is no path to {}, so it goes as near as it can.", goal);
        }
        if (path.link != noLink) {
            return say(
                "Its way to {} is by {}.", goal,
                inQuotes(state_.scenery->links()[static_cast<std::size_t>(path.link / 2)].id));
        }
        if (path.remaining > 1 && state_.traffic[agent_].bypass == Traffic::Bypass::Taken) {
            return say("It goes round those who stand in its way to {}.", goal);
        }
        return path.remaining > 1
                   ? say("The straight line to {} is blocked, so it goes round.", goal)
                   : "";
    }

    const State& state_;
    Inhabitant agent_;
    const Reaction& reaction_;
    const Social& social_;
};

} // namespace

std::string describeDoing(const State& state, Inhabitant agent) {
    return DoingDescriber(state, agent).describe();
}

std::string sentences(std::initializer_list<std::string> all) {
    std::string text;
    for (const std::string& sentence : all) {
        text += text.empty() || sentence.empty() ? sentence : " " + sentence;
    }
    return text;
}

} // namespace populace
