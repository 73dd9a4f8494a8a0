#pragma once

#include "core/colour.h"
#include "core/maths.h"
#include "world/world.h"

namespace populace {

// What only films and exports use. A run is the same with and without it.

struct CameraKey {
    double time = 0;
    Vec3 position{0};
    Vec3 target{0};
    std::optional<float> lens;

    static const Schema& schema();
};

struct FilmCamera {
    std::string id;
    Vec3 position{0, 2, -6};
    Vec3 target{0, 1, 0};
    float lens = 28;
    float aspect = 1.778F;
    std::optional<float> cutaway;
    std::string follow;
    std::string lookAt;
    std::vector<CameraKey> keys;
    bool hidden = false;
    bool locked = false;
    std::string originalId;

    static const Schema& schema();
};

struct Shot {
    std::string id;
    std::string camera;
    double time = 0;
    std::string originalId;

    static const Schema& schema();
};

/// Changes how one inhabitant is shown, and nothing that the others do.
struct FigureFix {
    std::string id;
    std::string figure;
    bool enabled = true;
    bool hide = false;
    Vec3 offset{0};
    double delay = 0;
    std::string character;
    std::optional<Colour> colour;
    std::uint32_t variation = 0;
    std::string originalId;

    static const Schema& schema();
};

/// Each in the order of the world's file.
std::vector<FilmCamera> camerasOf(const World& world);
std::vector<FigureFix> enabledFixesOf(const World& world);
/// Those that name a camera, in order of time.
std::vector<Shot> shotsOf(const World& world);

/// A world with the cameras, shots and fixes of another.
World withFilmEntities(World world, const World& from);

} // namespace populace
