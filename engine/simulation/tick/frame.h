#pragma once

#include "tick/agent_activity.h"
#include "tick/command.h"
#include "tick/dynamics.h"
#include "tick/time.h"
#include "vocabulary/spine.h"
#include "world/feeling_band.h"
#include "world/traits.h"

// The output of a running world. Angles are in radians.

namespace populace {

enum class Mode : std::uint8_t { Calm, Attracted, Scared, Visitor, Absent, Last = Absent };
enum class Action : std::uint8_t { None, Perform, Gesture, Still, Last = Still };

/// The names that a trace file uses.
std::string_view nameOf(Mode mode);
std::string_view nameOf(Action action);

/// How a performer's routine times its clip, and who dances with it.
struct Staging {
    float phase = 0;
    float rate = 1;
    bool inTime = false;
    std::vector<Inhabitant> ensemble; ///< Itself and its partners, the leader first; or empty.
};

/// The stock body for an inhabitant whose looks name none.
Form usualFormOf(Locomotion travel);

/// The properties of an inhabitant that do not change from tick to tick.
struct Profile {
    std::string id;
    Body body;
    Vision vision;
    float hearing = 0;
    Genes genes;
    std::shared_ptr<const Style> style; ///< Never null, and shared by all who have the same.
    std::string clip;                   ///< What it performs; empty for `dance`.
    Dance dance = Dance::Sway;
    float strideScale = 1; ///< Its steps in a clip against the stock body's. Partners share one.
    std::shared_ptr<const Staging> staging;         ///< Null unless its routine is to perform.
    std::shared_ptr<const std::string> name;        ///< Only a visitor may have one.
    std::shared_ptr<const std::string> renamedFrom; ///< Null unless it has been renamed.
    Random variety; ///< What its colours, parts and accessories are drawn from.

    Form form() const;
    /// How far into its `clip` it is, this long after it began to perform.
    double clipTime(double seconds) const {
        return staging ? staging->phase + staging->rate * seconds : seconds;
    }
    const std::string& displayName() const { return name ? *name : id; }
    const std::string& originalId() const { return renamedFrom ? *renamedFrom : id; }
    Appearance appearance() const { return {name ? *name : "", style->looks.character, genes}; }
};

using Roster = std::vector<Profile>;

/// An inhabitant at one tick.
struct Figure {
    Vec3 position{0};
    Vec3 velocity{0};
    float heading = 0;
    float pitch = 0; ///< Upward.
    float gaze = 0;  ///< To the left of the heading.
    Inhabitant focus = nobody;
    Tick actionBegan = 0;
    Mode mode = Mode::Calm;
    Action action = Action::None;
    Gesture gesture = Gesture::Wave; ///< Which, if that is its action.
    Mood mood = Mood::Neutral;
    std::uint8_t assetGesture = 0; ///< As `MakeGesture::assetGesture`.
    Tick reactionBegan = 0;
    Vec2 heard{0}; ///< The direction of a recent loud sound, or zero.
    /// The number in the id of one who comes and goes, such as 7 for `west/7`. Zero for others.
    std::uint32_t arrival = 0;
    FeelingBand feeling = FeelingBand::Indifferent; ///< Toward its focus.
    bool talks = false;                             ///< To its companions, or in a circle.
    bool landed = false;                            ///< It is a flier, and is on the ground.
    SpinePose spine;                                ///< Set only if it swims by muscle.
};

struct Event {
    enum class Kind : std::uint8_t {
        Bump,           ///< The subject closed the gap to the other, at `amount` m/s.
        NoPath,         ///< The subject cannot get to `place`.
        FeelingChanged, ///< The subject's feeling toward the other began to change, and is
                        ///< `amount`.
        Stuck,          ///< The subject, at `place`, has made no progress for 10 s. It waits for
                        ///< the other, if anyone.
        Arrived,        ///< The subject came into the world, at `place`.
        Left,           ///< The subject went out of it.
        HeldBack,       ///< The `stream` has had no room for its people for a while.
        LimitReached,   ///< The `stream` has `amount` people in the world, and can add no more.
        Last = LimitReached
    };

    Kind kind = Kind::Bump;
    Tick tick = 0;
    Inhabitant subject = nobody;
    Inhabitant other = nobody;
    Vec2 place{0};
    float amount = 0;
    std::string stream; ///< A source or a walkway. Such an event has no subject.
};

std::string_view nameOf(Event::Kind kind);
/// What holds up the stream of a `HeldBack` or `LimitReached` event, and what would mend it.
std::string describeHoldUp(const Event& event);

struct Frame {
    Tick tick = 0;
    std::vector<Figure> figures;           ///< In the order of the roster.
    std::vector<AgentActivity> activities; ///< In the same order.
    std::vector<PropPose> props;           ///< In the order of their ids.
    Dynamics dynamics;
    Blocks blocks;
};

/// How long one phase of a tick took.
struct PhaseTime {
    std::string_view name; ///< Lasts as long as the program.
    double seconds = 0;
};

using PhaseTimes = std::vector<PhaseTime>;

/// Why an agent does or does not react to another inhabitant.
struct Explanation {
    bool sees = false;
    bool hears = false;
    bool lookedAt = false;
    bool triggered = false; ///< All the conditions of its feeling are met.
    float feeling = 0;
    Mode mode = Mode::Calm;
    std::string focus;
    std::string text;
};

} // namespace populace
