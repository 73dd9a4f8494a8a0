#include "bodies/motion/clip_entry.h"

#include "schema/describe.h"

namespace populace {

// clang-format off
const Schema& ClipSource::schema() {
    static const Schema rows = {
        row<&ClipSource::up>({.key = "up", .label = "Up axis", .help = "Of its file. With none, the one that the figure stands along.",
            .names = {{"x", "+X"}, {"y", "+Y"}, {"z", "+Z"}, {"-x", "−X"}, {"-y", "−Y"}, {"-z", "−Z"}}}),
        row<&ClipSource::turn>({.key = "turn", .label = "Facing", .unit = "°", .limits = {-3600, 3600},
            .help = "How far to the left of straight ahead it starts."}),
        row<&ClipSource::unit>({.key = "unit", .label = "Its unit", .unit = "m", .limits = {1e-5, 10},
            .help = "With it, steps keep their true length. With none, they are scaled by the legs."}),
        row<&ClipSource::frameRate>({.key = "frame_rate", .label = "Frame rate", .unit = "/s",
            .limits = {1, 2000}, .help = "In place of the one that its file gives."}),
        row<&ClipSource::calibration>({.key = "first_frame", .label = "First frame",
            .help = "With none, it is dropped if it looks like a calibration pose.",
            .names = {{"drop", "Drop it"}, {"keep", "Keep it"}}}),
    };
    return rows;
}

const Schema& ClipCut::schema() {
    static const Schema rows = {
        row<&ClipCut::from>({.key = "from", .label = "From", .unit = "s", .limits = {0, 3600},
            .help = "What comes before is trimmed off."}),
        row<&ClipCut::to>({.key = "to", .label = "To", .unit = "s", .limits = {0, 3600},
            .help = "What comes after is trimmed off. With none, it plays to its end."}),
        row<&ClipCut::speed>({.key = "speed", .label = "Speed", .limits = {0.05, 20},
            .help = "2 plays it twice as fast."}),
        row<&ClipCut::mirror>({.key = "mirror", .label = "Mirror", .help = "Left for right."}),
        row<&ClipCut::seam>({.key = "seam", .label = "Seam", .unit = "s", .limits = {0, 10},
            .help = "Over this long its end eases into its beginning."}),
        row<&ClipCut::travel>({.key = "travel", .label = "Travel",
            .help = "It plays on the spot; or strays from it as it was captured; or has its performer go ahead at its mean pace.",
            .names = {{"dropped", "Dropped"}, {"kept", "Kept"}, {"agent", "Handed to the agent"}}}),
    };
    return rows;
}

const Schema& ClipShow::schema() {
    static const Schema rows = {
        row<&ClipShow::mood>({.key = "mood", .label = "Expression",
            .help = "The face that goes with it. With none, its performer's own.", .names = moodNames()}),
        row<&ClipShow::blendIn>({.key = "blend_in", .label = "Blend in", .unit = "s",
            .limits = {0.01, 10}, .help = "How long it takes to come in over other motion."}),
        row<&ClipShow::blendOut>({.key = "blend_out", .label = "Blend out", .unit = "s",
            .limits = {0.01, 10}, .help = "How long it takes to give way again."}),
        row<&ClipShow::music>({.key = "music", .label = "Music",
            .help = "It plays while this is performed.", .refersTo = {"sounds"}}),
        row<&ClipShow::musicOffset>({.key = "music_offset", .label = "Music offset", .unit = "s",
            .limits = {0, 3600}, .help = "How far into the music the clip begins."}),
    };
    return rows;
}

const Schema& BoneEdit::schema() {
    static const Schema rows = {
        row<&BoneEdit::bone>({.key = "bone", .label = "Bone", .help = "Of the humanoid.",
            .names = {{"hips", "Hips"}, {"spine", "Spine"}, {"chest", "Chest"}, {"neck", "Neck"}, {"head", "Head"},
                      {"left_upper_arm", "Left upper arm"}, {"left_lower_arm", "Left forearm"}, {"left_hand", "Left hand"},
                      {"right_upper_arm", "Right upper arm"}, {"right_lower_arm", "Right forearm"}, {"right_hand", "Right hand"},
                      {"left_upper_leg", "Left thigh"}, {"left_lower_leg", "Left shin"}, {"left_foot", "Left foot"},
                      {"right_upper_leg", "Right thigh"}, {"right_lower_leg", "Right shin"}, {"right_foot", "Right foot"}},
            .required = true}),
        row<&BoneEdit::joint>({.key = "joint", .label = "Follows",
            .help = "A joint of the file, by its name or as #12. With none, the one that was found."}),
        row<&BoneEdit::turn>({.key = "turn", .label = "Rest turn", .unit = "°", .limits = {-180, 180},
            .help = "Turns the bone in every frame, about the axes of a figure that stands in a T."}),
    };
    return rows;
}

const Schema& ClipContacts::schema() {
    static const Schema rows = {
        row<&ClipContacts::edited>({.key = "edited", .label = "Edited",
            .help = "The times here count, and not those that are found."}),
        row<&ClipContacts::left>({.key = "left", .label = "Left foot", .unit = "s", .limits = {0, 3600},
            .help = "From when to when it is planted."}),
        row<&ClipContacts::right>({.key = "right", .label = "Right foot", .unit = "s", .limits = {0, 3600},
            .help = "From when to when it is planted."}),
    };
    return rows;
}

const Schema& ClipEntry::schema() {
    static const Schema rows = {
        row<&ClipEntry::id>({.key = "id", .label = "Name",
            .help = "What others call it. No two things in a world share one.", .required = true}),
        row<&ClipEntry::file>({.key = "file", .label = "File",
            .help = "The stored asset, counted from the world's folder.", .required = true}),
        row<&ClipEntry::source>({.key = "source", .label = "Source",
            .help = "The name of the file that it was imported from."}),
        row<&ClipEntry::licence>({.key = "licence", .label = "Licence",
            .help = "Who made it, and on what terms it may be used."}),
        row<&ClipEntry::gyroscope>({.key = "gyroscope", .label = "Head gyroscope", .limits = {0, 1},
            .help = "1 keeps the head upright, and 0 keeps the clip's own head motion. With none, "
                    "1 for idling, walking, running and turning, and otherwise 0."}),
        row<&ClipEntry::cut>({.key = "cut", .label = "Cut", .help = "Which part plays, and how."}),
        row<&ClipEntry::show>({.key = "show", .label = "Performance", .help = "What goes with it."}),
        row<&ClipEntry::reading>({.key = "reading", .label = "Reading its file",
            .help = "Each overrides what was guessed."}),
        row<&ClipEntry::bones>({.key = "bones", .label = "Mended bones",
            .help = "They hold for every clip of the same skeleton that has none of its own."}),
        row<&ClipEntry::contacts>({.key = "contacts", .label = "Foot contacts",
            .help = "While a foot is planted, it is kept from sliding."}),
    };
    return rows;
}
// clang-format on

} // namespace populace
