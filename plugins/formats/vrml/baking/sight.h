#pragma once

#include "asset/mesh.h"
#include "formats/vrml/language/spatial.h"

#include <span>

namespace populace::vrml {

/// What a place lies in or below.
struct InstanceContext {
    bool figure = false;  ///< A Humanoid or a Joint.
    bool overlay = false; ///< A Transform that keeps up with the viewer.
};

/// A Transform or a Shape, once for each way down to it. The first is the scene itself.
struct NodeInstance {
    std::size_t parent = 0; ///< It comes earlier.
    std::string name;
    bool isJoint = false; ///< One of H-Anim's.
    InstanceContext context;
};

/// How a place is at one instant.
struct InstanceState {
    bool visible = false;
    Matrix local{1};
    glm::dvec3 centre{0};             ///< What it turns about, in its own axes.
    std::shared_ptr<const Mesh> mesh; ///< A Shape's, if it has any triangles.
    std::optional<Colour> colour;

    bool operator==(const InstanceState&) const = default;
};

/// One for each place.
using InstanceStates = std::vector<InstanceState>;

struct Change {
    std::size_t place = 0;
    InstanceState state;
};

/// What differs from the frame before, or for the first from rest.
using Frame = std::vector<Change>;

/// What one trigger did.
struct Recording {
    std::vector<Frame> frames;
    std::optional<std::size_t> loopFrom;
    bool cutShort = false;

    bool isStill() const;
};

/// Throws a `Refusal` if takes or clips of this size are over the limit.
void checkClipBytes(std::size_t bytes);

void applyFrame(const Frame& frame, InstanceStates& states);

/// From each place's axes to the scene's.
std::vector<Matrix> worldMatrices(std::span<const NodeInstance> places,
                                  const InstanceStates& states);

/// Whether they differ in nothing but the positions of their vertices.
bool areAlike(const Mesh& a, const Mesh& b);

/// Whether anything is shown, hidden, recoloured or moved enough to be noticed.
bool looksDifferent(std::span<const NodeInstance> places, const InstanceStates& before,
                    const InstanceStates& after);

} // namespace populace::vrml
