#include "tools/value_handles.h"

#include "core/language.h"
#include "document/edit_target.h"
#include "operations/authoring.h"
#include "operations/camera_points.h"
#include "operations/floor_placement.h"
#include "operations/street_operations.h"
#include "schema/lookup.h"
#include "sim/perception/appraisal.h"
#include "sim/setup/spawn.h"
#include "sim/state.h"
#include "tools/picking.h"
#include "world/lamp.h"
#include "world/navigation_entities.h"
#include "world/original_ids.h"

namespace populace {
namespace {

/// Two decimals keep the saved file easy to read.
double roundToLimits(const Property& property, float number, double steps = 100) {
    return std::clamp(std::round(number * steps) / steps, property.limits.min, property.limits.max);
}

template <auto Member, class Owner = decltype(detail::ownerOf(Member))>
ValueHandle valueHandleFor(PropertyPath above = {}) {
    return {&rowOf<Member, Owner>(), std::move(above) / keyOf<Member, Owner>()};
}

template <auto Group, auto Member>
ValueHandle traitHandle() {
    return valueHandleFor<Member>({keyOf<Group, Agent>()});
}

/// Places handles around one point.
class RadialHandles {
public:
    RadialHandles(std::vector<ValueHandle>& valueHandles, const Vec3& ringCentre, float heading)
        : valueHandles_(valueHandles), ringCentre_(ringCentre), heading_(heading) {}

    /// `fromRadius` converts the handle's distance to the value.
    void addRadius(ValueHandle valueHandle, float turn, float radius, bool ringed,
                   const std::function<float(float)>& fromRadius = std::identity()) {
        valueHandle.valueAt = [fromRadius, hub = ringCentre_,
                               property = valueHandle.property](const Vec3& point) {
            return roundToLimits(*property, fromRadius(glm::length(onGround(point - hub))));
        };
        valueHandle.ringCentre = ringed ? std::optional(ringCentre_) : std::nullopt;
        add(std::move(valueHandle), turn, radius);
    }

    void addHalfAngle(ValueHandle valueHandle, float turn, float radius) {
        valueHandle.valueAt = [hub = ringCentre_, ahead = direction(heading_),
                               property = valueHandle.property](const Vec3& point) {
            return roundToLimits(*property,
                                 degrees(std::abs(turnBetween(ahead, onGround(point - hub)))), 1);
        };
        add(std::move(valueHandle), turn, radius);
    }

    void addHeading(ValueHandle valueHandle, float radius) {
        valueHandle.valueAt = [hub = ringCentre_](const Vec3& point) {
            return headingValue(headingOf(onGround(point - hub)));
        };
        add(std::move(valueHandle), 0, radius);
    }

private:
    void add(ValueHandle valueHandle, float turn, float radius) {
        valueHandle.position = ringCentre_ + atHeight(direction(heading_ + turn) * radius, 0);
        valueHandles_.push_back(std::move(valueHandle));
    }

