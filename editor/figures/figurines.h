#pragma once

#include "asset/playback.h"
#include "figures/meshes.h"
#include "staging/manners.h"

namespace populace {

/// Draws imported bodies in their own motions, with their own joints, colours and hidden parts.
class Figurines {
public:
    void take(const Project& project);

    /// Returns false, having added nothing, for one that is better drawn as a humanoid: a character
    /// that has no motion of its own for what it is doing.
    bool draw(const Showing& showing, const Manners& manners, Inhabitant one, Picture& picture);

private:
    struct Worn {
        std::shared_ptr<const Asset> asset;
        bool humanoid = false;
        float height = 0;                             ///< Zero until it has been measured.
        std::map<std::pair<int, long>, Pieces> poses; ///< By clip and frame.
    };

    const Pieces& piecesAt(Worn& worn, const Moment& moment);

    std::map<std::string, Worn> worn_;
    std::size_t poses_ = 0;
};

} // namespace populace
