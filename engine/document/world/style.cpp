#include "world/style.h"

#include "core/language.h"
#include "schema/describe.h"

#include <utility>

namespace populace {
namespace {

template <auto Member>
Property clipRow(const char* key, const std::string& label, const std::string& use) {
    return row<Member>({.key = key,
                        .label = label,
                        .help = use + ' ' + say("The default is the stock motion."),
                        .refersTo = {"clips"}});
}

template <auto Member>
Property soundRow(const char* key, const std::string& label, const std::string& use) {
    return row<Member>({.key = key,
                        .label = label,
                        .help = use + ' ' + say("The default is the stock sound."),
                        .refersTo = {"sounds"}});
}

} // namespace

// clang-format off

const Schema& Looks::schema() {
    static const Schema rows = {
        row<&Looks::form>({.key = "form", .label = say("Body type"),
            .help = say("The stock body. By default a walker is a humanoid, a flier a bird and a "
                        "swimmer a fish."),
            .names = {{"humanoid", say("Humanoid")}, {"quadruped", say("Quadruped")},
                      {"bird", say("Bird")}, {"fish", say("Fish")}}}),
        row<&Looks::character>({.key = "character", .label = say("Character"),
            .help = say("An imported body in place of the stock one. Only the height gene affects "
                        "it. A model plays only its own animations."),
            .refersTo = {"characters", "models"}}),
        row<&Looks::mood>({.key = "mood", .label = say("Default expression"),
            .help = say("Its facial expression while no feeling is active."),
            .names = moodNames()}),
        row<&Looks::characters>({.key = "characters", .label = say("Characters"),
            .help = say("Each inhabitant draws one of these bodies, in place of the character.")}),
        row<&Looks::colours>({.key = "colours", .label = say("Colours"),
            .help = say("Palettes for its materials. Where two cover the same surface, the later "
                        "counts.")}),
        row<&Looks::parts>({.key = "parts", .label = say("Parts"),
            .help = say("Parts of its body that are hidden, or drawn by chance. By default all are "
                        "shown, but each hand holds only one thing.")}),
        row<&Looks::accessories>({.key = "accessories", .label = say("Accessories"),
            .help = say("Models that are attached to its joints.")}),
        row<&Looks::seed>({.key = "seed", .label = say("Seed"), .limits = {0, 4294967295.0},
            .help = say("A different seed draws its character, colours, parts and accessories "
                        "again.")}),
    };
    return rows;
}

const Schema& LocomotionSet::schema() {
    static const Schema rows = {
        row<&LocomotionSet::weight>({.key = "weight", .label = say("Share"), .limits = {0, 1000},
            .help = say("How often this set is drawn, against the others.")}),
        row<&LocomotionSet::takes>({.key = "takes", .label = say("Takes"),
            .help = say("The raw takes of one actor or style."), .refersTo = {"clips"}}),
    };
    return rows;
}

const Schema& Animation::schema() {
    static const Schema rows = {
        row<&Animation::dance>({.key = "dance", .label = say("Stock dance"),
            .help = say("What it performs when its routine or role names no clip."),
            .names = {{"sway", say("Sway")}, {"jig", say("Jig")}}}),
        row<&Animation::locomotion>({.key = "locomotion", .label = say("Locomotion"),
            .help = say("Any number of raw takes. A humanoid starts, turns and stops by the "
                        "frames that best match its movement."),
            .refersTo = {"clips"}}),
        row<&Animation::locomotionSets>({.key = "locomotion_sets", .label = say("Locomotion sets"),
            .help = say("Each member that has no locomotion draws one of these sets of takes.")}),
        clipRow<&Animation::idle>("idle", say("Idle"), say("A humanoid's clip for standing.")),
        clipRow<&Animation::walk>("walk", say("Walk"),
            say("A humanoid's one clip for walking, in place of its locomotion takes.")),
        clipRow<&Animation::run>("run", say("Run"),
            say("A humanoid's one clip for running, in place of its locomotion takes.")),
        clipRow<&Animation::turn>("turn", say("Turn"),
            say("A humanoid's clip for turning on the spot.")),
        clipRow<&Animation::wave>("wave", say("Wave"), say("A humanoid's clip for waving.")),
        clipRow<&Animation::bow>("bow", say("Bow"), say("A humanoid's clip for bowing.")),
        clipRow<&Animation::clap>("clap", say("Clap"), say("A humanoid's clip for clapping.")),
        clipRow<&Animation::nod>("nod", say("Nod"), say("A humanoid's clip for nodding.")),
        clipRow<&Animation::point>("point", say("Point"), say("A humanoid's clip for pointing.")),
    };
    return rows;
}

const Schema& Sounds::schema() {
    static const Schema rows = {
        soundRow<&Sounds::footstep>("footstep", say("Footstep"),
            say("Plays at each step, wing beat or stroke.")),
        soundRow<&Sounds::voice>("voice", say("Voice"), say("Plays when it speaks or cries out.")),
        soundRow<&Sounds::music>("music", say("Music"), say("Loops while it performs.")),
    };
    return rows;
}

// clang-format on

void drawLocomotionSet(Animation& animation, Random random) {
    std::vector<LocomotionSet> sets = std::exchange(animation.locomotionSets, {});
    float left = 0;
    for (const LocomotionSet& set : sets) {
        left += set.weight;
    }
    left *= random.unit();
    for (LocomotionSet& set : sets) {
        left -= set.weight;
        if (left < 0 && animation.locomotion.empty()) {
            animation.locomotion = std::move(set.takes);
            return;
        }
    }
}

} // namespace populace
