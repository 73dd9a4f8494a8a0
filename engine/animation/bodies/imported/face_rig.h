#pragma once

#include "bodies/imported/rest_shape.h"
#include "world/body_entry.h"

namespace populace {

constexpr auto faceCueCount = static_cast<std::size_t>(FaceCue::Count);

/// A number for each `FaceCue`.
struct FaceWeights : std::array<float, faceCueCount> {
    using array::operator[];
    float& operator[](FaceCue cue) { return at(static_cast<std::size_t>(cue)); }
    float operator[](FaceCue cue) const { return at(static_cast<std::size_t>(cue)); }
};

/// A joint of a face, and its rotation in model space at rest.
struct FaceRigJoint {
    std::size_t joint = 0;
    Quat rest{1, 0, 0, 0};
};

/// How an imported body shows each `FaceCue`.
struct FaceRig {
    std::array<std::vector<MorphWeight>, faceCueCount> morphs;
    // How far each cue already does what a blink does, and what speech does; from 0 to 1.
    FaceWeights closesEyes{};
    FaceWeights opensMouth{};

    std::optional<FaceRigJoint> head;
    // These two are left out where morph targets do their work.
    std::vector<FaceRigJoint> eyes;
    std::optional<FaceRigJoint> jaw;
    float eyeRange = 0; ///< The furthest that the eyes' joints turn.

    bool hasMorphs() const;
    bool moves() const { return hasMorphs() || !eyes.empty() || jaw; }
    /// What a face adds to the weights of the asset's morph targets. One may come several times.
    std::vector<MorphWeight> morphWeightsOf(const FaceWeights& face) const;
};

/// Each cue has the morph targets that the map gives it, or else those that `findFaceMorphs` finds.
FaceRig faceRigOf(const RestShape& shape, std::span<const FaceMapping> map);

} // namespace populace