    std::vector<ValueHandle>& valueHandles_;
    Vec3 ringCentre_;
    float heading_;
};

ValueHandle pointHandle(ValueHandle valueHandle, const Vec3& place) {
    valueHandle.position = place;
    valueHandle.valueAt = [flat = valueHandle.property->type == Type::Pair](const Vec3& point) {
        return pointValue(point, flat);
    };
    return valueHandle;
}

/// Any length that a role declares is shown as a radius around the agent.
void addRoleHandles(RadialHandles& radial, const Document& document, const EditTarget& editTarget) {
    const ValueHandle role = valueHandleFor<&Traits::role, Agent>();
    const Value* played = editTarget.effective(*role.property, role.path);
    const Record record = played != nullptr ? std::get<Record>(*played) : Record();
    if (const Schema* members = document.plugins().catalogue().membersOf(*role.property, record)) {
        for (const Property& member : *members) {
            const Value* value = editTarget.effective(member, role.path / member.key);
            if (member.type == Type::Number && member.unit == "m" && value != nullptr) {
                radial.addRadius({&member, role.path / member.key}, radians(-135),
                                 static_cast<float>(numberOf(member, *value, {})), true);
            }
        }
    }
}

void addRoutineHandles(std::vector<ValueHandle>& valueHandles, RadialHandles& radial,
                       const State& state, Inhabitant agent) {
    const RoutineSettings& routineSettings = state.routines[agent];
    if (routineSettings.kind == RoutineKind::Wander) {
        radial.addRadius(traitHandle<&Traits::routine, &Routine::range>(), -pi / 2,
                         routineSettings.range, true);
    }
    for (std::size_t i = 0; i < routineSettings.points; ++i) {
        ValueHandle valueHandle = traitHandle<&Traits::routine, &Routine::points>();
        valueHandle.path = valueHandle.path / i;
        valueHandle.onFloor = state.identities[agent].travel == Locomotion::Walk;
        valueHandles.push_back(
            pointHandle(valueHandle, state.routePoints[routineSettings.firstPoint + i]));
    }
    if (routineSettings.points > 0) {
        RadialHandles(valueHandles, valueHandles.back().position, 0)
            .addRadius(traitHandle<&Traits::motion, &Motion::tolerance>(), pi / 2,
                       state.bodyLimits[agent].tolerance, true);
    }
}

std::vector<ValueHandle> inhabitantHandles(const Document& document, const Selection& selection,
                                           Inhabitant agent, const Figure* live) {
    const State& state = document.layout().state();
    const Profile& profile = state.roster[agent];
    std::vector<ValueHandle> valueHandles;
    RadialHandles atStart(valueHandles, state.kinematics[agent].position,
                          state.kinematics[agent].heading);
    RadialHandles radial =
        live != nullptr ? RadialHandles(valueHandles, live->position, live->heading + live->gaze)
                        : atStart;
    const float nearest =
        profile.body.radius + 0.7F; // Any nearer, a handle would overlap the body.
    const float sight = std::max(profile.vision.distance, 2 * nearest);
    if (live == nullptr) {
        radial.addHeading(valueHandleFor<&Agent::heading>(), nearest);
    }
    radial.addRadius(traitHandle<&Traits::vision, &Vision::distance>(), 0, sight, false);
    for (const float side : {1.F, -1.F}) {
        radial.addHalfAngle(traitHandle<&Traits::vision, &Vision::halfAngle>(),
                            side * radians(profile.vision.halfAngle), 0.8F * sight);
    }
    radial.addRadius(traitHandle<&Traits::hearing, &Hearing::radius>(), pi,
                     std::max(profile.hearing, nearest), false);

    const SocialProfile& socialProfile = state.socialProfileOf(agent);
    if (std::ranges::any_of(socialProfile.rules,
                            [](const FeelingRule& rule) { return rule.value >= mildFeeling; })) {
        const float bodies = profile.body.radius + Body().radius;
        radial.addRadius(traitHandle<&Traits::social, &Social::magnetism>(), radians(135),
                         bodies + preferredGap(socialProfile.social.magnetism), true,
                         [bodies](float radius) {
                             return 1 - std::sqrt(std::max(radius - bodies - preferredGap(1), 0.F) /
                                                  (preferredGap(0) - preferredGap(1)));
                         });
    }
    addRoutineHandles(valueHandles, atStart, state, agent);
    addRoleHandles(radial, document, editTargetOf(document.world(), selection));
    return valueHandles;
}

/// A rectangle's size, or each corner of a polygon.
std::vector<ValueHandle> areaHandles(const CostArea& area) {
    const auto toLocal = [area](const Vec3& point) {
        return atHeight(
            fromBody(onGround(point - area.position), direction(-radians(area.heading))), 0);
    };
    const std::vector<Vec2> corners = area.worldPoints();
    std::vector<ValueHandle> valueHandles;
    if (area.shape == CostArea::Outline::Rectangle) {
        ValueHandle& corner = valueHandles.emplace_back(valueHandleFor<&CostArea::size>());
        corner.position = atHeight(corners.at(2), area.position.y);
        corner.valueAt = [toLocal](const Vec3& point) {
            return pointValue(glm::clamp(2.F * glm::abs(toLocal(point)), 0.1F, 4000.F), true);
        };
    }
    for (std::size_t i = 0; area.shape == CostArea::Outline::Polygon && i < corners.size(); ++i) {
        ValueHandle& corner = valueHandles.emplace_back(valueHandleFor<&CostArea::points>());
        corner.path = corner.path / i;
        corner.position = atHeight(corners[i], area.position.y);
        corner.valueAt = [toLocal](const Vec3& point) { return pointValue(toLocal(point), true); };
    }
    return valueHandles;
}

std::vector<ValueHandle> linkHandles(const OffMeshLink& link) {
    std::vector valueHandles{pointHandle(valueHandleFor<&OffMeshLink::from>(), link.from),
                             pointHandle(valueHandleFor<&OffMeshLink::to>(), link.to)};
    for (ValueHandle& end : valueHandles) {
        end.onFloor = true;
    }
    return valueHandles;
}

std::vector<ValueHandle> lampHandles(const Lamp& lamp) {
    std::vector<ValueHandle> valueHandles;
    RadialHandles radial(valueHandles, lamp.position, radians(lamp.heading));
    radial.addRadius(valueHandleFor<&Lamp::range>(), pi / 2, lamp.range, true);
    if (lamp.beam == Lamp::Beam::Spot) {
        radial.addHeading(valueHandleFor<&Lamp::heading>(), 1);
    }
    return valueHandles;
}

/// A handle for a point that is given in a patch's own axes.
ValueHandle localPointHandle(ValueHandle valueHandle, const FloorPatch& axes, const Vec3& own) {
    valueHandle.position = atHeight(axes.toWorld(onGround(own)), axes.position.y + own.y);
    valueHandle.valueAt = [axes,
                           flat = valueHandle.property->type == Type::Pair](const Vec3& point) {
        return pointValue(atHeight(axes.toLocal(onGround(point)), point.y - axes.position.y), flat);
    };
    return valueHandle;
}

ValueHandle itemOf(ValueHandle list, std::size_t index) {
    list.path = list.path / index;
    return list;
}

/// Populations, sources, sinks and activities all have their size under one key.
ValueHandle patchSizeHandle(const FloorPatch& patch) {
    ValueHandle corner = valueHandleFor<&Population::size>();
    corner.position = atHeight(patch.toWorld(patch.size / 2.F), patch.position.y);
    corner.valueAt = [patch](const Vec3& point) {
        const Vec2 size = 2.F * glm::abs(patch.toLocal(onGround(point)));
        return pointValue(atHeight(glm::clamp(size, 0.1F, 4000.F), 0), true);
    };
    return corner;
}

std::vector<ValueHandle> populationHandles(const Population& population) {
    std::vector<ValueHandle> valueHandles;
    if (population.shape != AreaShape::Painted) {
        valueHandles.push_back(
            patchSizeHandle({population.position, population.heading, population.size}));
    }
    for (std::size_t i = 0;
         population.routine.kind == RoutineKind::Route && i < population.routine.points.size();
         ++i) {
        valueHandles.push_back(
            pointHandle(itemOf(traitHandle<&Traits::routine, &Routine::points>(), i),
                        population.routine.points[i]));
        valueHandles.back().onFloor = true;
    }
    return valueHandles;
}

std::vector<ValueHandle> walkwayHandles(const Walkway& walkway) {
    std::vector<ValueHandle> valueHandles;
    for (std::size_t i = 0; i < walkway.points.size(); ++i) {
        valueHandles.push_back(localPointHandle(itemOf(valueHandleFor<&Walkway::points>(), i),
                                                {walkway.position, walkway.heading},
                                                walkway.points[i]));
        valueHandles.back().onFloor = true;
    }
    if (const std::vector<Vec3> points = walkway.worldPoints(); points.size() > 1) {
        RadialHandles(valueHandles, (points[0] + points[1]) / 2.F,
                      headingOf(onGround(points[1] - points[0])))
            .addRadius(valueHandleFor<&Walkway::width>(), pi / 2, walkway.width / 2, false,
                       [](float radius) { return 2 * radius; });
    }
    return valueHandles;
}

/// For a source, a sink or an activity.
std::vector<ValueHandle> patchHandles(const FloorPatch& patch,
                                      const std::optional<Activity>& activity) {
    std::vector<ValueHandle> valueHandles;
    const bool hasArea = !activity || activity->hasArea();
    RadialHandles(valueHandles, patch.position, radians(patch.heading))
        .addHeading(valueHandleFor<&Agent::heading>(), 1 + (hasArea ? patch.size.y / 2 : 0));
    if (hasArea) {
        valueHandles.push_back(patchSizeHandle(patch));
    } else if (activity->kind == ActivityType::Queue) {
        for (std::size_t i = 0; i < activity->line.size(); ++i) {
            valueHandles.push_back(localPointHandle(itemOf(valueHandleFor<&Activity::line>(), i),
                                                    patch, atHeight(activity->line[i], 0)));
        }
    } else {
        for (std::size_t i = 0; i < activity->slots.size(); ++i) {
            const PropertyPath slot{keyOf<&Activity::slots>(), i};
            valueHandles.push_back(localPointHandle(valueHandleFor<&ActivitySlot::position>(slot),
                                                    patch,
                                                    atHeight(activity->slots[i].position, 0)));
        }
    }
    return valueHandles;
}

} // namespace

std::vector<ValueHandle> valueHandlesOf(const Document& document, const Figure* live) {
    const Selection& selection = document.selection();
    if (document.selections().size() > 1 || selection.isNewcomer() ||
        isLocked(document.world(), selection)) {
        return {};
    }
    const State& state = document.layout().state();
    const std::string id = idOf(document.world(), selection);
    if (const Inhabitant agent = state.find(id); agent != nobody) {
        return inhabitantHandles(document, selection, agent, live);
    }
    const Record& record = *document.world().find(selection.handle);
    std::vector<ValueHandle> valueHandles;

    if (selection.handle.kind == Kind::Settings) {
        RadialHandles(valueHandles, state.scenery->onFloor(entryPosition(state.settings)),
                      radians(state.settings.entry.heading))
            .addHeading(valueHandleFor<&EntryPoint::heading>({keyOf<&Settings::entry>()}),
                        entryArrowLength);
    } else if (selection.handle.kind == Kind::Wall) {
        const auto wall = resolve<Wall>(record, state.random[originalIdOf(record)]);
        valueHandles = {
            pointHandle(valueHandleFor<&Wall::from>(), wallFootAt(wall.from, wall, *state.scenery)),
            pointHandle(valueHandleFor<&Wall::to>(), wallFootAt(wall.to, wall, *state.scenery))};
    } else if (selection.handle.kind == Kind::Counter) {
        const auto [from, to] = endsOf(resolve<CountingLine>(record), *state.scenery);
        valueHandles = {pointHandle(valueHandleFor<&CountingLine::from>(), from),
                        pointHandle(valueHandleFor<&CountingLine::to>(), to)};
    } else if (selection.handle.kind == Kind::Lamp) {
        valueHandles = lampHandles(resolve<Lamp>(record, state.random[originalIdOf(record)]));
    } else if (selection.handle.kind == Kind::Camera) {
        for (const auto& [property, path, place] : cameraPointsOf(resolve<FilmCamera>(record))) {
            valueHandles.push_back(pointHandle({property, path}, place));
        }
    } else if (selection.handle.kind == Kind::Area) {
        valueHandles = areaHandles(resolve<CostArea>(record));
    } else if (selection.handle.kind == Kind::Link) {
        valueHandles = linkHandles(resolve<OffMeshLink>(record));
    } else if (selection.handle.kind == Kind::Prop) {
        const auto prop = resolve<Prop>(record, state.random[originalIdOf(record)]);
        if (prop.shape != Shape::Part) {
            RadialHandles(valueHandles, prop.position, radians(prop.heading))
                .addHeading(valueHandleFor<&Prop::heading>(), boundsOf(document, selection).radius);
        }
    } else if (selection.handle.kind == Kind::Population && selection.member == 0) {
        valueHandles =
            populationHandles(resolveWithoutTweaks(record, state.random[originalIdOf(record)]));
    } else if (selection.handle.kind == Kind::Walkway) {
        valueHandles = walkwayHandles(resolve<Walkway>(record));
    } else if (const auto patch = streetPatchOf(document.world(), selection.handle)) {
        valueHandles = patchHandles(*patch, selection.handle.kind == Kind::Activity
                                                ? std::optional(resolve<Activity>(record))
                                                : std::nullopt);
    }
    return valueHandles;
}

std::optional<ValueHandle> valueHandleAt(std::span<const ValueHandle> valueHandles,
                                         const Camera& camera, Vec2 pixel) {
    float nearest = 8;
    std::optional<ValueHandle> found;
    for (const ValueHandle& valueHandle : valueHandles) {
        if (const auto shown = camera.pixelOf(valueHandle.position);
            shown && glm::distance(*shown, pixel) < nearest) {
            nearest = glm::distance(*shown, pixel);
            found = valueHandle;
        }
    }
    return found;
}

ValueHandleDrag::ValueHandleDrag(Document& document, ValueHandle valueHandle, const Snap& snap,
                                 const Ray& pressed)
    : Drag(document), valueHandle_(std::move(valueHandle)), selection_(document.selection()),
      snap_(snap) {
    if (valueHandle_.onFloor) {
        floorTracker_ = FloorTracker::start(supportingScenery(document), pressed,
                                            valueHandle_.position, valueHandle_.position);
    }
}

void ValueHandleDrag::update(const Ray& ray) {
    const World& world = document().world();
    if (const auto point = floorTracker_ ? floorTracker_->footAt(ray)
                                         : raycastLevelPlane(valueHandle_.position.y, ray);
        point && world.find(selection_.handle) != nullptr) {
        const Vec3 place =
            valueHandle_.property->type == Type::Number ? *point : snap_.point(*point);
        commit(
            setValue(world, {&selection_, 1}, valueHandle_.path, valueHandle_.valueAt(place),
                     say("Change the {} of {}", midSentence(valueHandle_.property->label), "{}")));
    }
}

} // namespace populace
