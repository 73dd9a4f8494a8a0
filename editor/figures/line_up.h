#pragma once

#include "bodies/actor.h"
#include "figures/costume.h"
#include "tick/frame.h"

#include <unordered_map>

namespace populace {

// How tall a figure must be in the picture, in pixels, to get more than an impostor.
constexpr float meshFrom = 24;
constexpr float ownPoseFrom = 45;
constexpr float finerMeshFrom = 70;
constexpr float faceFrom = 90;
constexpr float finestMeshFrom = 190;

/// One inhabitant in one picture.
struct Entrance {
    const Costume& costume;
    const Profile& profile;
    float pixels = 0; ///< Zero if only its shadow is seen.
    float shadowPixels = 0;
    bool selected = false;
};

/// Gathers inhabitants into a picture's troops, each at the detail that its size there deserves.
class LineUp {
public:
    LineUp(Picture& picture, const Pieces& face) : picture_(picture), face_(face) {}

    /// In its own proportions and pose.
    void add(const Entrance& entrance, const Actor& actor);
    /// In a pose that it shares with others.
    void add(const Entrance& entrance, const Figure& figure, float phase);

private:
    Troop& troopOf(const std::shared_ptr<const DrawnMesh>& mesh);
    float addJoints(std::span<const Affine> joints);
    void addTo(const Pieces& pieces, std::vector<Instance> Troop::* list, const Instance& instance);
    void addSkins(const Entrance& entrance, const Instance& instance);

    Picture& picture_;
    const Pieces& face_;
    std::unordered_map<const DrawnMesh*, std::size_t> troops_;
    std::unordered_map<const std::vector<Affine>*, float> stills_;
};

} // namespace populace
