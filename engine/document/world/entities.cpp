#include "world/entities.h"

#include "core/language.h"
#include "schema/describe.h"
#include "world/body_entry.h"
#include "world/entity_rows.h"
#include "world/id_rows.h"

namespace populace {

// The tables are laid out by hand: a row's facts on one line, and its help on the next.
// clang-format off

namespace {

constexpr Limits anySeed{0, 4294967295.0};

template <auto Member>
Property nodeRow() {
    return row<Member>({.key = "node", .label = say("Graph position"), .limits = {-1e5, 1e5},
        .help = say("Its position in the species graph. By default it is placed automatically.")});
}

template <class Owner>
Schema withAssetRows(const Schema& own) {
    Schema rows = {
        idRow<&AssetEntry::id, Owner>(),
        row<&AssetEntry::file, Owner>({.key = "file", .label = say("File"),
            .help = say("The path of the stored asset, relative to the world's folder."),
            .required = true}),
        row<&AssetEntry::source, Owner>({.key = "source", .label = say("Source"),
            .help = say("The name of the file that it was imported from.")}),
        row<&AssetEntry::sourceFolder, Owner>({.key = "source_folder",
            .label = say("Source folder"),
            .help = say("Tells sources of one name apart: a path from the world's folder, or a "
                        "fingerprint of a folder that is far from it.")}),
        row<&AssetEntry::licence, Owner>({.key = "licence", .label = say("Licence"),
            .help = say("Who made it, and on what terms it may be used.")}),
    };
    rows.insert(rows.end(), own.begin(), own.end());
    return rows;
}

template <class Owner>
Schema withTraits(Schema rows) {
    rows.insert(rows.end(), {
        row<&Traits::body, Owner>({.key = "body", .label = say("Body"),
            .help = say("The body's size and movement mode.")}),
        row<&Traits::motion, Owner>({.key = "motion", .label = say("Motion"),
            .help = say("Limits on speed, acceleration and turning.")}),
        row<&Traits::vision, Owner>({.key = "vision", .label = say("Vision"),
            .help = say("A view cone from its head. Walls and solid props block sight; other "
                        "inhabitants do not.")}),
        row<&Traits::hearing, Owner>({.key = "hearing", .label = say("Hearing"),
            .help = say("A hearing radius around it. Inhabitants that stand still are silent.")}),
        row<&Traits::feelings, Owner>({.key = "feelings", .label = say("Feelings"),
            .help = say("Who attracts or scares it. The most specific feeling applies."),
            .accumulates = true}),
        row<&Traits::routine, Owner>({.key = "routine", .label = say("Routine"),
            .help = say("Its default behaviour, when nothing else drives it.")}),
        row<&Traits::activities, Owner>({.key = "activities", .label = say("Activities"),
            .help = say("What it may leave its routine or its trip for.")}),
        row<&Traits::mind, Owner>({.key = "mind", .label = say("Mind"),
            .help = say("Chooses its goals, in place of its routine."), .refersTo = {"minds"}}),
        row<&Traits::role, Owner>({.key = "role", .label = say("Role"),
            .help = say("When it performs."), .refersTo = {"roles"}}),
        row<&Traits::motor, Owner>({.key = "motor", .label = say("Motor system"),
            .help = say("Moves a swimmer by simulated muscles, in place of its limits on "
                        "acceleration and turning."),
            .refersTo = {"motors"}}),
        row<&Traits::eyes, Owner>({.key = "eyes", .label = sayAs("Eyes", "that see"),
            .help = say("Sees by casting rays, in place of its view cone. The distance of its "
                        "vision still applies."),
            .refersTo = {"eyes"}}),
        row<&Traits::drives, Owner>({.key = "drives", .label = say("Drives"),
            .help = say("Needs that choose what a swimmer does, in place of its routine."),
            .refersTo = {"drives"}}),
        row<&Traits::forces, Owner>({.key = "forces", .label = say("Forces"),
            .help = say("The force fields that steer it (intent) and that push it."),
            .syntax = Syntax::Fields}),
        row<&Traits::looks, Owner>({.key = "looks", .label = say("Appearance"),
            .help = say("Which body it is drawn with.")}),
        row<&Traits::genes, Owner>({.key = "genes", .label = say("Genes"),
            .help = say("The shape and colours of a stock body. Genes that are not set are "
                        "random.")}),
        row<&Traits::animation, Owner>({.key = "animation", .label = say("Animation"),
            .help = say("Imported clips in place of the stock motions.")}),
        row<&Traits::sounds, Owner>({.key = "sounds", .label = say("Sounds"),
            .help = say("Imported sounds in place of the stock ones.")}),
        row<&Traits::social, Owner>({.key = "social", .label = say("Temperament"),
            .help = say("How it acts on its feelings.")}),
        row<&Traits::flock, Owner>({.key = "flock", .label = say("Flock"),
            .help = say("How it moves with the others of its species, as a flock, a herd or a "
                        "school.")}),
        row<&Traits::adaptation, Owner>({.key = "adaptation", .label = say("Adaptation"),
            .help = say("How quickly its feelings change, if it adapts.")}),
    });
    return rows;
}

} // namespace

const Schema& Ground::schema() {
    static const Schema rows = {
        row<&Ground::size>({.key = "size", .label = say("Size"), .unit = "m", .limits = {1, 4000},
            .help = say("Along X and along Z, centred on the origin.")}),
        row<&Ground::model>({.key = "model", .label = say("Model"),
            .help = say("An imported terrain or level. It replaces the flat ground that it "
                        "covers."),
            .refersTo = {"models"}}),
        colourRow<&Ground::colour>(),
        row<&Ground::paved>({.key = "paved", .label = say("Paved"),
            .help = say("Draws the ground with flagstones.")}),
    };
    return rows;
}

const Schema& EntryPoint::schema() {
    static const Schema rows = {
        positionRow<&EntryPoint::position>(
            say("Visitors spawn on free ground near here. The default is near the -Z edge.")),
        headingRow<&EntryPoint::heading>(),
    };
    return rows;
}

const Schema& Avatars::schema() {
    static const Schema rows = {
        row<&Avatars::distance>({.key = "distance", .label = say("Distance"), .unit = "m",
            .limits = {0, 1000}, .help = say("The length of a visitor's view cone.")}),
        row<&Avatars::halfAngle>({.key = "half_angle", .label = say("Half-angle"), .unit = "°",
            .limits = {5, 80},
            .help = say("The angle to each side of a visitor's gaze. The camera's field of view "
                        "matches it.")}),
        nodeRow<&Avatars::node>(),
    };
    return rows;
}

const Schema& VisitorRights::schema() {
    static const Schema rows = {
        row<&VisitorRights::ownAvatars>({.key = "own_avatars", .label = say("Custom avatars"),
            .help = say("Visitors to a published world may wear characters that they have "
                        "imported.")}),
        row<&VisitorRights::carrying>({.key = "carry", .label = say("Carry items"),
            .help = say("Visitors may pick up, move and put down the props that are items.")}),
        row<&VisitorRights::building>({.key = "build", .label = say("Build with blocks"),
            .help = say("Visitors may place solid blocks, and remove their own.")}),
        row<&VisitorRights::feeding>({.key = "feed", .label = say("Feed the fish"),
            .help = say("Visitors may drop food into water that is near them.")}),
        row<&VisitorRights::runsEmpty>({.key = "runs_empty", .label = say("Runs when empty"),
            .help = say("A published world keeps running with no visitors. Otherwise it pauses.")}),
    };
    return rows;
}

const Schema& Settings::schema() {
    static const Schema rows = {
        row<&Settings::name>({.key = "name", .label = say("Name"),
            .help = say("The world's title.")}),
        row<&Settings::seed>({.key = "seed", .label = say("Seed"), .limits = anySeed,
            .help = say("The random seed. The same seed always gives the same result.")}),
        row<&Settings::look>({.key = "look", .label = sayAs("Look", "of a world's pictures"),
            .help = say("Flat tones and outlines, or physically based shading with lamps. "
                        "Importing a level chooses the realistic look, if none was chosen."),
            .names = {{"cartoon", say("Cartoon")}, {"realistic", say("Realistic")}}}),
        row<&Settings::ground>({.key = "ground", .label = say("Ground"),
            .help = say("The walkable surface. Nobody can leave it.")}),
        row<&Settings::sky>({.key = "sky", .label = say("Sky"),
            .help = say("The sun, the air and the colours.")}),
        row<&Settings::clock>({.key = "clock", .label = say("Clock"),
            .help = say("The time of day, which the sun and the schedules follow.")}),
        row<&Settings::signs>({.key = "signs", .label = say("Signs over heads"),
            .help = say("Shows a heart over those who are drawn to someone, and a mark over those "
                        "who flee.")}),
        row<&Settings::entry>({.key = "entry", .label = say("Visitors' entry"),
            .help = say("Where visitors spawn.")}),
        row<&Settings::avatars>({.key = "avatars", .label = say("Visitors' view cone"),
            .help = say("The cone within which an inhabitant counts as looked at.")}),
        row<&Settings::visitors>({.key = "visitors", .label = say("Visitor permissions"),
            .help = say("What visitors may do, and what a server does without them.")}),
        row<&Settings::forces>({.key = "forces", .label = say("Forces"),
            .help = say("The wind, the ground's friction, and custom force fields that any object "
                        "can use."),
            .syntax = Syntax::Fields}),
    };
    return rows;
}

const Schema& AssetEntry::schema() {
    static const Schema rows = withAssetRows<AssetEntry>({});
    return rows;
}

const Schema& BodyEntry::schema() {
    static const Schema rows = withAssetRows<BodyEntry>({
        row<&BodyEntry::avatar>({.key = "avatar", .label = say("Offer as avatar"),
            .help = say("Publishes it for visitors to wear, even if nothing in the world uses it.")}),
        row<&BodyEntry::form>({.key = "form", .label = say("Body type"),
            .help = say("What kind of figure it is. By default that is recognised from its shape. "
                        "A creature plays only its own clips."),
            .names = {{"humanoid", say("Humanoid")}, {"quadruped", say("Quadruped")},
                      {"bird", say("Bird")}, {"fish", say("Fish")}}}),
        row<&BodyEntry::fixes>({.key = "fixes", .label = say("Import fixes"),
            .help = say("The fixes made to this asset. They are applied again whenever it is "
                        "reimported."),
            .names = {{"z_up", say("Z axis up")}, {"conventions", say("Origin and facing")},
                      {"centre", say("Centred")}, {"millimetres", say("From millimetres")},
                      {"centimetres", say("From centimetres")}, {"inches", say("From inches")},
                      {"feet", say("From feet")}}}),
        row<&BodyEntry::face>({.key = "face", .label = say("Face map"),
            .help = say("Morph targets for its moods, blinks, speech and gaze. VRM expressions and "
                        "ARKit's names need none.")}),
        row<&BodyEntry::springs>({.key = "springs", .label = say("Springs"),
            .help = say("Changes to what swings. By default a VRM has its own springs, and hair, "
                        "tails, capes and skirts are found by their names.")}),
    });
    return rows;
}

const Schema& Wall::schema() {
    static const Schema rows = {
        idRow<&Wall::id>(),
        originalIdRow<&Wall::originalId>(),
        row<&Wall::from>({.key = "from", .label = say("From"), .unit = "m",
            .help = say("The wall's start point.")}),
        row<&Wall::to>({.key = "to", .label = say("To"), .unit = "m",
            .help = say("The wall's end point.")}),
        row<&Wall::elevation>({.key = "elevation", .label = say("Elevation"), .unit = "m",
            .help = say("The height of the floor that it stands on. By default it stands on the "
                        "ground.")}),
        row<&Wall::height>({.key = "height", .label = say("Height"), .unit = "m",
            .limits = {0.05, 500},
            .help = say("The height above its floor. Taller inhabitants see over the wall.")}),
        row<&Wall::thickness>({.key = "thickness", .label = say("Thickness"), .unit = "m",
            .limits = {0.01, 100}, .help = say("The distance between the wall's two faces.")}),
        colourRow<&Wall::colour>(),
        folderRow(),
        hiddenRow<&Wall::hidden>(),
        lockedRow<&Wall::locked>(),
    };
    return rows;
}

namespace {

std::vector<Name> shapeNames() {
    return {{"box", say("Box")}, {"cylinder", say("Cylinder")}, {"cone", say("Cone")},
            {"ball", say("Ball")}, {"roof", say("Roof")}, {"water", say("Water")},
            {"house", say("House")}, {"tower", say("Tower")}, {"gate", say("Gate")},
            {"tree", say("Tree")}, {"stall", say("Market stall")}, {"fountain", say("Fountain")},
            {"bench", say("Bench")}, {"lamp", say("Street lamp")}, {"stairs", say("Stairs")},
            {"platform", say("Platform")}, {"grandstand", say("Grandstand")},
            {"bridge", say("Bridge")}, {"open_house", say("House with rooms")},
            {"model", say("Model")}, {"part", say("Part of a model")}};
}

} // namespace

const Schema& Prop::schema() {
    static const std::vector<std::string> sized = {"box", "cylinder", "cone", "ball", "roof",
        "water", "stairs", "platform", "grandstand", "bridge"};
    static const std::vector<std::string> stock =
        {"house", "tower", "gate", "tree", "stall", "fountain", "bench", "lamp", "open_house"};
    const auto joined = [](std::vector<std::string> words, const std::vector<std::string>& more) {
        words.insert(words.end(), more.begin(), more.end());
        return words;
    };
    static const Schema rows = {
        idRow<&Prop::id>(),
        originalIdRow<&Prop::originalId>(),
        row<&Prop::shape>({.key = "shape", .label = say("Shape"),
            .help = say("A simple shape, a stock prop, or an imported model."),
            .names = shapeNames()}),
        row<&Prop::model>({.key = "model", .label = say("Model"),
            .help = say("The imported model to show."),
            .refersTo = {"models"}, .appliesTo = {"model"}}),
        row<&Prop::whole>({.key = "of", .label = say("Part of"),
            .help = say("The prop whose model it is taken from. It goes wherever that prop is."),
            .refersTo = {"props"}, .appliesTo = {"part"}}),
        row<&Prop::part>({.key = "part", .label = say("Part"),
            .help = say("The name of an object in that model."), .appliesTo = {"part"}}),
        positionRow<&Prop::position>(say("The middle of its base.")),
        headingRow<&Prop::heading>(),
        row<&Prop::size>({.key = "size", .label = say("Size"), .unit = "m", .limits = {0.01, 1000},
            .help = say("Its width, height and depth."), .appliesTo = sized}),
        row<&Prop::plan>({.key = "plan", .label = sayAs("Footprint", "of a house"), .unit = "m",
            .limits = {2, 100},
            .help = say("Its width and depth."), .appliesTo = {"house", "open_house"}}),
        row<&Prop::storeys>({.key = "storeys", .label = say("Storeys"), .limits = {1, 20},
            .help = say("Each is 2.9 m high."), .appliesTo = {"house", "open_house"}}),
        row<&Prop::scale>({.key = "scale", .label = say("Scale"), .limits = {0.001, 1000},
            .help = say("Multiplies its size."), .appliesTo = joined(stock, {"model"})}),
        row<&Prop::colour>({.key = "colour", .label = say("Colour"),
            .help = say("The surface colour. By default the prop keeps its own."),
            .appliesTo = joined(sized, stock)}),
        row<&Prop::trim>({.key = "roof_colour", .label = say("Roof colour"),
            .help = say("The colour of the roof tiles. By default the prop keeps its own."),
            .appliesTo = {"house", "tower", "gate", "open_house"}}),
        row<&Prop::solid>({.key = "solid", .label = say("Solid"),
            .help = say("It blocks movement and sight. Solid water is a tank.")}),
        row<&Prop::walkable>({.key = "walkable", .label = say("Walkable"),
            .help = say("People may step onto it and stand on it."),
            .appliesTo = {"box", "cylinder", "roof", "model", "part"}}),
        row<&Prop::railings>({.key = "railings", .label = say("Railings"),
            .help = say("It has a handrail along each side."),
            .appliesTo = {"stairs", "bridge"}}),
        row<&Prop::lit>({.key = "lit", .label = say("Switched on"),
            .help = say("It gives light, in the realistic look."), .appliesTo = {"lamp"}}),
        row<&Prop::clarity>({.key = "clarity", .label = say("Clarity"), .unit = "m",
            .limits = {0.1, 1000},
            .help = say("For retinas, a colour fades to about a third over this distance."),
            .appliesTo = {"water"}}),
        row<&Prop::use>({.key = "use", .label = say("Use"),
            .help = say("What minds can do with it. A bench is always a seat, and an item is never "
                        "solid."),
            .names = {{"scenery", say("Scenery")}, {"seat", say("A seat")}, {"door", say("A door")},
                      {"item", say("An item to carry")}}}),
        row<&Prop::open>({.key = "open", .label = say("Door starts open"),
            .help = say("An open door blocks neither paths nor sight."),
            .appliesTo = {"box", "model", "part"}}),
        row<&Prop::key>({.key = "key", .label = say("Door's key"),
            .help = say("The item that must be held to open it."), .refersTo = {"props"},
            .appliesTo = {"box", "model", "part"}}),
        row<&Prop::forces>({.key = "forces", .label = say("Forces"),
            .help = say("Its mass, its surface, its charges and the fields that move it."),
            .syntax = Syntax::Fields}),
        folderRow(),
        hiddenRow<&Prop::hidden>(),
        lockedRow<&Prop::locked>(),
    };
    return rows;
}

const Schema& Emitter::schema() {
    static const Schema rows = {
        idRow<&Emitter::id>(),
        originalIdRow<&Emitter::originalId>(),
        positionRow<&Emitter::position>(say("Where the sound comes from.")),
        row<&Emitter::noise>({.key = "noise", .label = say("Sound type"),
            .help = say("What a visitor hears."),
            .names = {{"bell", say("A bell")}, {"water", say("Water")}, {"hum", say("A hum")},
                      {"birdsong", say("Birdsong")}, {"recording", say("A recording")}}}),
        row<&Emitter::sound>({.key = "sound", .label = say("Recording"),
            .help = say("The imported sound."),
            .refersTo = {"sounds"}, .appliesTo = {"recording"}}),
        row<&Emitter::loudness>({.key = "loudness", .label = say("Loudness"), .limits = {0, 10},
            .help = say("1 is as loud as someone running.")}),
        row<&Emitter::lasts>({.key = "lasts", .label = say("Sound length"), .unit = "s",
            .limits = {0.1, 86400}, .help = say("The length of each sound.")}),
        row<&Emitter::pause>({.key = "pause", .label = say("Pause length"), .unit = "s",
            .limits = {0, 86400},
            .help = say("The silence before each sound. With 0 it plays continuously.")}),
        folderRow(),
        hiddenRow<&Emitter::hidden>(),
        lockedRow<&Emitter::locked>(),
    };
    return rows;
}

const Schema& Species::schema() {
    static const Schema rows = withTraits<Species>({
        idRow<&Species::id>(),
        originalIdRow<&Species::originalId>(),
        row<&Species::extends>({.key = "extends", .label = say("Extends"),
            .help = say("The parent species, from which it inherits every value that it does not "
                        "set. Feelings toward the parent apply to this species too."),
            .refersTo = {"species"}}),
        nodeRow<&Species::node>(),
    });
    return rows;
}

const Schema& Agent::schema() {
    static const Schema rows = withTraits<Agent>({
        idRow<&Agent::id>(),
        originalIdRow<&Agent::originalId>(),
        row<&Agent::species>({.key = "species", .label = say("Species"),
            .help = say("The species that it flocks with, and inherits every value from that it "
                        "does not set."),
            .refersTo = {"species"}}),
        positionRow<&Agent::position>(say("The start position."), true),
        headingRow<&Agent::heading>(),
        row<&Agent::companionOf>({.key = "companion_of", .label = say("Companion of"),
            .help = say("The inhabitant that it goes everywhere with, in place of its own routine."),
            .refersTo = {"agents"}}),
        folderRow(),
        hiddenRow<&Agent::hidden>(),
        lockedRow<&Agent::locked>(),
    });
    return rows;
}

const Schema& Tweak::schema() {
    static const Schema rows = withTraits<Tweak>({
        row<&Tweak::member>({.key = "member", .label = say("Member"), .limits = {1, maxAgents},
            .help = say("The number that ends its id: 7 for crowd/7."), .required = true}),
        positionRow<&Tweak::position>(say("The start position, in place of the scattered one.")),
        headingRow<&Tweak::heading>(),
    });
    return rows;
}

const Schema& Population::schema() {
    static const std::vector<std::string> scattered = {"rectangle", "ellipse"};
    static const Schema rows = {
        idRow<&Population::id>(),
        originalIdRow<&Population::originalId>(),
        row<&Population::species>({.key = "species", .label = say("Species"),
            .help = say("The species of its members."), .refersTo = {"species"}}),
        positionRow<&Population::position>(say("The middle of its area.")),
        headingRow<&Population::heading>(),
        row<&Population::shape>({.key = "shape", .label = say("Shape"),
            .help = say("The shape of its area. A painted population has one member at each of its "
                        "spawn points."),
            .names = {{"rectangle", say("Rectangle")}, {"ellipse", say("Ellipse")},
                      {"painted", say("Painted")}}}),
        row<&Population::size>({.key = "size", .label = say("Size"), .unit = "m",
            .limits = {0.1, 4000},
            .help = say("The width and depth of its area."), .appliesTo = scattered}),
        row<&Population::count>({.key = "count", .label = say("Count"), .limits = {0, maxAgents},
            .help = say("The number of members, including erased ones."), .appliesTo = scattered}),
        row<&Population::density>({.key = "density", .label = say("Density"), .unit = "/m²",
            .limits = {0, 100}, .help = say("Members per square metre, in place of a count."),
            .appliesTo = scattered}),
        row<&Population::formation>({.key = "formation", .label = say("Formation"),
            .help = say("How the members are laid out over its width and depth."),
            .names = {{"scattered", say("Scattered")}, {"rows", say("Rows")},
                      {"staggered", say("Staggered rows")}, {"wedge", say("Wedge")},
                      {"arc", say("Arc")}, {"ring", say("Ring")},
                      {"seats", say("On the seats")}},
            .appliesTo = scattered}),
        row<&Population::facing>({.key = "facing", .label = say("Members face"),
            .help = say("Which way the members face at the start. By default a formation faces "
                        "ahead, along the population's heading, and others face any way."),
            .names = {{"random", say("Any way")}, {"ahead", say("Ahead")},
                      {"inward", say("Inward")}, {"outward", say("Outward")}}}),
        inGroupsRow<&Population::inGroups>(),
        groupsRow<&Population::groups>(),
        row<&Population::routine>({.key = "routine", .label = say("Routine"),
            .help = say("Replaces the routine of the species, for its members.")}),
        row<&Population::seed>({.key = "seed", .label = say("Seed"), .limits = anySeed,
            .help = say("A different seed scatters the same members to different positions."),
            .appliesTo = scattered}),
        folderRow(),
        hiddenRow<&Population::hidden>(),
        lockedRow<&Population::locked>(),
        row<&Population::spots>({.key = "spots", .label = say("Spawn points"), .unit = "m",
            .help = say("The members' start positions in order, relative to the population's "
                        "position and heading."),
            .appliesTo = {"painted"}}),
        row<&Population::erased>({.key = "erased", .label = say("Erased"),
            .limits = {1, maxAgents},
            .help = say("The numbers of erased members. The other members keep their numbers.")}),
        row<&Population::tweaks>({.key = "tweaks", .label = say("Overrides"),
            .help = say("Overrides for single members. They are kept when the area or the count "
                        "changes.")}),
    };
    return rows;
}

// clang-format on

// Our sine is not exact, so a heading of 0 skips the rotation to avoid drift.
Vec2 Population::toWorld(Vec2 spot) const {
    return onGround(position) + (heading == 0 ? spot : fromBody(spot, direction(radians(heading))));
}

Vec2 Population::toLocal(Vec2 place) const {
    const Vec2 offset = place - onGround(position);
    return heading == 0 ? offset : fromBody(offset, direction(-radians(heading)));
}

} // namespace populace
