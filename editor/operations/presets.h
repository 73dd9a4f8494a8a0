#pragma once

#include "document/document.h"

namespace populace {

/// A ready-made kind of inhabitant. Placing one adds its species, if the world lacks it.
struct Preset {
    std::string id;       ///< Of the species.
    std::string idPrefix; ///< For the ids of placed entities.
    std::string label;
    std::string help;
    std::uint32_t count = 1;        ///< More than one makes a population.
    std::string traits;             ///< As YAML.
    std::vector<std::string> needs; ///< Other presets, whose species it refers to.
};

/// The species of buskers and couples.
constexpr const char* performersSpecies = "performers";

const std::vector<Preset>& presets();
/// The species of the presets of street life, which have tools of their own.
const std::vector<Preset>& passerByPresets();
/// The ids of the world's species, and then of the presets that it lacks.
std::vector<std::string> placeableSpecies(const World& world);

Record speciesOf(const Preset& preset, const Catalogue& catalogue);
/// What a new species starts with: ranges, so that its members differ.
Record variedSpecies(const std::string& id, const Catalogue& catalogue);

/// Adds a preset's species to a transaction that adds other entities, if the world lacks it.
void addPresetSpecies(Transaction& adding, const Document& document, const std::string& id);

/// Adds a preset at a point, as one undo step, and selects it.
void place(Document& document, const Preset& preset, const Vec3& point, float heading);

} // namespace populace
