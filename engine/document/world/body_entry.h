#pragma once

#include "asset/conventions.h"
#include "vocabulary/body_language.h"
#include "world/entities.h"

namespace populace {

/// What a face can show: the moods in their order, a blink, five vowels and four glances.
enum class FaceCue : std::uint8_t {
    Neutral,
    Happy,
    Adoring,
    Shy,
    Afraid,
    Angry,
    Surprised,
    Sad,
    Blink,
    Aa,
    Ih,
    Ou,
    Ee,
    Oh,
    LookLeft,
    LookRight,
    LookUp,
    LookDown,
    Count
};

struct FaceMapping {
    FaceCue cue = FaceCue::Happy;
    std::string morph;
    float weight = 1;

    bool operator==(const FaceMapping&) const = default;
    static const Schema& schema();
};

struct SpringSettings {
    std::string joint;
    bool swings = true;
    std::optional<float> stiffness;
    std::optional<float> drag;
    std::optional<float> gravity;

    bool operator==(const SpringSettings&) const = default;
    static const Schema& schema();
};

/// A model or a character.
struct BodyEntry : AssetEntry {
    std::vector<BodyFix> fixes;
    bool avatar = false;
    std::optional<Form> form; ///< With none, it is recognised from its shape.
    std::vector<FaceMapping> face;
    std::vector<SpringSettings> springs;

    static const Schema& schema();
};

} // namespace populace
