#pragma once

#include "asset/deformers.h"
#include "asset/material.h"
#include "asset/mesh.h"
#include "asset/rig.h"

#include <map>
#include <memory>

namespace populace {

constexpr std::size_t maxInfluences = 8;

/// Skin weights: the joints that move one vertex, the strongest first. The weights add up to 1.
struct Influences {
    std::array<std::uint16_t, maxInfluences> joints{};
    std::array<float, maxInfluences> weights{};

    bool operator==(const Influences&) const = default;
};

/// Mono audio, since every sound is positional.
struct Sound {
    std::uint32_t rate = 0; ///< Samples a second.
    std::vector<std::int16_t> samples;

    double seconds() const { return rate == 0 ? 0 : static_cast<double>(samples.size()) / rate; }
    bool operator==(const Sound&) const = default;
};

constexpr int noClip = -1;

/// One animation that a body can be asked to play.
struct NamedGesture {
    /// What follows the last frame. One that loops or holds is a state: it lasts until it is
    /// switched off or another gesture ends it.
    enum class Ending : std::uint8_t { Returns, Loops, Holds };

    std::string name;
    int clip = noClip; ///< An index into the asset's clips.
    /// What plays if it has no clip: a stock gesture's key, such as "wave", or "walk" or "stand".
    std::string stock;
    Ending ending = Ending::Returns;
    std::uint32_t loopFrom = 0; ///< The frames before this one lead in, and play only once.
    bool listed = true;         ///< Whether a visitor may choose it.

    bool operator==(const NamedGesture&) const = default;
};

/// All the gestures of a body, whichever format it came from.
struct GestureTable {
    std::vector<NamedGesture> gestures;
    /// The names of the gestures that play automatically while it moves and while it stands, or
    /// empty.
    std::string inMotion;
    std::string notInMotion;

    bool operator==(const GestureTable&) const = default;
};

/// A run of a mesh's triangles that was one named object in its source. Several may share a name.
struct MeshPart {
    std::string name;
    std::uint32_t first = 0;
    std::uint32_t count = 0;

    bool operator==(const MeshPart&) const = default;
};

/// What an imported file holds. A rig with no mesh, and its clips, stay in the file's own units and
/// axes, so that nothing is lost before they are fitted to a body.
struct Asset {
    Rig rig;
    std::vector<Clip> clips;
    Mesh mesh;
    std::vector<Image> images;
    /// One entry for each vertex, or empty. A skinned mesh is stored in the rig's rest pose (the
    /// bind pose).
    std::vector<Influences> skin;
    Sound sound;
    std::vector<Patch> patches; ///< In the order of their vertices, which they never share.
    GestureTable gestureTable;
    std::vector<MeshPart> parts;
    std::vector<Material> materials;
    std::vector<MorphTarget> morphs;
    std::vector<MorphPreset> expressions;
    std::vector<SpringJoint> springs;
    std::vector<SpringCollider> springColliders;

    bool operator==(const Asset&) const = default;
};

/// A world's assets, by the ids that it gives them.
using Assets = std::map<std::string, std::shared_ptr<const Asset>, std::less<>>;

/// The length of the dance that stands in where an author has chosen no clip.
constexpr float stockDanceSeconds = 4;

constexpr std::size_t maxJoints = 2000;
constexpr std::size_t maxJointFrames = 16'000'000;   ///< Joints times frames, in one clip.
constexpr std::size_t maxStoredTexels = 100'000'000; ///< In all of an asset's images.
constexpr std::size_t maxTriangles = 5'000'000;

} // namespace populace
