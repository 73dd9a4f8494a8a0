#pragma once

#include "asset/mesh.h"
#include "formats/vrml/language/spatial.h"

#include <span>

namespace populace::vrml {

/// What kind of node an instance is, or descends from.
struct InstanceContext {
    bool figure = false;  ///< A Humanoid or a Joint.
    bool overlay = false; ///< A Transform that follows the viewer.
};

/// An instance of a Transform or a Shape: there is one for each path down to the node. The first is
/// the scene itself.
struct NodeInstance {
    std::size_t parent = 0; ///< A parent comes before its children.
    std::string name;
    bool isJoint = false; ///< One of H-Anim's.
    InstanceContext context;
};

/// An instance's state at one instant.
struct InstanceState {
    bool visible = false;
    Matrix local{1};
    glm::dvec3 centre{0};             ///< Its pivot, in its own axes.
    std::shared_ptr<const Mesh> mesh; ///< A Shape's, if it has any triangles.
    std::optional<Colour> colour;

    bool operator==(const InstanceState&) const = default;
};

/// One state for each instance.
using InstanceStates = std::vector<InstanceState>;

struct Change {
    std::size_t place = 0;
    InstanceState state;
};

/// What differs from the previous frame, or for the first frame from rest.
using Frame = std::vector<Change>;

/// The frames that one trigger produced.
struct Recording {
    std::vector<Frame> frames;
    std::optional<std::size_t> loopFrom;
    bool cutShort = false;

    bool isStill() const;
};

/// Throws an `ImportError` if recordings or clips of this size are over the limit.
void checkClipBytes(std::size_t bytes);

void applyFrame(const Frame& frame, InstanceStates& states);

/// The transform from each instance's axes to the scene's.
std::vector<Matrix> worldMatrices(std::span<const NodeInstance> places,
                                  const InstanceStates& states);

/// Whether they differ in nothing but the positions of their vertices.
bool areAlike(const Mesh& a, const Mesh& b);

/// Whether anything is shown, hidden, recoloured or moved enough to be noticed.
bool looksDifferent(std::span<const NodeInstance> places, const InstanceStates& before,
                    const InstanceStates& after);

} // namespace populace::vrml
