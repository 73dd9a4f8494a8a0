#include "levels/level_check.h"

#include "core/text.h"
#include "levels/level_guess.h"
#include "levels/lowest_floor.h"
#include "props/derived_cache.h"
#include "schema/describe.h"
#include "world/entities.h"

namespace populace {
namespace {

enum class LevelUse : std::uint8_t { Unplaced, Prop, Ground };

std::string wrongUnit(const LevelGuess& guess, float scale, LevelUse use) {
    const LengthUnit& unit = lengthUnits.at(guess.reading.unit);
    const std::string fix = use == LevelUse::Prop
                                ? say("set its scale to {:g}, or import it again with --units {}",
                                      scale * unit.metres, unit.key)
                                : say("import it again with --units {}", unit.key);
    return say("seems to be in {}, since it is {:.0f} m high, and would then be {:.1f} m; {}",
               translated(unit.name), guess.size.y / unit.metres, guess.size.y, fix);
}

/// Each completes a sentence that starts with the model's name.
std::vector<std::string> levelFaultsOf(const Mesh& mesh, const LevelGuess& guess, float scale,
                                       LevelUse use) {
    std::vector<std::string> faults;
    if (guess.reading.unit != 0) {
        faults.push_back(wrongUnit(guess, scale, use));
    }
    if (guess.reading.zUp) {
        faults.push_back(say("seems to have Z up, since its floors face that way; import it again "
                             "with --up z, or use Convert from Z-Up in the editor"));
    }
    if (guess.reading.centred && use != LevelUse::Prop) {
        faults.push_back(say("lies {:.1f} km from its origin; import it again with --centre",
                             guess.offset / 1000));
    }
    if (const float across = std::max(guess.size.x, guess.size.z); across > maxLevelSize + 1) {
        faults.push_back(say("is {:.1f} km across, and the limit for a level is {:g} km; crop it, "
                             "or if it is in millimetres import it again with --units mm",
                             across / 1000, maxLevelSize / 1000));
    }
    const bool onlyWalls = std::min(guess.size.x, guess.size.z) >= 4 && guess.uprightShare > 0.7F;
    const auto metres = static_cast<float>(lengthUnits.at(guess.reading.unit).metres);
    if ((use == LevelUse::Ground || onlyWalls) && !guess.reading.zUp &&
        !lowestFloorOf(mesh, scale * metres)) {
        faults.push_back(say("has no floor: no face is flat and wide enough to stand on; export it "
                             "with its floors and Y up, or if the ground is to be its floor, place "
                             "it as a prop that is not walkable"));
    }
    return faults;
}

} // namespace

Diagnostics checkImportedLevel(const Mesh& mesh, bool unitsGiven) {
    const LevelGuess guess = guessLevel(mesh);
    Diagnostics warnings;
    for (const std::string& fault : levelFaultsOf(mesh, guess, 1, LevelUse::Unplaced)) {
        warnings.push_back(warning(say("the model {}", fault)));
    }
    if (guess.otherUnit && !unitsGiven) {
        warnings.push_back(
            warning(say("the model could be in two units; choose with --units {} or "
                        "--units {}. {}",
                        lengthUnits.at(guess.reading.unit).key,
                        lengthUnits.at(*guess.otherUnit).key, describeDoubt(guess))));
    }
    return warnings;
}

Diagnostics checkLevels(const Project& project) {
    static DerivedCache<std::pair<float, LevelUse>, std::vector<std::string>> known;
    Diagnostics warnings;
    const auto check = [&](const std::string& id, const std::string& model, float scale,
                           LevelUse use) {
        const auto found = project.assets.find(model);
        if (found == project.assets.end()) {
            return;
        }
        const auto faults = known.get(found->second, {scale, use}, [&] {
            const Mesh& mesh = found->second->mesh;
            return levelFaultsOf(mesh, guessLevel(mesh, scale), scale, use);
        });
        for (const std::string& fault : *faults) {
            warnings.push_back({.severity = Severity::Warning,
                                .message = fmt::format("{} {}", inQuotes(id), fault),
                                .entity = id});
        }
    };
    const std::string ground = resolve<Settings>(project.world.settings()).ground.model;
    check(ground, ground, 1, LevelUse::Ground);
    for (const auto& [handle, record] : project.world.all(Kind::Prop)) {
        if (record->find(keyOf<&Prop::model>()) == nullptr) {
            continue;
        }
        if (const auto prop = resolve<Prop>(*record);
            prop.shape == Shape::Model && prop.solid && prop.walkable) {
            check(prop.id, prop.model, prop.scale, LevelUse::Prop);
        }
    }
    return warnings;
}

} // namespace populace
