#include "operations/street_operations.h"

#include "core/language.h"
#include "document/edit_target.h"
#include "document/folder_edits.h"
#include "operations/activity_layout.h"
#include "operations/authoring.h"
#include "operations/gait_assignment.h"
#include "operations/presets.h"
#include "schema/lookup.h"
#include "sim/state.h"
#include "sim/street/activity_setup.h"
#include "world/folders.h"
#include "world/inheritance.h"
#include "world/operations.h"

#include <set>

namespace populace {
namespace {

/// Of the people who pass, the fraction who take up a new activity.
constexpr double usualChance = 0.2;
/// With fewer, each is served before the next comes, and no line forms.
constexpr double queueChance = 0.45;

Record optionFor(const std::string& activity, double chance = usualChance) {
    return {{{keyOf<&ActivityOption::activity>(), activity},
             {keyOf<&ActivityOption::chance>(), chance}}};
}

/// Builds one transaction that adds several entities.
class StreetAddition {
public:
    /// What it adds goes in `folder`, if that is not empty.
    explicit StreetAddition(Document& document, std::string folder = {})
        : document_(document), world_(document.world()), folder_(std::move(folder)) {}

    Record record(Kind kind, const std::string& stem, const Vec3& point, float heading) {
        Record made = newRecord(ids_.next(kind, stem), kind, point, 0);
        made.set(keyOf<&Agent::heading>(), headingValue(heading));
        if (!folder_.empty()) {
            made.set(folderKey, folder_);
        }
        return made;
    }

    /// Returns its id.
    std::string add(Kind kind, Record record) {
        std::string id = record.text(idKey);
        adding_.name = adding_.edits.empty() ? say("Add {}", id) : adding_.name;
        adding_.edits.push_back(
            makeEdit(world_.unusedHandle(kind, static_cast<std::uint32_t>(adding_.edits.size())),
                     std::move(record)));
        return id;
    }

    void change(Handle handle, Record record) {
        adding_.name = adding_.edits.empty() ? say("Change {}", record.text(idKey)) : adding_.name;
        adding_.edits.push_back(makeEdit(handle, std::move(record)));
    }

    /// A preset's species that is new to the world lists the world's activities, if it `joinsIn`.
    void needSpecies(const std::string& id, bool joinsIn) {
        const std::size_t index = adding_.edits.size();
        addPresetSpecies(adding_, document_, id);
        if (joinsIn && index < adding_.edits.size() &&
            adding_.edits[index].record->text(idKey) == id) {
            Record species = *adding_.edits[index].record;
            for (const auto& [handle, activity] : world_.all(Kind::Activity)) {
                setAt(species, PropertyPath{activitiesKey(), SIZE_MAX},
                      optionFor(activity->text(idKey)));
            }
            adding_.edits[index] = makeEdit(adding_.edits[index].handle, std::move(species));
        }
    }

    /// Adds options to each species whose people walk about.
    void offer(const List& options) {
        for (const Handle handle : walkingSpecies()) {
            EditTarget species = editTargetOf(world_, {handle});
            const Value* listed =
                species.effective(rowOf<&Traits::activities, Species>(), {activitiesKey()});
            List all = listed != nullptr ? std::get<List>(*listed) : List();
            all.insert(all.end(), options.begin(), options.end());
            species.set({activitiesKey()}, all);
            adding_.edits.push_back({handle, species.record()});
        }
    }

    const Transaction& transaction() const { return adding_; }

    void commit() {
        addAndSelect(document_, adding_);
        if (!folder_.empty()) {
            document_.setSelections(contentsOfFolder(world_, folder_));
        }
    }

    std::set<Handle> walkingSpecies() const {
        const std::vector<std::string> people = humanoidSpeciesOf(world_);
        std::set<Handle> found;
        for (const Kind kind : {Kind::Source, Kind::Walkway, Kind::Population}) {
            for (const auto& [handle, crowd] : world_.all(kind)) {
                const std::string& id = crowd->text(keyOf<&Agent::species>());
                const auto traits = resolve<Species>(inheritedValues(world_, id));
                if (traits.body.travel == Locomotion::Walk && std::ranges::count(people, id) > 0 &&
                    (isStream(kind) || traits.routine.kind == RoutineKind::Wander)) {
                    found.insert(world_.handleOf(id).value());
                }
            }
        }
        return found;
    }

private:
    static const std::string& activitiesKey() { return keyOf<&Traits::activities, Species>(); }

