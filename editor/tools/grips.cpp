#include "tools/grips.h"

#include "core/language.h"
#include "document/subject.h"
#include "schema/lookup.h"
#include "sim/appraisal.h"
#include "sim/cast.h"
#include "tools/authoring.h"
#include "tools/picking.h"

namespace populace {
namespace {

/// Two decimals keep the saved file easy to read.
double within(const Property& property, float number, double steps = 100) {
    return std::clamp(std::round(number * steps) / steps, property.limits.min, property.limits.max);
}

template <auto Member, class Owner = decltype(detail::ownerOf(Member))>
Grip gripFor(Path above = {}) {
    return {&rowOf<Member, Owner>(), std::move(above) / keyOf<Member, Owner>()};
}

template <auto Group, auto Member>
Grip traitGrip() {
    return gripFor<Member>({keyOf<Group, Agent>()});
}

/// Places grips round one point.
class Compass {
public:
    Compass(std::vector<Grip>& grips, const Vec3& hub, float heading)
        : grips_(grips), hub_(hub), heading_(heading) {}

    /// `fromRadius` takes the grip's distance to the value.
    void addRadius(Grip grip, float turn, float radius, bool ringed,
                   const std::function<float(float)>& fromRadius = std::identity()) {
        grip.valueAt = [fromRadius, hub = hub_, property = grip.property](const Vec3& point) {
            return within(*property, fromRadius(glm::length(onGround(point - hub))));
        };
        grip.hub = ringed ? std::optional(hub_) : std::nullopt;
        add(std::move(grip), turn, radius);
    }

    void addHalfAngle(Grip grip, float turn, float radius) {
        grip.valueAt = [hub = hub_, ahead = direction(heading_),
                        property = grip.property](const Vec3& point) {
            return within(*property, degrees(std::abs(turnBetween(ahead, onGround(point - hub)))),
                          1);
        };
        add(std::move(grip), turn, radius);
    }

    void addHeading(Grip grip, float radius) {
        grip.valueAt = [hub = hub_](const Vec3& point) {
            return headingValue(headingOf(onGround(point - hub)));
        };
        add(std::move(grip), 0, radius);
    }

private:
    void add(Grip grip, float turn, float radius) {
        grip.place = hub_ + atHeight(direction(heading_ + turn) * radius, 0);
        grips_.push_back(std::move(grip));
    }

