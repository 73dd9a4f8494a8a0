#include "world/clip_entry.h"

#include "core/language.h"
#include "schema/describe.h"

namespace populace {

// clang-format off
namespace {

/// In the order of the humanoid's bones, with its detail bones. The keys are VRM's names.
std::vector<Name> humanBoneNames() {
    std::vector<Name> names = {{"hips", say("Hips")}, {"spine", say("Spine")},
        {"chest", say("Chest")}, {"neck", say("Neck")}, {"head", say("Head")},
        {"left_upper_arm", say("Left upper arm")}, {"left_lower_arm", say("Left forearm")},
        {"left_hand", say("Left hand")}, {"right_upper_arm", say("Right upper arm")},
        {"right_lower_arm", say("Right forearm")}, {"right_hand", say("Right hand")},
        {"left_upper_leg", say("Left thigh")}, {"left_lower_leg", say("Left shin")},
        {"left_foot", say("Left foot")}, {"right_upper_leg", say("Right thigh")},
        {"right_lower_leg", say("Right shin")}, {"right_foot", say("Right foot")},
        {"left_toes", say("Left toes")}, {"right_toes", say("Right toes")}};
    const std::vector<Name> fingers = {{"thumb", say("Thumb")}, {"index", say("Index finger")},
        {"middle", say("Middle finger")}, {"ring", say("Ring finger")},
        {"little", say("Little finger")}};
    constexpr std::array fingerSegments{"_proximal", "_intermediate", "_distal"};
    constexpr std::array thumbSegments{"_metacarpal", "_proximal", "_distal"};
    for (std::size_t phalanx = 0; phalanx < fingerSegments.size(); ++phalanx) {
        for (const bool left : {true, false}) {
            for (const Name& finger : fingers) {
                const auto& segments = finger.key == "thumb" ? thumbSegments : fingerSegments;
                names.push_back({(left ? "left_" : "right_") + finger.key + segments.at(phalanx),
                                 left ? say("{} {}, left", finger.label, phalanx + 1)
                                      : say("{} {}, right", finger.label, phalanx + 1)});
            }
        }
    }
    names.insert(names.end(), {{"left_shoulder", say("Left collar bone")},
        {"right_shoulder", say("Right collar bone")}, {"left_eye", say("Left eye")},
        {"right_eye", say("Right eye")}, {"jaw", say("Jaw")}});
    return names;
}

} // namespace

const Schema& ClipImportSettings::schema() {
    static const Schema rows = {
        row<&ClipImportSettings::up>({.key = "up", .label = say("Up axis"),
            .help = say("The source file's up axis. By default it is detected from the axis that "
                        "the figure stands along."),
            .names = {{"x", "+X"}, {"y", "+Y"}, {"z", "+Z"}, {"-x", "−X"}, {"-y", "−Y"},
                      {"-z", "−Z"}}}),
        row<&ClipImportSettings::turn>({.key = "turn", .label = say("Facing"), .unit = "°",
            .limits = {-3600, 3600},
            .help = say("The clip's starting rotation, to the left of straight ahead.")}),
        row<&ClipImportSettings::unit>({.key = "unit", .label = say("Unit scale"), .unit = "m",
            .limits = {1e-5, 10},
            .help = say("The length of one unit in the source file. If set, steps keep their true "
                        "length; otherwise they are scaled by leg length.")}),
        row<&ClipImportSettings::frameRate>({.key = "frame_rate", .label = say("Frame rate"),
            .unit = "/s",
            .limits = {1, 2000}, .help = say("Overrides the source file's frame rate.")}),
        row<&ClipImportSettings::calibration>({.key = "first_frame", .label = say("First frame"),
            .help = say("By default a calibration pose at the start is dropped, with any frames "
                        "that ease out of it."),
            .names = {{"drop", say("Drop it")}, {"keep", say("Keep it")}}}),
    };
    return rows;
}

const Schema& ClipCut::schema() {
    static const Schema rows = {
        row<&ClipCut::from>({.key = "from", .label = say("From"), .unit = "s", .limits = {0, 3600},
            .help = say("Start time. Earlier frames are trimmed off.")}),
        row<&ClipCut::to>({.key = "to", .label = say("To"), .unit = "s", .limits = {0, 3600},
            .help = say("End time. Later frames are trimmed off. By default the clip plays to its "
                        "end.")}),
        row<&ClipCut::speed>({.key = "speed", .label = say("Speed"), .limits = {0.05, 20},
            .help = say("Playback speed: 2 plays twice as fast.")}),
        row<&ClipCut::mirror>({.key = "mirror", .label = say("Mirror"),
            .help = say("Swaps left and right.")}),
        row<&ClipCut::seam>({.key = "seam", .label = say("Loop blend"), .unit = "s",
            .limits = {0, 10},
            .help = say("The time over which the end of the clip blends into its start.")}),
        row<&ClipCut::travel>({.key = "travel", .label = say("Root motion"),
            .help = say("By default the inhabitant follows the clip across the floor, and each loop "
                        "goes on from where the last one ended. In place removes the root motion. "
                        "Kept shows it as captured, without moving the inhabitant. Applied to the "
                        "inhabitant moves the inhabitant forward at the clip's average speed."),
            .names = {{"followed", say("Followed by the inhabitant")}, {"dropped", say("In place")},
                      {"kept", say("Kept")}, {"agent", say("Applied to the inhabitant")}}}),
    };
    return rows;
}

const Schema& ClipPerformance::schema() {
    static const Schema rows = {
        row<&ClipPerformance::mood>({.key = "mood", .label = say("Expression"),
            .help = say("The facial expression while the clip plays. By default the performer "
                        "keeps its own."),
            .names = moodNames()}),
        row<&ClipPerformance::blendIn>({.key = "blend_in", .label = say("Blend in"), .unit = "s",
            .limits = {0.01, 10},
            .help = say("The time to blend from other motion into the clip.")}),
        row<&ClipPerformance::blendOut>({.key = "blend_out", .label = say("Blend out"), .unit = "s",
            .limits = {0.01, 10},
            .help = say("The time to blend from the clip back to other motion.")}),
        row<&ClipPerformance::music>({.key = "music", .label = say("Music"),
            .help = say("The sound that plays while the clip is performed."),
            .refersTo = {"sounds"}}),
        row<&ClipPerformance::musicOffset>({.key = "music_offset", .label = say("Music offset"),
            .unit = "s",
            .limits = {0, 3600}, .help = say("How far into the music the clip begins.")}),
    };
    return rows;
}

const Schema& BoneEdit::schema() {
    static const Schema rows = {
        row<&BoneEdit::bone>({.key = "bone", .label = say("Bone"),
            .help = say("The humanoid bone to map."),
            .names = humanBoneNames(),
            .required = true}),
        row<&BoneEdit::joint>({.key = "joint", .label = say("Source joint"),
            .help = say("A joint of the source file, by name or by number, such as #12. By default "
                        "it is detected automatically.")}),
        row<&BoneEdit::turn>({.key = "turn", .label = say("Rotation offset"), .unit = "°",
            .limits = {-180, 180},
            .help = say("Rotates the bone in every frame, about the axes of a figure in T-pose.")}),
    };
    return rows;
}

const Schema& ClipContacts::schema() {
    static const Schema rows = {
        row<&ClipContacts::edited>({.key = "edited", .label = say("Edited"),
            .help = say("Uses the contact times listed here instead of the detected ones.")}),
        row<&ClipContacts::left>({.key = "left", .label = say("Left foot"), .unit = "s",
            .limits = {0, 3600},
            .help = say("The start and end times of each contact with the ground.")}),
        row<&ClipContacts::right>({.key = "right", .label = say("Right foot"), .unit = "s",
            .limits = {0, 3600},
            .help = say("The start and end times of each contact with the ground.")}),
    };
    return rows;
}

const Schema& HandPin::schema() {
    static const Schema rows = {
        row<&HandPin::target>({.key = "target", .label = say("Holds"),
            .help = say("What the hand holds on to."),
            .names = {{"place", say("A place")}, {"other_hand", say("Its other hand")},
                      {"partner_left", say("The partner's left hand")},
                      {"partner_right", say("The partner's right hand")}}}),
        row<&HandPin::hand>({.key = "hand", .label = say("Hand"),
            .help = say("The hand that is pinned, before any mirroring."),
            .names = {{"left", say("Left hand")}, {"right", say("Right hand")}},
            .required = true}),
        row<&HandPin::from>({.key = "from", .label = say("From"), .unit = "s", .limits = {0, 3600},
            .help = say("When it takes hold, measured in the whole clip.")}),
        row<&HandPin::to>({.key = "to", .label = say("To"), .unit = "s", .limits = {0, 3600},
            .help = say("When it lets go.")}),
        row<&HandPin::position>({.key = "position", .label = say("Position"), .unit = "m",
            .limits = {-100, 100},
            .help = say("The place, from where the performer starts: X to its left, and Z ahead. "
                        "By default it is where the hand is, on average."),
            .appliesTo = {"place"}}),
    };
    return rows;
}

const Schema& ClipEntry::schema() {
    static const Schema rows = {
        row<&ClipEntry::id>({.key = "id", .label = say("Name"),
            .help = say("The id that other objects refer to it by. It must be unique in the "
                        "world."),
            .required = true}),
        row<&ClipEntry::file>({.key = "file", .label = say("File"),
            .help = say("The path of the stored asset, relative to the world's folder."),
            .required = true}),
        row<&ClipEntry::source>({.key = "source", .label = say("Source"),
            .help = say("The name of the file that it was imported from.")}),
        row<&ClipEntry::sourceFolder>({.key = "source_folder",
            .label = say("Source folder"),
            .help = say("Tells sources of one name apart: a path from the world's folder, or a "
                        "fingerprint of a folder that is far from it.")}),
        row<&ClipEntry::licence>({.key = "licence", .label = say("Licence"),
            .help = say("Who made it, and on what terms it may be used.")}),
        row<&ClipEntry::gyroscope>({.key = "gyroscope", .label = say("Head stabilisation"),
            .limits = {0, 1},
            .help = say("1 keeps the head upright, and 0 keeps the clip's own head motion. The "
                        "default is 1 for idling, walking, running and turning, and otherwise "
                        "0.")}),
        row<&ClipEntry::cut>({.key = "cut", .label = say("Playback"),
            .help = say("Trimming, speed, looping and root motion.")}),
        row<&ClipEntry::show>({.key = "show", .label = say("Performance"),
            .help = say("The expression, blend times and music that go with the clip.")}),
        row<&ClipEntry::reading>({.key = "reading", .label = say("Import settings"),
            .help = say("Each setting overrides the value that was detected.")}),
        row<&ClipEntry::bones>({.key = "bones", .label = say("Bone mapping"),
            .help = say("Overrides of the detected bone map. They also apply to every clip with "
                        "the same skeleton that has no overrides of its own.")}),
        row<&ClipEntry::contacts>({.key = "contacts", .label = say("Foot contacts"),
            .help = say("While a foot is planted, it is kept from sliding.")}),
        row<&ClipEntry::pins>({.key = "pins", .label = say("Hand pins"),
            .help = say("Times for which a hand holds on to something, on a body of any size.")}),
    };
    return rows;
}
// clang-format on

} // namespace populace
