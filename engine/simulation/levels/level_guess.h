#pragma once

#include "asset/conventions.h"
#include "core/language.h"

// Guesses the units and the up axis of a building or a terrain from its shape.

namespace populace {

struct LengthUnit {
    const char* key = "";  ///< As `--units` takes it.
    const char* name = ""; ///< For a sentence, once it is translated.
    double metres = 1;
    std::optional<BodyFix> fix;
};

/// Metres come first.
inline constexpr std::array<LengthUnit, 5> lengthUnits{{
    {"m", marked("metres"), 1, {}},
    {"mm", marked("millimetres"), 0.001, BodyFix::Millimetres},
    {"cm", marked("centimetres"), 0.01, BodyFix::Centimetres},
    {"in", marked("inches"), 0.0254, BodyFix::Inches},
    {"ft", marked("feet"), 0.3048, BodyFix::Feet},
}};

/// The side of the largest ground, in metres.
constexpr float maxLevelSize = 4000;

/// How a model's coordinates are to be read.
struct LevelReading {
    std::size_t unit = 0; ///< An index into `lengthUnits`.
    bool zUp = false;
    bool centred = false;

    /// In the order that they are applied.
    std::vector<BodyFix> fixes() const;
};

struct LevelGuess {
    /// It is a building or a terrain. For anything else the reading changes nothing.
    bool isLevel = false;
    LevelReading reading;
    Vec3 size{0};     ///< In metres, as it is read.
    float offset = 0; ///< From its origin to its nearest point, in metres.
    /// As a share of its surface.
    float uprightShare = 0;
    /// Another unit that may be right, when too little in it has a person's size to be sure.
    std::optional<std::size_t> otherUnit;
};

/// Says that the units are uncertain, and what the other reading is. Empty if they are not.
std::string describeDoubt(const LevelGuess& guess);

/// `scale` multiplies the mesh's coordinates first.
LevelGuess guessLevel(const Mesh& mesh, float scale = 1);

} // namespace populace