    std::vector<Grip>& grips_;
    Vec3 hub_;
    float heading_;
};

Grip pointGrip(Grip grip, const Vec3& place) {
    grip.place = place;
    grip.valueAt = [flat = grip.property->type == Type::Pair](const Vec3& point) {
        return pointValue(point, flat);
    };
    return grip;
}

/// Any length that a role declares is a reach round its player.
void addRoleGrips(Compass& compass, const Document& document, const Subject& subject) {
    const Grip role = gripFor<&Traits::role, Agent>();
    const Value* played = subject.effective(*role.property, role.path);
    const Record record = played != nullptr ? std::get<Record>(*played) : Record();
    if (const Schema* members = document.plugins().catalogue().membersOf(*role.property, record)) {
        for (const Property& member : *members) {
            const Value* value = subject.effective(member, role.path / member.key);
            if (member.type == Type::Number && member.unit == "m" && value != nullptr) {
                compass.addRadius({&member, role.path / member.key}, radians(-135),
                                  static_cast<float>(numberOf(member, *value, {})), true);
            }
        }
    }
}

void addRoutineGrips(std::vector<Grip>& grips, Compass& compass, const State& state,
                     Inhabitant agent) {
    const Habit& habit = state.habits[agent];
    if (habit.kind == RoutineKind::Wander) {
        compass.addRadius(traitGrip<&Traits::routine, &Routine::range>(), -pi / 2, habit.range,
                          true);
    }
    for (std::size_t i = 0; i < habit.points; ++i) {
        Grip grip = traitGrip<&Traits::routine, &Routine::points>();
        grip.path = grip.path / i;
        grips.push_back(pointGrip(grip, state.routePoints[habit.firstPoint + i]));
    }
    if (habit.points > 0) {
        Compass(grips, grips.back().place, 0)
            .addRadius(traitGrip<&Traits::motion, &Motion::tolerance>(), pi / 2,
                       state.physiques[agent].tolerance, true);
    }
}

std::vector<Grip> inhabitantGrips(const Document& document, const Selection& selection,
                                  Inhabitant agent) {
    const State& state = document.layout().state;
    const Profile& profile = state.roster[agent];
    std::vector<Grip> grips;
    Compass compass(grips, state.kinetics[agent].position, state.kinetics[agent].heading);
    const float nearest =
        profile.body.radius + 0.7F; // Nearer, a grip would get in the way of the body.
    const float sight = std::max(profile.vision.distance, 2 * nearest);
    compass.addHeading(gripFor<&Agent::heading>(), nearest);
    compass.addRadius(traitGrip<&Traits::vision, &Vision::distance>(), 0, sight, false);
    for (const float side : {1.F, -1.F}) {
        compass.addHalfAngle(traitGrip<&Traits::vision, &Vision::halfAngle>(),
                             side * radians(profile.vision.halfAngle), 0.8F * sight);
    }
    compass.addRadius(traitGrip<&Traits::hearing, &Hearing::radius>(), pi,
                      std::max(profile.hearing, nearest), false);

    const Temper& temper = state.temperOf(agent);
    if (std::ranges::any_of(temper.rules,
                            [](const Rule& rule) { return rule.value >= mildFeeling; })) {
        const float bodies = profile.body.radius + Body().radius;
        compass.addRadius(traitGrip<&Traits::social, &Social::magnetism>(), radians(135),
                          bodies + gapFor(temper.social.magnetism), true, [bodies](float radius) {
                              return 1 - std::sqrt(std::max(radius - bodies - gapFor(1), 0.F) /
                                                   (gapFor(0) - gapFor(1)));
                          });
    }
    addRoutineGrips(grips, compass, state, agent);
    addRoleGrips(compass, document, subjectOf(document.world(), selection));
    return grips;
}

} // namespace

std::vector<Grip> gripsOf(const Document& document) {
    const Selection& selection = document.selection();
    if (document.selections().size() > 1 || isLocked(document.world(), selection)) {
        return {};
    }
    const State& state = document.layout().state;
    const std::string id = idOf(document.world(), selection);
    if (const Inhabitant agent = state.find(id); agent != nobody) {
        return inhabitantGrips(document, selection, agent);
    }
    const Record& record = *document.world().find(selection.handle);
    std::vector<Grip> grips;
    const auto grounded = [&](Vec2 point) {
        return atHeight(point, state.scenery->terrain().heightAt(point));
    };
    if (selection.handle.kind == Kind::Settings) {
        Compass(grips, grounded(entryOf(state.settings)), radians(state.settings.entry.heading))
            .addHeading(gripFor<&Entry::heading>({keyOf<&Settings::entry>()}), entryArrow);
    } else if (selection.handle.kind == Kind::Wall) {
        const auto wall = resolve<Wall>(record, state.random[id]);
        grips = {pointGrip(gripFor<&Wall::from>(), grounded(wall.from)),
                 pointGrip(gripFor<&Wall::to>(), grounded(wall.to))};
    } else if (selection.handle.kind == Kind::Prop) {
        const auto prop = resolve<Prop>(record, state.random[id]);
        Compass(grips, prop.position, radians(prop.heading))
            .addHeading(gripFor<&Prop::heading>(), boundsOf(document, selection).radius);
    } else if (selection.handle.kind == Kind::Population && selection.member == 0) {
        if (const Population area = outlineOf(record, state.random[id]);
            area.shape != AreaShape::Painted) {
            Grip& corner = grips.emplace_back(gripFor<&Population::size>());
            corner.place = atHeight(area.placed(area.size / 2.F), area.position.y);
            corner.valueAt = [area](const Vec3& point) {
                const Vec2 size = 2.F * glm::abs(area.spotAt(onGround(point)));
                return pointValue(atHeight(glm::clamp(size, 0.1F, 4000.F), 0), true);
            };
        }
    }
    return grips;
}

std::optional<Grip> gripAt(const Document& document, const Camera& camera, Vec2 pixel) {
    float nearest = 8;
    std::optional<Grip> found;
    for (const Grip& grip : gripsOf(document)) {
        if (const auto shown = camera.pixelOf(grip.place);
            shown && glm::distance(*shown, pixel) < nearest) {
            nearest = glm::distance(*shown, pixel);
            found = grip;
        }
    }
    return found;
}

void GripDrag::update(const Ray& ray) {
    const World& world = document().world();
    if (const auto point = levelHit(grip_.place.y, ray);
        point && world.find(selection_.handle) != nullptr) {
        const Vec3 place = grip_.property->type == Type::Number ? *point : snap_.point(*point);
        commit(setValue(world, {&selection_, 1}, grip_.path, grip_.valueAt(place),
                        say("Change the {} of {}", midSentence(grip_.property->label), "{}")));
    }
}

} // namespace populace
