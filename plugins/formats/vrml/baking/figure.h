#pragma once

#include "asset/asset.h"
#include "formats/vrml/baking/scene_sampler.h"

namespace populace::vrml {

/// One variant of one Shape, as a run of the asset's vertices.
struct Part {
    std::size_t place = 0;
    std::shared_ptr<const Mesh> mesh;
    std::optional<Colour> colour;
    bool shownAtRest = false;
    std::uint32_t first = 0;
    std::optional<std::uint32_t> patch; ///< Set if any recording changes it.
};

/// A scene's node instances as one skinned mesh. H-Anim's Joints and the Transforms that move are
/// joints.
struct Figure {
    Asset asset; ///< With no clips.
    std::vector<Part> parts;
    std::vector<std::size_t> jointPlaces;
    std::vector<std::uint16_t> carriers; ///< For each instance, the nearest joint at or above it.
    /// The part for each pair of an instance and a mesh.
    std::map<std::pair<std::size_t, const Mesh*>, std::size_t> partByMesh;

    /// Each joint in the scene's axes, less any scale.
    std::vector<Matrix> jointMatrices(const std::vector<Matrix>& worlds,
                                      const InstanceStates& states) const;
    /// Each joint in its parent's axes.
    std::vector<Transform> poseOf(const std::vector<Matrix>& joints) const;
};

Figure figureOf(const SceneSampler& sampler, std::span<const Recording> recordings, Report& report);

/// Transforms a point. Throws an `ImportError` if the result is out of range or not finite.
Vec3 transformed(const Matrix& matrix, const Vec3& point);

} // namespace populace::vrml
