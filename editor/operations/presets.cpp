#include "operations/presets.h"

#include "core/language.h"
#include "operations/authoring.h"
#include "operations/crowd_traits.h"
#include "schema/describe.h"
#include "schema/lookup.h"
#include "storage/world_text.h"
#include "world/groups.h"
#include "world/operations.h"

namespace populace {
namespace {

const std::string adult = "body: {radius: {min: 0.2, max: 0.25}, height: {min: 1.55, max: 1.88}}, ";
const std::string strolling = "motion: {max_speed: {min: 1.1, max: 1.6}}, ";
const std::string alone = "flock: {calm: 0, attracted: 0, scared: 0}, ";
const std::string waiting = adult + alone + "routine: {kind: stand}, ";
const std::string sociable = alone + "social: {adapts: true}, adaptation: {bump: 0.5}";

const std::string seeingFish = "vision: {distance: 7}, eyes: {kind: retinas}, ";

/// A swimmer that is placed on dry ground gets a tank.
void addTankIfDry(Transaction& adding, const World& world, const Vec3& point) {
    for (const auto& [handle, record] : world.all(Kind::Prop)) {
        const auto prop = resolve<Prop>(*record);
        const Vec2 offset =
            glm::abs(fromBody(onGround(point - prop.position), direction(-radians(prop.heading))));
        if (prop.shape == Shape::Water && offset.x < prop.size.x / 2 &&
            offset.y < prop.size.z / 2) {
            return;
        }
    }
    Record tank = newRecord(world, Kind::Prop, "tank", point, 0);
    tank.set(keyOf<&Prop::shape>(), choiceKey<&Prop::shape>(Shape::Water));
    tank.set(keyOf<&Prop::size>(), glm::dvec3(8, 2.2, 5));
    adding.edits.push_back(makeEdit(world.unusedHandle(Kind::Prop), std::move(tank)));
}

} // namespace

const std::vector<Preset>& presets() {
    // clang-format off
    static const std::vector<Preset> all = {
        {"townsfolk", "townsfolk", say("Townsfolk"),
         say("Twenty people who stroll about, many with friends, and gossip about how you treat them."), 20,
         adult + strolling + "routine: {pace: {min: 0.55, max: 0.85}, pause: 5}, " + sociable},
        {"shy-admirers", "shy-admirer", say("Shy admirer"),
         say("Follows you at a distance, and backs off if you approach."), 1,
         waiting + strolling + "feelings: [{toward: avatars, value: love}], "
         "social: {magnetism: {min: 0.05, max: 0.2}}, looks: {mood: shy}"},
        {"harassers", "harasser", say("Harasser"), say("Clings to you, and gets in your way."), 1,
         adult + alone + "motion: {max_speed: {min: 1.9, max: 2.3}, max_acceleration: 4}, "
         "feelings: [{toward: avatars, value: love}], social: {magnetism: {min: 0.9, max: 1}}, "
         "looks: {mood: happy}"},
        {"loners", "loner", say("Loner"), say("Flees when you look at it."), 1,
         adult + alone + "motion: {max_speed: {min: 2.4, max: 3}, max_acceleration: 4}, "
         "routine: {pace: 0.35}, feelings: [{toward: avatars, value: dislike}], "
         "looks: {mood: sad}"},
        {"crowd-pleasers", "crowd-pleaser", say("Crowd pleaser"),
         say("Dances once three observers are watching."), 1,
         waiting + "role: {kind: crowd_pleaser, agents_count: true}, animation: {dance: jig}, "
         "looks: {mood: happy}"},
        {"lazy-performers", "lazy-performer", say("Lazy performer"),
         say("Slips away, and dances only when cornered."), 1,
         waiting + strolling + "role: {kind: lazy_performer}"},
        {"statues", "statue", say("Statue"),
         say("Stands perfectly still, except for short bursts."), 1,
         waiting + "role: {kind: statue, rest: {min: 8, max: 20}}"},
        {"tetras", "fish-school", say("School of fish"),
         say("Twenty fish that swim by muscle, see with retinas, and flee from pike."), 20,
         seeingFish + "body: {travel: swim, radius: {min: 0.11, max: 0.13}, lowest: 0.15, highest: 1.8, "
         "colour: \"#f5821e\"}, motion: {max_speed: 0.7}, routine: {pace: 0.55}, "
         "drives: {kind: fish, fears: [pike], hunger: {min: 0.3, max: 0.7}, wariness: 1.6, schools: true}, "
         "motor: {kind: muscles, "
         "swim: {frequency: 4, amplitudes: [0.4, 1, 0.85], lags: [75, 29], speed: 1.68}, "
         "turn: {bends: [0.8, 0.84, 1], gain: 2.43, damping: 0.08, stroke: 1}}", {"pike"}},
        {"pike", "hunter", say("Pike"), say("Hunts the school of fish by sight, once it is hungry."), 1,
         seeingFish + "body: {travel: swim, radius: 0.32, lowest: 0.15, highest: 1.5, "
         "colour: \"#2c3550\"}, motion: {max_speed: 1.3}, routine: {pace: 0.4}, "
         "drives: {kind: fish, eats: [tetras], takes_food: false}, "
         "motor: {kind: muscles, width: 0.14, depth: 0.2, "
         "swim: {frequency: 4, amplitudes: [0.49, 0.92, 0.84], lags: [86, 27], speed: 1.81}, "
         "turn: {bends: [0.78, 0.91, 0.99], gain: 2.57, damping: 0, stroke: 0.99}}", {"tetras"}},
        {"dogs", "dog", say("Dog"), say("Approaches while you look at it."), 1,
         alone + "body: {height: {min: 0.55, max: 0.8}}, looks: {form: quadruped}, "
         "genes: {hair: {min: 0, max: 0.49}}, motion: {max_speed: {min: 1.8, max: 2.4}}, "
         "routine: {pace: 0.5}, feelings: [{toward: avatars, value: like}]"},
        {"pigeons", "pigeon-flock", say("Pigeon flock"),
         say("Twenty-five birds that circle and land, and are put up by a look or a dog."), 25,
         "body: {travel: fly, radius: {min: 0.14, max: 0.18}, lowest: 3, highest: 8}, "
         "genes: {hair: 0, top_colour: {min: 0, max: 0.37}}, flock: {calm: 0.75}, "
         "motion: {max_speed: {min: 4, max: 4.6}, max_acceleration: 7}, "
         "vision: {distance: 5, half_angle: 160}, routine: {lands_for: 30, flies_for: 8}, "
         "feelings: [{toward: avatars, value: dislike}, {toward: dogs, value: hate}]", {"dogs"}},
        {"chasing-dogs", "chasing-dog", say("Chasing dog"),
         say("Strolls about, and runs at any pigeons that it sees."), 1,
         "extends: dogs, body: {height: {min: 0.55, max: 0.8}}, looks: {form: quadruped}, "
         "genes: {hair: {min: 0, max: 0.49}}, vision: {distance: 7}, "
         "motion: {max_speed: 4}, routine: {pace: 0.3, range: 6}, "
         "feelings: [{toward: pigeons, value: love}]",
         {"dogs", "pigeons"}},
    };
    // clang-format on
    return all;
}

const std::vector<Preset>& passerByPresets() {
    // clang-format off
    static const std::vector<Preset> all = {
        {"commuters", "commuters", say("Commuters"),
         say("A brisk stream of people, mostly alone, from one click to another."), 0,
         adult + "motion: {max_speed: {min: 1.3, max: 1.7}}, " + sociable},
        {"shoppers", "shoppers", say("Shoppers"),
         say("A walkway of people who stroll both ways, many with company."), 0,
         adult + "motion: {max_speed: {min: 1.3, max: 1.6}}, routine: {pace: {min: 0.65, max: 0.85}}, " + sociable},
        {"families", "families", say("Families"),
         say("A walkway of parents with children, couples, and dogs with their owners."), 0,
         adult + "motion: {max_speed: {min: 1.3, max: 1.6}}, routine: {pace: 0.8}, " + sociable, {"dogs"}},
        {"audience", "audience", say("Audience"),
         say("Fills the seats that you drag over, or else stands in rows."), 0,
         waiting + strolling + "looks: {mood: happy}"},
        {.id = performersSpecies, .traits = waiting + strolling + "looks: {mood: happy}"},
    };
    // clang-format on
    return all;
}

std::vector<std::string> placeableSpecies(const World& world) {
    std::vector<std::string> ids;
    for (const auto& [handle, species] : world.all(Kind::Species)) {
        ids.push_back(species->text(idKey));
    }
    for (const Preset& preset : presets()) {
        if (world.find(Kind::Species, preset.id) == nullptr) {
            ids.push_back(preset.id);
        }
    }
    return ids;
}

Record speciesOf(const Preset& preset, const Catalogue& catalogue) {
    std::string needed;
    for (const std::string& id : preset.needs) {
        needed += ", {id: " + id + "}";
    }
    const auto project = parseWorld("populace: 1\nspecies: [{id: " + preset.id + ", " +
                                        preset.traits + "}" + needed + "]",
                                    catalogue);
    return project ? *project->world.all(Kind::Species).begin()->second
                   : Record{{{idKey, preset.id}}};
}

Record variedSpecies(const std::string& id, const Catalogue& catalogue) {
    return speciesOf({.id = id, .traits = adult + strolling}, catalogue);
}

void addPresetSpecies(Transaction& adding, const Document& document, const std::string& id) {
    // Two presets may need each other.
    if (std::ranges::any_of(adding.edits, [&](const Edit& edit) {
            return edit.handle.kind == Kind::Species && edit.record &&
                   edit.record->text(idKey) == id;
        })) {
        return;
    }
    for (const std::vector<Preset>* list : {&presets(), &passerByPresets()}) {
        const auto preset = std::ranges::find(*list, id, &Preset::id);
        if (preset == list->end()) {
            continue;
        }
        if (document.world().find(Kind::Species, id) == nullptr) {
            adding.edits.push_back(
                makeEdit(document.world().unusedHandle(
                             Kind::Species, static_cast<std::uint32_t>(adding.edits.size())),
                         withTraitsOfCrowd(speciesOf(*preset, document.plugins().catalogue()),
                                           document.world())));
        }
        for (const std::string& needed : preset->needs) {
            if (document.world().find(Kind::Species, needed) == nullptr) {
                addPresetSpecies(adding, document, needed);
            }
        }
    }
}

void place(Document& document, const Preset& preset, const Vec3& point, float heading) {
    const World& world = document.world();
    const Kind kind = preset.count > 1 ? Kind::Population : Kind::Agent;
    Record record = newRecord(world, kind, preset.idPrefix, point, heading);
    record.set(keyOf<&Agent::species>(), preset.id);
    if (kind == Kind::Population) {
        record.set(keyOf<&Population::count>(), static_cast<double>(preset.count));
    }
    const auto traits = resolve<Species>(speciesOf(preset, document.plugins().catalogue()));
    if (kind == Kind::Population && traits.social.adapts) { // They need someone to tell.
        record.set(inGroupsKey, 0.75);
    }
    const bool swims = traits.body.travel == Locomotion::Swim;
    if (kind == Kind::Population && swims) {
        record.set(keyOf<&Population::size>(), glm::dvec2(3, 3));
    }
    Transaction adding = addEntity(world, kind, std::move(record));
    addPresetSpecies(adding, document, preset.id);
    if (swims) {
        addTankIfDry(adding, world, point);
    }
    addAndSelect(document, adding);
}

} // namespace populace
