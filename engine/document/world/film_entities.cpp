#include "world/film_entities.h"

#include "world/entity_rows.h"
#include "world/id_rows.h"

namespace populace {
namespace {

constexpr Limits lensLimits{8, 800};

template <class Entity>
std::vector<Entity> resolvedAll(const World& world, Kind kind) {
    std::vector<Entity> all;
    for (const auto& [handle, record] : world.all(kind)) {
        all.push_back(resolve<Entity>(*record));
    }
    return all;
}

} // namespace

// clang-format off
const Schema& CameraKey::schema() {
    static const Schema rows = {
        row<&CameraKey::time>({.key = "time", .label = say("Time"), .unit = "s", .limits = {0, 1e7},
            .help = say("The time of this keyframe."), .required = true}),
        positionRow<&CameraKey::position>(say("Where the camera is at this time."), true),
        row<&CameraKey::target>({.key = "target", .label = say("Aim point"), .unit = "m",
            .help = say("The point that it looks at."), .required = true}),
        row<&CameraKey::lens>({.key = "lens", .label = say("Lens"), .unit = "mm",
            .limits = lensLimits, .help = say("The focal length at this time, for a zoom.")}),
    };
    return rows;
}

const Schema& FilmCamera::schema() {
    static const Schema rows = {
        idRow<&FilmCamera::id>(),
        originalIdRow<&FilmCamera::originalId>(),
        positionRow<&FilmCamera::position>(say("Where the camera is, if it has no keyframes.")),
        row<&FilmCamera::target>({.key = "target", .label = say("Aim point"), .unit = "m",
            .help = say("The point that it looks at.")}),
        row<&FilmCamera::lens>({.key = "lens", .label = say("Lens"), .unit = "mm",
            .limits = lensLimits, .help = say("The focal length, for a frame that is 36 mm wide.")}),
        row<&FilmCamera::aspect>({.key = "aspect", .label = say("Aspect ratio"),
            .limits = {0.2, 5}, .help = say("The width of its frame over the height.")}),
        row<&FilmCamera::cutaway>({.key = "cutaway", .label = say("Cutaway"), .unit = "m",
            .limits = {-1000, 1000}, .help = say("It shows nothing above this height.")}),
        row<&FilmCamera::follow>({.key = "follow", .label = say("Follows"),
            .help = say("Its positions and aim points are then measured from this inhabitant's "
                        "feet."),
            .refersTo = {"agents"}, .openEnded = true}),
        row<&FilmCamera::lookAt>({.key = "look_at", .label = say("Looks at"),
            .help = say("It aims at this inhabitant, in place of its aim point."),
            .refersTo = {"agents"}, .openEnded = true}),
        row<&FilmCamera::keys>({.key = "keys", .label = say("Keyframes"),
            .help = say("It moves through them on a smooth path, and rests before the first and "
                        "after the last.")}),
        folderRow(),
        hiddenRow<&FilmCamera::hidden>(),
        lockedRow<&FilmCamera::locked>(),
    };
    return rows;
}

const Schema& Shot::schema() {
    static const Schema rows = {
        idRow<&Shot::id>(),
        originalIdRow<&Shot::originalId>(),
        row<&Shot::camera>({.key = "camera", .label = say("Camera"),
            .help = say("The camera that the film cuts to."), .refersTo = {"cameras"}}),
        row<&Shot::time>({.key = "time", .label = say("Time"), .unit = "s", .limits = {0, 1e7},
            .help = say("When the shot begins. It lasts until the next one.")}),
    };
    return rows;
}

const Schema& FigureFix::schema() {
    static const Schema rows = {
        idRow<&FigureFix::id>(),
        originalIdRow<&FigureFix::originalId>(),
        row<&FigureFix::figure>({.key = "figure", .label = say("Inhabitant"),
            .help = say("Whom it changes in films and exports. The simulation stays as it is."),
            .refersTo = {"agents"}, .openEnded = true}),
        row<&FigureFix::enabled>({.key = "enabled", .label = say("Applied"),
            .help = say("Turn it off to take the fix off without deleting it.")}),
        row<&FigureFix::hide>({.key = "hide", .label = say("Leave out"),
            .help = say("Leaves the figure out, with whatever it carries.")}),
        row<&FigureFix::offset>({.key = "offset", .label = say("Move by"), .unit = "m",
            .help = say("Moves its whole path.")}),
        row<&FigureFix::delay>({.key = "delay", .label = say("Retime by"), .unit = "s",
            .limits = {-600, 600},
            .help = say("It does everything this much later, or below 0 earlier.")}),
        row<&FigureFix::character>({.key = "character", .label = say("Character"),
            .help = say("An imported body in place of its own."),
            .refersTo = {"characters", "models"}}),
        row<&FigureFix::colour>({.key = "colour", .label = say("Colour"),
            .help = say("Another colour for its main clothing.")}),
        row<&FigureFix::variation>({.key = "variation", .label = say("Variation"),
            .limits = {0, 1e6},
            .help = say("Each number draws its palettes, parts and accessories anew.")}),
    };
    return rows;
}
// clang-format on

std::vector<FilmCamera> camerasOf(const World& world) {
    return resolvedAll<FilmCamera>(world, Kind::Camera);
}

std::vector<FigureFix> enabledFixesOf(const World& world) {
    std::vector fixes = resolvedAll<FigureFix>(world, Kind::Fix);
    std::erase_if(fixes, [](const FigureFix& fix) { return !fix.enabled || fix.figure.empty(); });
    return fixes;
}

std::vector<Shot> shotsOf(const World& world) {
    std::vector shots = resolvedAll<Shot>(world, Kind::Shot);
    std::erase_if(
        shots, [&](const Shot& shot) { return world.find(Kind::Camera, shot.camera) == nullptr; });
    std::ranges::stable_sort(shots, {}, &Shot::time);
    return shots;
}

World withFilmEntities(World world, const World& from) {
    constexpr std::array kinds{Kind::Camera, Kind::Shot, Kind::Fix};
    for (const Kind kind : kinds) {
        for (const auto& [handle, record] : World::Entities(world.all(kind))) {
            world.exchange(handle, nullptr);
        }
    }
    for (const Kind kind : kinds) {
        for (const auto& [handle, record] : from.all(kind)) {
            if (!world.handleOf(record->text(idKey))) {
                world.exchange(world.unusedHandle(kind), record);
            }
        }
    }
    return world;
}

} // namespace populace
