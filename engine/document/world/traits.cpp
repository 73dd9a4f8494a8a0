#include "world/traits.h"

#include "core/language.h"
#include "schema/describe.h"

namespace populace {

// The tables are laid out by hand: a row's facts on one line, and its help on the next.
// clang-format off

const Schema& Body::schema() {
    static const Schema rows = {
        row<&Body::travel>({.key = "travel", .label = say("Movement mode"),
            .help = say("Walkers stay on the ground. Fliers and swimmers stay within a height "
                        "range."),
            .names = {{"walk", say("Walking")}, {"fly", say("Flying")},
                      {"swim", say("Swimming")}}}),
        row<&Body::radius>({.key = "radius", .label = say("Radius"), .unit = "m",
            .limits = {0.05, 2}, .help = say("The radius of its collision circle.")}),
        row<&Body::height>({.key = "height", .label = say("Height"), .unit = "m",
            .limits = {0.2, 10},
            .help = say("From the ground to the top of its head."), .appliesTo = {"walk"}}),
        row<&Body::lowest>({.key = "lowest", .label = say("Minimum height"), .unit = "m",
            .limits = {-500, 500},
            .help = say("The bottom of its height range."), .appliesTo = {"fly", "swim"}}),
        row<&Body::highest>({.key = "highest", .label = say("Maximum height"), .unit = "m",
            .limits = {-500, 500},
            .help = say("The top of its height range."), .appliesTo = {"fly", "swim"}}),
        row<&Body::colour>({.key = "colour", .label = say("Colour"),
            .help = say("The colour of the shirt, coat, feathers or scales, of an imported body "
                        "too. It overrides its genes and palettes.")}),
    };
    return rows;
}

const Schema& Motion::schema() {
    static const Schema rows = {
        row<&Motion::maxSpeed>({.key = "max_speed", .label = say("Top speed"), .unit = "m/s",
            .limits = {0, 30}, .help = say("The maximum movement speed.")}),
        row<&Motion::maxAcceleration>({.key = "max_acceleration", .label = say("Acceleration"),
            .unit = "m/s²", .limits = {0.01, 1000},
            .help = say("How quickly it speeds up, brakes and swerves.")}),
        row<&Motion::maxTurnSpeed>({.key = "max_turn_speed", .label = say("Turn speed"),
            .unit = "°/s", .limits = {1, 3600}, .help = say("The maximum turning speed.")}),
        row<&Motion::maxTurnAcceleration>({.key = "max_turn_acceleration",
            .label = say("Turn acceleration"), .unit = "°/s²", .limits = {1, 100000},
            .help = say("How quickly it starts and stops turning.")}),
        row<&Motion::sidestep>({.key = "sidestep", .label = say("Side-step"), .limits = {0.05, 1},
            .help = say("The fraction of its top speed at which it can step sideways or back.")}),
        row<&Motion::tolerance>({.key = "tolerance", .label = say("Tolerance"), .unit = "m",
            .limits = {0.01, 100},
            .help = say("The distance from a destination at which it counts as arrived.")}),
        row<&Motion::timeGap>({.key = "time_gap", .label = say("Time gap"), .unit = "s",
            .limits = {0, 10},
            .help = say("The headway that a walker keeps to whoever is ahead. Haste and fear "
                        "shorten it.")}),
    };
    return rows;
}

const Schema& Vision::schema() {
    static const Schema rows = {
        row<&Vision::distance>({.key = "distance", .label = say("Distance"), .unit = "m",
            .limits = {0, 1000}, .help = say("How far it sees, centre to centre. 0 is blind.")}),
        row<&Vision::halfAngle>({.key = "half_angle", .label = say("Half-angle"), .unit = "°",
            .limits = {0, 180}, .help = say("How far to each side of its gaze it sees.")}),
    };
    return rows;
}

const Schema& Hearing::schema() {
    static const Schema rows = {
        row<&Hearing::radius>({.key = "radius", .label = say("Radius"), .unit = "m",
            .limits = {0, 1000},
            .help = say("A sound fades to nothing at this distance. 0 is deaf.")}),
        row<&Hearing::loud>({.key = "loud", .label = say("Loud threshold"), .limits = {0.01, 1},
            .help = say("The intensity at which a sound turns its head, or keeps it fleeing.")}),
    };
    return rows;
}

const Schema& Social::schema() {
    static const Schema rows = {
        row<&Social::magnetism>({.key = "magnetism", .label = say("Magnetism"), .limits = {0, 1},
            .help = say("How near it comes: at 1 it clings, and at 0 it keeps 6 m away.")}),
        row<&Social::attentionSpan>({.key = "attention_span", .label = say("Attention span"),
            .unit = "s", .limits = {0, 3600},
            .help = say("After attending to one inhabitant for this long, it ignores that one for "
                        "the same time. 0 means no limit.")}),
        row<&Social::conflict>({.key = "conflict", .label = say("Reacts to"),
            .help = say("With several feelings at once: only the strongest, or the sum of all."),
            .names = {{"strongest", say("The strongest feeling")},
                      {"everyone", say("Everyone together")}}}),
        row<&Social::givesUpAfter>({.key = "gives_up_after", .label = say("Gives up after"),
            .unit = "s", .limits = {0, 3600},
            .help = say("How long it searches for someone it loves after losing track of them. 0 "
                        "never gives up.")}),
        row<&Social::losesInterestAfter>({.key = "loses_interest_after",
            .label = say("Loses interest after"), .unit = "s", .limits = {0.1, 3600},
            .help = say("How long it stays attracted to someone it likes after they look away.")}),
        row<&Social::calmsAfter>({.key = "calms_after", .label = say("Calms after"), .unit = "s",
            .limits = {0.1, 3600}, .help = say("How long it stays scared after the last cause.")}),
        row<&Social::herdPanics>({.key = "herd_panics", .label = say("Herd panics"),
            .help = say("When scared, it treats even the footsteps of its own species as "
                        "pursuit.")}),
        row<&Social::adapts>({.key = "adapts", .label = say("Adapts"),
            .help = say("Its feeling toward each visitor changes with how that visitor treats "
                        "it.")}),
    };
    return rows;
}

const Schema& Adaptation::schema() {
    static const Schema rows = {
        row<&Adaptation::bump>({.key = "bump", .label = say("Bump penalty"), .limits = {0, 2},
            .help = say("How much the feeling drops each time a visitor walks into it.")}),
        row<&Adaptation::crowding>({.key = "crowding", .label = say("Crowding penalty"),
            .unit = "/s",
            .limits = {0, 2},
            .help = say("How fast the feeling drops while a visitor blocks its path or tails it "
                        "within a metre.")}),
        row<&Adaptation::company>({.key = "company", .label = say("Company bonus"), .unit = "/s",
            .limits = {0, 2},
            .help = say("How fast the feeling recovers while a visitor stands quietly nearby.")}),
        row<&Adaptation::greeting>({.key = "greeting", .label = say("Greeting bonus"),
            .limits = {0, 2},
            .help = say("How much the feeling recovers when it sees a visitor wave, bow, clap or "
                        "nod.")}),
        row<&Adaptation::halfLife>({.key = "half_life", .label = say("Half-life"), .unit = "s",
            .limits = {1, 1e8}, .help = say("The time in which half of a change is forgotten.")}),
        row<&Adaptation::witness>({.key = "witness", .label = say("Witness"), .limits = {0, 1},
            .help = say("The fraction of a penalty that it takes on when it sees a companion "
                        "harassed. It is less for a lesser friend.")}),
        row<&Adaptation::hearsay>({.key = "hearsay", .label = say("Hearsay"), .limits = {0, 1},
            .help = say("The fraction of a penalty that it takes on from the gossip of friends. It "
                        "is less for a teller that it trusts less.")}),
    };
    return rows;
}

const Schema& Flock::schema() {
    static const Schema rows = {
        row<&Flock::alignment>({.key = "alignment", .label = say("Alignment"), .limits = {0, 10},
            .help = say("How much it matches the heading and speed of the flockmates that it "
                        "senses.")}),
        row<&Flock::cohesion>({.key = "cohesion", .label = say("Cohesion"), .limits = {0, 10},
            .help = say("How much it steers toward its flockmates.")}),
        row<&Flock::separation>({.key = "separation", .label = say("Separation"), .limits = {0, 10},
            .help = say("How much it keeps apart from its nearest flockmates.")}),
        row<&Flock::range>({.key = "range", .label = say("Range"), .unit = "m", .limits = {0, 1000},
            .help = say("It flocks with nobody further off, however far it sees or hears.")}),
        row<&Flock::calm>({.key = "calm", .label = say("Weight when calm"), .limits = {0, 1},
            .help = say("The weight of flocking in its motion: 0 ignores the flock, and 1 follows "
                        "only the flock.")}),
        row<&Flock::attracted>({.key = "attracted", .label = say("Weight when attracted"),
            .limits = {0, 1},
            .help = say("The weight of flocking in its motion while it is drawn to someone.")}),
        row<&Flock::scared>({.key = "scared", .label = say("Weight when scared"), .limits = {0, 1},
            .help = say("The weight of flocking in its motion while it flees.")}),
    };
    return rows;
}

const Schema& Feeling::schema() {
    static const Schema rows = {
        row<&Feeling::toward>({.key = "toward", .label = say("Toward"),
            .help = say("Every visitor (avatars), a species, an inhabitant, or one visitor by id."),
            .names = {{everyAvatar, everyAvatar}}, .refersTo = {"species", "agents"},
            .required = true, .openEnded = true}),
        row<&Feeling::value>({.key = "value", .label = say("Feeling"), .limits = {-1, 1},
            .help = say("Love and hate start on sight. Like and dislike start when it is looked "
                        "at."),
            .names = {{"love", say("Love"), 0.8}, {"like", say("Like"), 0.4},
                      {"indifferent", say("Indifferent"), 0}, {"dislike", say("Dislike"), -0.4},
                      {"hate", say("Hate"), -0.8}},
            .required = true}),
        row<&Feeling::magnetism>({.key = "magnetism", .label = say("Magnetism override"),
            .limits = {0, 1}, .help = say("Replaces its usual magnetism, for this feeling only.")}),
    };
    return rows;
}

const Schema& ActivityOption::schema() {
    static const Schema rows = {
        row<&ActivityOption::activity>({.key = "do", .label = say("Do"),
            .help = say("One of the world's activities."), .refersTo = {"activities"},
            .required = true}),
        row<&ActivityOption::chance>({.key = "chance", .label = say("Chance"), .limits = {0, 1},
            .help = say("Drawn once for each trip, or each free minute for one who stays. The "
                        "default is 1, or 0 with a need.")}),
        row<&ActivityOption::every>({.key = "every", .label = say("Need every"), .unit = "s",
            .limits = {0, 86400},
            .help = say("A need for it grows, and is pressing after about this long. 0 is no "
                        "need.")}),
    };
    return rows;
}

const Schema& Routine::schema() {
    static const Schema rows = {
        row<&Routine::kind>({.key = "kind", .label = say("Kind"),
            .help = say("Its default behaviour, when nothing else drives it."),
            .names = {{"wander", say("Wander")}, {"stand", say("Stand")},
                      {"route", say("Walk a route")}, {"perform", say("Perform a clip")}}}),
        row<&Routine::points>({.key = "points", .label = say("Points"), .unit = "m",
            .help = say("The waypoints that it visits, in order."), .appliesTo = {"route"}}),
        row<&Routine::repeat>({.key = "repeat", .label = say("Repeat"),
            .help = say("After the last point it starts again from the first."),
            .appliesTo = {"route"}}),
        row<&Routine::width>({.key = "width", .label = say("Width"), .unit = "m",
            .limits = {0, 100},
            .help = say("Those who share the route spread over this width, where there is room."),
            .appliesTo = {"route"}}),
        row<&Routine::pace>({.key = "pace", .label = say("Pace"), .limits = {0, 1},
            .help = say("The fraction of its top speed that it uses."),
            .appliesTo = {"wander", "route"}}),
        row<&Routine::range>({.key = "range", .label = say("Range"), .unit = "m",
            .limits = {0.5, 10000},
            .help = say("How far it wanders from where it started."), .appliesTo = {"wander"}}),
        row<&Routine::pause>({.key = "pause", .label = sayAs("Pause", "between strolls"),
            .unit = "s",
            .limits = {0, 3600}, .help = say("How long it lingers between strolls, on average."),
            .appliesTo = {"wander"}}),
        row<&Routine::landsFor>({.key = "lands_for", .label = say("Lands for"), .unit = "s",
            .limits = {0, 86400},
            .help = say("How long a flier pecks about on the ground, on average, unless a feeling "
                        "puts it up. With 0 it never lands."),
            .appliesTo = {"wander"}}),
        row<&Routine::fliesFor>({.key = "flies_for", .label = say("Flies for"), .unit = "s",
            .limits = {1, 86400},
            .help = say("How long a flier that lands stays in the air, on average."),
            .appliesTo = {"wander"}}),
        row<&Routine::clip>({.key = "clip", .label = say("Clip"),
            .help = say("The clip that it loops. The default is the stock dance."),
            .refersTo = {"clips"}, .appliesTo = {"perform"}}),
        row<&Routine::with>({.key = "with", .label = say("Partner"),
            .help = say("The inhabitant whose clip was captured together with this one. The two keep "
                        "their shared space and time, at the partner's place."),
            .refersTo = {"agents"}, .appliesTo = {"perform"}}),
        row<&Routine::inTime>({.key = "in_time", .label = say("In time"),
            .help = say("It keeps to the world's clock, as a chorus does, and so rejoins in step "
                        "after an interruption. Otherwise it starts its clip again."),
            .appliesTo = {"perform"}}),
        row<&Routine::phase>({.key = "phase", .label = say("Phase"), .unit = "s",
            .limits = {0, 3600}, .help = say("How far into the clip it begins."),
            .appliesTo = {"perform"}}),
        row<&Routine::rate>({.key = "rate", .label = say("Rate"), .limits = {0.1, 4},
            .help = say("How fast it plays the clip: 2 is twice as fast."),
            .appliesTo = {"perform"}}),
    };
    return rows;
}

// clang-format on

void drawLooks(Traits& traits, Random random) {
    Looks& looks = traits.looks;
    traits.variety = random["variety"][looks.seed];
    if (const auto* choice = drawCharacter(looks.characters, traits.variety["character"])) {
        looks.character = choice->character;
    }
}

} // namespace populace
