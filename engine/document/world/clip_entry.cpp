#include "world/clip_entry.h"

#include "core/language.h"
#include "schema/describe.h"

namespace populace {

// clang-format off
const Schema& ClipImportSettings::schema() {
    static const Schema rows = {
        row<&ClipImportSettings::up>({.key = "up", .label = say("Up axis"),
            .help = say("Of its file. With none, the one that the figure stands along."),
            .names = {{"x", "+X"}, {"y", "+Y"}, {"z", "+Z"}, {"-x", "−X"}, {"-y", "−Y"},
                      {"-z", "−Z"}}}),
        row<&ClipImportSettings::turn>({.key = "turn", .label = say("Facing"), .unit = "°",
            .limits = {-3600, 3600},
            .help = say("How far to the left of straight ahead it starts.")}),
        row<&ClipImportSettings::unit>({.key = "unit", .label = say("Its unit"), .unit = "m",
            .limits = {1e-5, 10},
            .help = say("With it, steps keep their true length. With none, they are scaled by the "
                        "legs.")}),
        row<&ClipImportSettings::frameRate>({.key = "frame_rate", .label = say("Frame rate"), .unit = "/s",
            .limits = {1, 2000}, .help = say("In place of the one that its file gives.")}),
        row<&ClipImportSettings::calibration>({.key = "first_frame", .label = say("First frame"),
            .help = say("With none, it is dropped if it looks like a calibration pose."),
            .names = {{"drop", say("Drop it")}, {"keep", say("Keep it")}}}),
    };
    return rows;
}

const Schema& ClipCut::schema() {
    static const Schema rows = {
        row<&ClipCut::from>({.key = "from", .label = say("From"), .unit = "s", .limits = {0, 3600},
            .help = say("What comes before is trimmed off.")}),
        row<&ClipCut::to>({.key = "to", .label = say("To"), .unit = "s", .limits = {0, 3600},
            .help = say("What comes after is trimmed off. With none, it plays to its end.")}),
        row<&ClipCut::speed>({.key = "speed", .label = say("Speed"), .limits = {0.05, 20},
            .help = say("2 plays it twice as fast.")}),
        row<&ClipCut::mirror>({.key = "mirror", .label = say("Mirror"),
            .help = say("Left for right.")}),
        row<&ClipCut::seam>({.key = "seam", .label = say("Seam"), .unit = "s", .limits = {0, 10},
            .help = say("Over this long its end eases into its beginning.")}),
        row<&ClipCut::travel>({.key = "travel", .label = say("Travel"),
            .help = say("It plays on the spot; or strays from it as it was captured; or has its "
                        "performer go ahead at its mean pace."),
            .names = {{"dropped", say("Dropped")}, {"kept", say("Kept")},
                      {"agent", say("Handed to the agent")}}}),
    };
    return rows;
}

const Schema& ClipPerformance::schema() {
    static const Schema rows = {
        row<&ClipPerformance::mood>({.key = "mood", .label = say("Expression"),
            .help = say("The face that goes with it. With none, its performer's own."),
            .names = moodNames()}),
        row<&ClipPerformance::blendIn>({.key = "blend_in", .label = say("Blend in"), .unit = "s",
            .limits = {0.01, 10}, .help = say("How long it takes to come in over other motion.")}),
        row<&ClipPerformance::blendOut>({.key = "blend_out", .label = say("Blend out"), .unit = "s",
            .limits = {0.01, 10}, .help = say("How long it takes to give way again.")}),
        row<&ClipPerformance::music>({.key = "music", .label = say("Music"),
            .help = say("It plays while this is performed."), .refersTo = {"sounds"}}),
        row<&ClipPerformance::musicOffset>({.key = "music_offset", .label = say("Music offset"),
            .unit = "s",
            .limits = {0, 3600}, .help = say("How far into the music the clip begins.")}),
    };
    return rows;
}

const Schema& BoneEdit::schema() {
    static const Schema rows = {
        row<&BoneEdit::bone>({.key = "bone", .label = say("Bone"), .help = say("Of the humanoid."),
            .names = {{"hips", say("Hips")}, {"spine", say("Spine")}, {"chest", say("Chest")},
                      {"neck", say("Neck")}, {"head", say("Head")},
                      {"left_upper_arm", say("Left upper arm")},
                      {"left_lower_arm", say("Left forearm")}, {"left_hand", say("Left hand")},
                      {"right_upper_arm", say("Right upper arm")},
                      {"right_lower_arm", say("Right forearm")}, {"right_hand", say("Right hand")},
                      {"left_upper_leg", say("Left thigh")}, {"left_lower_leg", say("Left shin")},
                      {"left_foot", say("Left foot")}, {"right_upper_leg", say("Right thigh")},
                      {"right_lower_leg", say("Right shin")}, {"right_foot", say("Right foot")}},
            .required = true}),
        row<&BoneEdit::joint>({.key = "joint", .label = say("Follows"),
            .help = say("A joint of the file, by its name or as #12. With none, the one that was "
                        "found.")}),
        row<&BoneEdit::turn>({.key = "turn", .label = say("Rest turn"), .unit = "°",
            .limits = {-180, 180},
            .help = say("Turns the bone in every frame, about the axes of a figure that stands in "
                        "a T.")}),
    };
    return rows;
}

const Schema& ClipContacts::schema() {
    static const Schema rows = {
        row<&ClipContacts::edited>({.key = "edited", .label = say("Edited"),
            .help = say("The times here count, and not those that are found.")}),
        row<&ClipContacts::left>({.key = "left", .label = say("Left foot"), .unit = "s",
            .limits = {0, 3600}, .help = say("From when to when it is planted.")}),
        row<&ClipContacts::right>({.key = "right", .label = say("Right foot"), .unit = "s",
            .limits = {0, 3600}, .help = say("From when to when it is planted.")}),
    };
    return rows;
}

const Schema& ClipEntry::schema() {
    static const Schema rows = {
        row<&ClipEntry::id>({.key = "id", .label = say("Name"),
            .help = say("What others call it. No two things in a world share one."),
            .required = true}),
        row<&ClipEntry::file>({.key = "file", .label = say("File"),
            .help = say("The stored asset, counted from the world's folder."), .required = true}),
        row<&ClipEntry::source>({.key = "source", .label = say("Source"),
            .help = say("The name of the file that it was imported from.")}),
        row<&ClipEntry::licence>({.key = "licence", .label = say("Licence"),
            .help = say("Who made it, and on what terms it may be used.")}),
        row<&ClipEntry::gyroscope>({.key = "gyroscope", .label = say("Head gyroscope"),
            .limits = {0, 1},
            .help = say("1 keeps the head upright, and 0 keeps the clip's own head motion. With "
                        "none, 1 for idling, walking, running and turning, and otherwise 0.")}),
        row<&ClipEntry::cut>({.key = "cut", .label = say("Cut"),
            .help = say("Which part plays, and how.")}),
        row<&ClipEntry::show>({.key = "show", .label = say("Performance"),
            .help = say("What goes with it.")}),
        row<&ClipEntry::reading>({.key = "reading", .label = say("Reading its file"),
            .help = say("Each overrides what was guessed.")}),
        row<&ClipEntry::bones>({.key = "bones", .label = say("Mended bones"),
            .help = say("They hold for every clip of the same skeleton that has none of its "
                        "own.")}),
        row<&ClipEntry::contacts>({.key = "contacts", .label = say("Foot contacts"),
            .help = say("While a foot is planted, it is kept from sliding.")}),
    };
    return rows;
}
// clang-format on

} // namespace populace
