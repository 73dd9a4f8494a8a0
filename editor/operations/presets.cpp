#include "operations/presets.h"

#include "core/language.h"
#include "operations/authoring.h"
#include "schema/describe.h"
#include "storage/world_text.h"
#include "world/operations.h"

namespace populace {
namespace {

const std::string adult = "body: {radius: {min: 0.2, max: 0.25}, height: {min: 1.55, max: 1.88}}, ";
const std::string strolling = "motion: {max_speed: {min: 1.1, max: 1.6}}, ";
const std::string alone = "flock: {calm: 0, attracted: 0, scared: 0}, ";
const std::string waiting = adult + alone + "routine: {kind: stand}, ";
const std::string sociable = alone + "social: {adapts: true}, adaptation: {bump: 0.6}";

} // namespace

const std::vector<Preset>& presets() {
    // clang-format off
    static const std::vector<Preset> all = {
        {"townsfolk", "townsfolk", say("Townsfolk"),
         say("Twenty people who stroll about, and remember how you treat them."), 20,
         adult + strolling + alone + "routine: {pace: {min: 0.55, max: 0.85}, pause: 5}, "
         "social: {adapts: true}"},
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
         say("A busker, who dances once three observers are watching."), 1,
         waiting + "role: {kind: crowd_pleaser, agents_count: true}, animation: {dance: jig}, "
         "looks: {mood: happy}"},
        {"lazy-performers", "lazy-performer", say("Lazy performer"),
         say("Slips away, and dances only when cornered."), 1,
         waiting + strolling + "role: {kind: lazy_performer}"},
        {"statues", "statue", say("Statue"),
         say("Stands perfectly still, except for short bursts."), 1,
         waiting + "role: {kind: statue, rest: {min: 8, max: 20}}"},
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
         "feelings: [{toward: avatars, value: dislike}, {toward: dogs, value: hate}]", "dogs"},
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
         adult + "motion: {max_speed: {min: 1.3, max: 1.6}}, routine: {pace: 0.8}, " + sociable, "dogs"},
        {"audience", "audience", say("Audience"),
         say("Fills the seats that you drag over, or else stands in rows."), 0,
         waiting + strolling + "looks: {mood: happy}"},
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
    const auto project = parseWorld(
        "populace: 1\nspecies: [{id: " + preset.id + ", " + preset.traits + "}]", catalogue);
    return project ? *project->world.all(Kind::Species).begin()->second
                   : Record{{{idKey, preset.id}}};
}

Record variedSpecies(const std::string& id, const Catalogue& catalogue) {
    return speciesOf({.id = id, .traits = adult + strolling}, catalogue);
}

void addPresetSpecies(Transaction& adding, const Document& document, const std::string& id) {
    for (const std::vector<Preset>* list : {&presets(), &passerByPresets()}) {
        const auto preset = std::ranges::find(*list, id, &Preset::id);
        if (preset != list->end() && document.world().find(Kind::Species, id) == nullptr) {
            adding.edits.push_back(
                makeEdit(document.world().unusedHandle(
                             Kind::Species, static_cast<std::uint32_t>(adding.edits.size())),
                         speciesOf(*preset, document.plugins().catalogue())));
        }
        if (preset != list->end() && !preset->needs.empty()) {
            addPresetSpecies(adding, document, preset->needs);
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
    Transaction adding = addEntity(world, kind, std::move(record));
    addPresetSpecies(adding, document, preset.id);
    addAndSelect(document, adding);
}

} // namespace populace
