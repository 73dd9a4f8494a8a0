#include "world/style.h"

#include "schema/describe.h"

namespace populace {
namespace {

template <auto Member>
Property slot(const char* key, const char* label, const std::string& use) {
    return row<Member>({.key = key,
                        .label = label,
                        .help = "A humanoid's clip " + use + ". With none, the stock motion.",
                        .refersTo = {"clips"}});
}

template <auto Member>
Property sound(const char* key, const char* label, const std::string& use) {
    return row<Member>({.key = key,
                        .label = label,
                        .help = use + ". With none, the stock sound.",
                        .refersTo = {"sounds"}});
}

} // namespace

// clang-format off

const Schema& Looks::schema() {
    static const Schema rows = {
        row<&Looks::form>({.key = "form", .label = "Form",
            .help = "Its stock body. With none, a walker is a humanoid, a flier a bird and a "
                    "swimmer a fish.",
            .names = {{"humanoid", "Humanoid"}, {"quadruped", "Quadruped"}, {"bird", "Bird"},
                      {"fish", "Fish"}}}),
        row<&Looks::character>({.key = "character", .label = "Character",
            .help = "An imported body in place of the stock one. Of the genes, only height "
                    "changes it. A model has only its own motions.",
            .refersTo = {"characters", "models"}}),
        row<&Looks::mood>({.key = "mood", .label = "Resting face",
            .help = "Its expression while no feeling stirs it.", .names = moodNames()}),
    };
    return rows;
}

const Schema& Animation::schema() {
    static const Schema rows = {
        row<&Animation::dance>({.key = "dance", .label = "Stock dance",
            .help = "What it performs when its routine or role names no clip.",
            .names = {{"sway", "Sway"}, {"jig", "Jig"}}}),
        slot<&Animation::idle>("idle", "Idle", "for standing"),
        slot<&Animation::walk>("walk", "Walk", "for walking, played at the rate of its steps"),
        slot<&Animation::run>("run", "Run", "for running, played at the rate of its steps"),
        slot<&Animation::turn>("turn", "Turn", "for turning on the spot"),
        slot<&Animation::wave>("wave", "Wave", "for waving"),
        slot<&Animation::bow>("bow", "Bow", "for bowing"),
        slot<&Animation::clap>("clap", "Clap", "for clapping"),
        slot<&Animation::nod>("nod", "Nod", "for nodding"),
        slot<&Animation::point>("point", "Point", "for pointing"),
    };
    return rows;
}

const Schema& Sounds::schema() {
    static const Schema rows = {
        sound<&Sounds::footstep>("footstep", "Footstep", "Plays at each step, wing beat or stroke"),
        sound<&Sounds::voice>("voice", "Voice", "Plays when it speaks or cries out"),
        sound<&Sounds::music>("music", "Music", "Loops while it performs"),
    };
    return rows;
}

// clang-format on

} // namespace populace
