#include "world/traits.h"

#include "schema/describe.h"

namespace populace {

// The tables are laid out by hand: a row's facts on one line, and its help on the next.
// clang-format off

const Schema& Body::schema() {
    static const Schema rows = {
        row<&Body::travel>({.key = "travel", .label = "Travels by",
            .help = "Walkers keep to the ground. Fliers and swimmers keep to a band of heights.",
            .names = {{"walk", "Walking"}, {"fly", "Flying"}, {"swim", "Swimming"}}}),
        row<&Body::radius>({.key = "radius", .label = "Radius", .unit = "m", .limits = {0.05, 2},
            .help = "The solid circle that it takes up."}),
        row<&Body::height>({.key = "height", .label = "Height", .unit = "m", .limits = {0.2, 10},
            .help = "From the ground to the top of its head.", .appliesTo = {"walk"}}),
        row<&Body::lowest>({.key = "lowest", .label = "Lowest", .unit = "m", .limits = {-500, 500},
            .help = "The bottom of its band of heights.", .appliesTo = {"fly", "swim"}}),
        row<&Body::highest>({.key = "highest", .label = "Highest", .unit = "m",
            .limits = {-500, 500},
            .help = "The top of its band of heights.", .appliesTo = {"fly", "swim"}}),
        row<&Body::colour>({.key = "colour", .label = "Colour",
            .help = "Of its shirt, coat, feathers or scales. With none, its genes decide."}),
    };
    return rows;
}

const Schema& Motion::schema() {
    static const Schema rows = {
        row<&Motion::maxSpeed>({.key = "max_speed", .label = "Top speed", .unit = "m/s",
            .limits = {0, 30}, .help = "It never goes faster."}),
        row<&Motion::maxAcceleration>({.key = "max_acceleration", .label = "Acceleration",
            .unit = "m/s²", .limits = {0.01, 1000},
            .help = "How quickly it speeds up, brakes and swerves."}),
        row<&Motion::maxTurnSpeed>({.key = "max_turn_speed", .label = "Turn speed", .unit = "°/s",
            .limits = {1, 3600}, .help = "It never turns faster."}),
        row<&Motion::maxTurnAcceleration>({.key = "max_turn_acceleration",
            .label = "Turn acceleration", .unit = "°/s²", .limits = {1, 100000},
            .help = "How quickly it starts and stops turning."}),
        row<&Motion::sidestep>({.key = "sidestep", .label = "Side-step", .limits = {0.05, 1},
            .help = "The share of its top speed at which it can step sideways or back."}),
        row<&Motion::tolerance>({.key = "tolerance", .label = "Tolerance", .unit = "m",
            .limits = {0.01, 100}, .help = "This near to a destination, it has arrived."}),
    };
    return rows;
}

const Schema& Vision::schema() {
    static const Schema rows = {
        row<&Vision::distance>({.key = "distance", .label = "Distance", .unit = "m",
            .limits = {0, 1000}, .help = "How far it sees, centre to centre. 0 is blind."}),
        row<&Vision::halfAngle>({.key = "half_angle", .label = "Half-angle", .unit = "°",
            .limits = {0, 180}, .help = "How far to each side of its gaze it sees."}),
    };
    return rows;
}

const Schema& Hearing::schema() {
    static const Schema rows = {
        row<&Hearing::radius>({.key = "radius", .label = "Radius", .unit = "m", .limits = {0, 1000},
            .help = "A sound fades to nothing at this distance. 0 is deaf."}),
        row<&Hearing::loud>({.key = "loud", .label = "Loud from", .limits = {0.01, 1},
            .help = "The intensity at which a sound turns its head, or keeps it fleeing."}),
    };
    return rows;
}

const Schema& Social::schema() {
    static const Schema rows = {
        row<&Social::magnetism>({.key = "magnetism", .label = "Magnetism", .limits = {0, 1},
            .help = "How near it comes: at 1 it clings, and at 0 it keeps 6 m away."}),
        row<&Social::attentionSpan>({.key = "attention_span", .label = "Attention span",
            .unit = "s", .limits = {0, 3600},
            .help = "After this long on one inhabitant it ignores that one for as long again. "
                    "0 never tires."}),
        row<&Social::conflict>({.key = "conflict", .label = "Reacts to",
            .help = "With several feelings at once: only the strongest, or the sum of all.",
            .names = {{"strongest", "The strongest feeling"}, {"everyone", "Everyone together"}}}),
        row<&Social::givesUpAfter>({.key = "gives_up_after", .label = "Gives up after", .unit = "s",
            .limits = {0, 3600},
            .help = "How long it searches for a loved one that it has lost. 0 never gives up."}),
        row<&Social::losesInterestAfter>({.key = "loses_interest_after",
            .label = "Loses interest after", .unit = "s", .limits = {0.1, 3600},
            .help = "How long a liking outlasts the other's look."}),
        row<&Social::calmsAfter>({.key = "calms_after", .label = "Calms after", .unit = "s",
            .limits = {0.1, 3600}, .help = "How long a fright outlasts its last cause."}),
        row<&Social::herdPanics>({.key = "herd_panics", .label = "Herd panics",
            .help = "When scared, it takes even its own species' steps for pursuit."}),
        row<&Social::adapts>({.key = "adapts", .label = "Adapts",
            .help = "Its feeling toward each visitor changes with how that visitor treats it."}),
    };
    return rows;
}

const Schema& Adaptation::schema() {
    static const Schema rows = {
        row<&Adaptation::bump>({.key = "bump", .label = "A bump costs", .limits = {0, 2},
            .help = "What a visitor loses by walking into it, once for each contact."}),
        row<&Adaptation::crowding>({.key = "crowding", .label = "Crowding costs", .unit = "/s",
            .limits = {0, 2},
            .help = "What a visitor loses by blocking its way or tailing it within a metre."}),
        row<&Adaptation::company>({.key = "company", .label = "Company earns", .unit = "/s",
            .limits = {0, 2}, .help = "What a visitor wins back by standing quietly nearby."}),
        row<&Adaptation::greeting>({.key = "greeting", .label = "A greeting earns",
            .limits = {0, 2},
            .help = "What a visitor wins back by a wave, bow, clap or nod that it sees."}),
        row<&Adaptation::halfLife>({.key = "half_life", .label = "Half-life", .unit = "s",
            .limits = {1, 1e8}, .help = "The time in which half of a change is forgotten."}),
    };
    return rows;
}

const Schema& Flock::schema() {
    static const Schema rows = {
        row<&Flock::alignment>({.key = "alignment", .label = "Alignment", .limits = {0, 10},
            .help = "How much it matches the heading and speed of the mates that it senses."}),
        row<&Flock::cohesion>({.key = "cohesion", .label = "Cohesion", .limits = {0, 10},
            .help = "How much it draws toward them."}),
        row<&Flock::separation>({.key = "separation", .label = "Separation", .limits = {0, 10},
            .help = "How much it keeps apart from the nearest of them."}),
        row<&Flock::calm>({.key = "calm", .label = "Share when calm", .limits = {0, 1},
            .help = "The flock's share of its motion: 0 goes its own way, 1 wholly with its mates."}),
        row<&Flock::attracted>({.key = "attracted", .label = "Share when attracted",
            .limits = {0, 1}, .help = "The flock's share of its motion while it is drawn to someone."}),
        row<&Flock::scared>({.key = "scared", .label = "Share when scared", .limits = {0, 1},
            .help = "The flock's share of its motion while it flees."}),
    };
    return rows;
}

const Schema& Feeling::schema() {
    static const Schema rows = {
        row<&Feeling::toward>({.key = "toward", .label = "Toward",
            .help = "Every visitor (avatars), a species, an agent, or one visitor by id.",
            .names = {{everyAvatar, everyAvatar}}, .refersTo = {"species", "agents"},
            .required = true, .openEnded = true}),
        row<&Feeling::value>({.key = "value", .label = "Feeling", .limits = {-1, 1},
            .help = "Love and hate start on sight. Like and dislike start when it is looked at.",
            .names = {{"love", "Love", 0.8}, {"like", "Like", 0.4},
                      {"indifferent", "Indifferent", 0}, {"dislike", "Dislike", -0.4},
                      {"hate", "Hate", -0.8}},
            .required = true}),
        row<&Feeling::magnetism>({.key = "magnetism", .label = "Own magnetism", .limits = {0, 1},
            .help = "Replaces its usual magnetism, for this feeling only."}),
    };
    return rows;
}

const Schema& Routine::schema() {
    static const Schema rows = {
        row<&Routine::kind>({.key = "kind", .label = "Does", .help = "What it does when left alone.",
            .names = {{"wander", "Wander"}, {"stand", "Stand"}, {"route", "Walk a route"},
                      {"perform", "Perform a clip"}}}),
        row<&Routine::points>({.key = "points", .label = "Points", .unit = "m",
            .help = "The places that it goes to, in order.", .appliesTo = {"route"}}),
        row<&Routine::repeat>({.key = "repeat", .label = "Repeat",
            .help = "After the last point it starts again from the first.", .appliesTo = {"route"}}),
        row<&Routine::pace>({.key = "pace", .label = "Pace", .limits = {0, 1},
            .help = "The share of its top speed that it uses.", .appliesTo = {"wander", "route"}}),
        row<&Routine::range>({.key = "range", .label = "Range", .unit = "m", .limits = {0.5, 10000},
            .help = "How far it wanders from where it started.", .appliesTo = {"wander"}}),
        row<&Routine::pause>({.key = "pause", .label = "Pause", .unit = "s", .limits = {0, 3600},
            .help = "How long it lingers between strolls, on average.", .appliesTo = {"wander"}}),
        row<&Routine::clip>({.key = "clip", .label = "Clip",
            .help = "What it loops on its spot. With none, the stock dance.",
            .refersTo = {"clips"}, .appliesTo = {"perform"}}),
    };
    return rows;
}

// clang-format on

} // namespace populace