    Document& document_;
    const World& world_;
    IdMaker ids_{world_, unseededRandom()};
    std::string folder_;
    Transaction adding_;
};

template <class Patch>
std::optional<Handle> patchAt(const World& world, Kind kind, const Vec3& point) {
    for (const auto& [handle, record] : world.all(kind)) {
        if (const auto patch = resolve<Patch>(*record);
            patch.contains(onGround(point), 0.3F) && std::abs(patch.position.y - point.y) < 1.5F) {
            return handle;
        }
    }
    return std::nullopt;
}

/// The share of companions, and their kinds, that suit a preset.
void setPeople(Record& stream, const std::string& species) {
    if (!species.empty()) {
        stream.set(keyOf<&Agent::species>(), species);
    }
    stream.set(inGroupsKey, species == "families" ? 0.9 : species == "commuters" ? 0.3 : 0.55);
    if (species == "families") {
        stream.set(groupsKey, Record{{{keyOf<&GroupMix::couples>(), 2.0},
                                      {keyOf<&GroupMix::friends>(), 0.0},
                                      {keyOf<&GroupMix::families>(), 6.0},
                                      {keyOf<&GroupMix::dogWalkers>(), 2.0},
                                      {keyOf<&GroupMix::dogs>(), std::string("dogs")}}});
    }
}

/// Empty if there is none.
std::string performerIn(const State& state, const FloorPatch& patch) {
    for (Inhabitant agent = 0; agent < state.residents(); ++agent) {
        const bool performs = state.routines[agent].kind == RoutineKind::Perform ||
                              std::ranges::any_of(state.roleGroups, [&](const RoleGroup& group) {
                                  return std::ranges::binary_search(group.agents, agent);
                              });
        if (performs && patch.contains(onGround(state.kinematics[agent].position), 1)) {
            return state.roster[agent].id;
        }
    }
    return {};
}

Record activityRecord(StreetAddition& addition, ActivityType kind, const FloorPatch& patch) {
    constexpr std::array<Range, 5> usualSeconds{{{7, 13}, {30, 70}, {25, 60}, {25, 55}, {10, 20}}};
    const std::string& name = choiceKey<&Activity::kind>(kind);
    Record activity = addition.record(Kind::Activity, name, patch.position, radians(patch.heading));
    activity.set(keyOf<&Activity::kind>(), name);
    activity.set("seconds", usualSeconds.at(static_cast<std::size_t>(kind)));
    if (kind != ActivityType::Queue && kind != ActivityType::Custom) {
        activity.set(keyOf<&Population::size>(), pointValue(atHeight(patch.size, 0), true));
    }
    return activity;
}

std::size_t countSeatsIn(const Document& document, const FloorPatch& patch) {
    return static_cast<std::size_t>(
        std::ranges::count_if(seatsOf(document.layout().state(), document.world()),
                              [&](const Spot& seat) { return seat.isSeatIn(patch); }));
}

void addProp(StreetAddition& addition, const std::string& stem, Shape shape, const Vec3& point,
             float heading, const Record& more = {}) {
    Record prop = addition.record(Kind::Prop, stem, point, heading);
    prop.set(keyOf<&Prop::shape>(), choiceKey<&Prop::shape>(shape));
    prop.fields.insert(prop.fields.end(), more.fields.begin(), more.fields.end());
    addition.add(Kind::Prop, std::move(prop));
}

void addQueue(Document& document, const FloorPatch& counter) {
    const QueueLayout layout = layOutQueue(document.layout().state(), counter);
    StreetAddition addition(document);
    Record queue = activityRecord(addition, ActivityType::Queue, layout.counter);
    if (layout.line) {
        queue.set(keyOf<&Activity::line>(), List{pointValue(atHeight(*layout.line, 0), true)});
    }
    const std::string id = addition.add(Kind::Activity, std::move(queue));
    if (layout.stall) {
        addProp(addition, "stall", Shape::Stall, *layout.stall,
                radians(layout.counter.heading) + pi);
    }
    addition.offer({optionFor(id, queueChance)});
    addition.commit();
}

/// The one that the others will be companions of. A population's member cannot follow, so it leads.
std::optional<Selection> leaderAmong(const Selections& selections) {
    const auto isMember = [](const Selection& one) { return one.member != 0; };
    const bool fits = selections.size() > 1 && selections.size() <= maxGroupSize &&
                      std::ranges::count_if(selections, isMember) <= 1 &&
                      std::ranges::all_of(selections, [](const Selection& one) {
                          return one.isInhabitant() && !one.isNewcomer();
                      });
    const auto member = std::ranges::find_if(selections, isMember);
    return !fits ? std::nullopt
                 : std::optional(member != selections.end() ? *member : selections.front());
}

} // namespace

std::optional<FloorPatch> streetPatchOf(const World& world, Handle handle) {
    const Record& record = *world.find(handle);
    switch (handle.kind) {
    case Kind::Source:
        return resolve<CrowdSource>(record);
    case Kind::Sink:
        return resolve<CrowdSink>(record);
    case Kind::Activity:
        return resolve<Activity>(record);
    case Kind::Walkway: {
        const auto walkway = resolve<Walkway>(record);
        return FloorPatch{walkway.position, walkway.heading, Vec2(walkway.width)};
    }
    default:
        return std::nullopt;
    }
}

void addStream(Document& document, const std::string& species, const Vec3& from, const Vec3& to) {
    const World& world = document.world();
    const float heading = headingOf(onGround(to - from));
    const Value size = glm::dvec2(6, 2);
    StreetAddition addition(document);
    const std::optional<Handle> knownSource = patchAt<CrowdSource>(world, Kind::Source, from);
    const std::optional<Handle> knownSink = patchAt<CrowdSink>(world, Kind::Sink, to);
    Record sink =
        knownSink ? *world.find(*knownSink) : addition.record(Kind::Sink, "sink", to, heading);
    Record source =
        knownSource
            ? *world.find(*knownSource)
            : addition.record(Kind::Source, species.empty() ? "source" : species, from, heading);
    setAt(source, PropertyPath{keyOf<&CrowdSource::to>(), SIZE_MAX}, sink.text(idKey));
    if (knownSource) {
        addition.change(*knownSource, std::move(source));
    } else {
        source.set(keyOf<&Population::size>(), size);
        source.set(keyOf<&CrowdSource::filled>(), true);
        setPeople(source, species);
        addition.add(Kind::Source, std::move(source));
        addition.needSpecies(species, true);
    }
    if (!knownSink) {
        sink.set(keyOf<&Population::size>(), size);
        addition.add(Kind::Sink, std::move(sink));
    }
    addition.commit();
}

void addWalkway(Document& document, const std::string& species, const Vec3& from, const Vec3& to) {
    StreetAddition addition(document);
    Record walkway =
        newRecord(document.world(), Kind::Walkway, species.empty() ? "walkway" : species, from, 0);
    walkway.set(keyOf<&Walkway::points>(), List{glm::dvec3(0), pointValue(to - from, false)});
    setPeople(walkway, species);
    addition.add(Kind::Walkway, std::move(walkway));
    addition.needSpecies(species, true);
    addition.commit();
}

void addActivity(Document& document, ActivityType kind, FloorPatch patch) {
    if (kind == ActivityType::Queue) {
        addQueue(document, patch);
        return;
    }
    const State& state = document.layout().state();
    const bool needsBenches = kind == ActivityType::Sit && countSeatsIn(document, patch) == 0;
    if (needsBenches && hasItsBackToPassersBy(state.street, patch)) {
        patch.heading = std::fmod(patch.heading + 180, 360.F);
    }
    StreetAddition addition(document,
                            needsBenches ? freeFolderName(document.world(), say("Benches")) : "");
    Record activity = activityRecord(addition, kind, patch);
    if (const std::string performer = kind == ActivityType::Watch ? performerIn(state, patch) : "";
        !performer.empty()) {
        activity.set(keyOf<&Activity::performer>(), performer);
    }
    const std::string id = addition.add(Kind::Activity, std::move(activity));
    if (needsBenches) {
        for (const Vec3& place : benchPlacesIn(*state.scenery, patch)) {
            addProp(addition, "bench", Shape::Bench, place, radians(patch.heading));
        }
    }
    addition.offer({optionFor(id)});
    addition.commit();
}

void addAudience(Document& document, const FloorPatch& patch) {
    constexpr float areaForEach = 1.1F;
    const std::size_t seats = countSeatsIn(document, patch);
    StreetAddition addition(document);
    Record audience =
        addition.record(Kind::Population, "audience", patch.position, radians(patch.heading));
    audience.set(keyOf<&Population::species>(), std::string("audience"));
    audience.set(keyOf<&Population::size>(), pointValue(atHeight(patch.size, 0), true));
    audience.set(keyOf<&Population::formation>(),
                 choiceKey<&Population::formation>(seats > 0 ? Formation::Seats : Formation::Rows));
    const Vec2 grid = glm::max(glm::floor(patch.size / std::sqrt(areaForEach)), 1.F);
    audience.set(keyOf<&Population::count>(),
                 seats > 0 ? static_cast<double>(seats) : double{grid.x * grid.y});
    addition.add(Kind::Population, std::move(audience));
    addition.needSpecies("audience", false);
    addition.commit();
}

void addCafe(Document& document, const Vec3& point, float heading) {
    const float facing = std::round(heading / (pi / 2)) * (pi / 2);
    const FloorPatch axes{point, degrees(facing)};
    const auto at = [&](Vec2 own) { return atHeight(axes.toWorld(own), point.y); };
    StreetAddition addition(document, freeFolderName(document.world(), say("Café")));
    const auto furniture = [](const glm::dvec3& size, const char* colour, PropUse use) {
        return Record{{{keyOf<&Prop::size>(), size},
                       {keyOf<&Prop::colour>(), std::string(colour)},
                       {keyOf<&Prop::walkable>(), false},
                       {keyOf<&Prop::use>(), choiceKey<&Prop::use>(use)}}};
    };
    const std::string seats =
        addition.add(Kind::Activity, activityRecord(addition, ActivityType::Sit,
                                                    {at({0, 1}), axes.heading, {13, 8}}));
    const std::string counter = addition.add(
        Kind::Activity, activityRecord(addition, ActivityType::Queue,
                                       {at({0, servedFromStall - 4}), axes.heading + 180}));
    addProp(addition, "stall", Shape::Stall, at({0, -4}), facing);
    for (const Vec2 table : {Vec2(-4, -1), Vec2(4, -1), Vec2(-4, 3), Vec2(4, 3)}) {
        addProp(addition, "table", Shape::Cylinder, at(table), facing,
                furniture({0.7, 0.72, 0.7}, "#f2ead8", PropUse::Scenery));
        for (const float side : {1.F, -1.F}) {
            addProp(addition, "stool", Shape::Box, at(table + Vec2(1.3F * side, 0)),
                    facing - side * pi / 2,
                    furniture({0.42, 0.46, 0.42}, "#a8553a", PropUse::Seat));
        }
    }
    addition.offer({optionFor(counter, queueChance), optionFor(seats)});
    addition.commit();
}

void addBusker(Document& document, const Vec3& point, float heading) {
    constexpr double chance = 0.8; // A show needs a crowd, even beside a quiet pavement.
    StreetAddition addition(document, freeFolderName(document.world(), say("Busker")));
    Record busker = addition.record(Kind::Agent, "busker", point, heading);
    busker.set(keyOf<&Agent::species>(), std::string(performersSpecies));
    setAt(busker, PropertyPath{keyOf<&Traits::routine, Agent>(), keyOf<&Routine::kind>()},
          choiceKey<&Routine::kind>(RoutineKind::Perform));
    setAt(busker, PropertyPath{keyOf<&Traits::animation, Agent>(), keyOf<&Animation::dance>()},
          choiceKey<&Animation::dance>(Dance::Jig));
    Record watch =
        activityRecord(addition, ActivityType::Watch, {point, degrees(heading), Vec2(9)});
    watch.set(keyOf<&Activity::performer>(), addition.add(Kind::Agent, std::move(busker)));
    addition.offer({optionFor(addition.add(Kind::Activity, std::move(watch)), chance)});
    addition.needSpecies(performersSpecies, false);
    addition.commit();
}

void addDestination(Document& document, const Vec3& point) {
    constexpr std::size_t mostSlots = 8;
    constexpr double chance = 0.08; // Any more would fill the stairs of a house.
    const Scenery& scenery = *document.layout().state().scenery;
    const BodyCylinder body{point, Body().radius, Body().height};
    List slots;
    for (int place = 0; place < 18 && slots.size() < mostSlots; ++place) {
        const int inRing = place < 6 ? 6 : 12;
        const float bearing = 2 * pi * static_cast<float>(place) / static_cast<float>(inRing);
        const Vec3 offset = atHeight(direction(bearing), 0) * (0.15F * static_cast<float>(inRing));
        if (scenery.isFree(body.at(point + offset)) &&
            scenery.pathIsClear(body, onGround(point + offset))) {
            slots.emplace_back(
                Record{{{keyOf<&ActivitySlot::position>(), pointValue(offset, true)},
                        {keyOf<&ActivitySlot::heading>(), headingValue(bearing + pi)}}});
        }
    }
    StreetAddition addition(document);
    Record activity = addition.record(Kind::Activity, "destination", point, 0);
    activity.set(keyOf<&Activity::kind>(), choiceKey<&Activity::kind>(ActivityType::Custom));
    activity.set("seconds", Range{15, 40});
    if (!slots.empty()) {
        activity.set(keyOf<&Activity::slots>(), slots);
    }
    addition.offer({optionFor(addition.add(Kind::Activity, std::move(activity)), chance)});
    addition.commit();
}

Transaction offerActivities(Document& document, const Selections& selections) {
    List options;
    for (const Selection& one : selections) {
        if (one.handle.kind == Kind::Activity) {
            options.emplace_back(optionFor(idOf(document.world(), one)));
        }
    }
    StreetAddition addition(document);
    if (!options.empty()) {
        addition.offer(options);
    }
    return addition.transaction();
}

bool canMakeCompanions(const Document& document) {
    return leaderAmong(document.selections()).has_value();
}

void makeCompanions(Document& document) {
    const World& world = document.world();
    const Selection leader = leaderAmong(document.selections()).value();
    Selections followers = document.selections();
    std::erase(followers, leader);
    document.commit(setValue(world, followers, {keyOf<&Agent::companionOf>()}, idOf(world, leader),
                             say("Make companions of {}")));
}

} // namespace populace
