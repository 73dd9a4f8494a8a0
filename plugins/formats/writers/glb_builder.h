#pragma once

#include "figures.h"
#include "glb_materials.h"
#include "glb_motion.h"

#include <set>
#include <tiny_gltf.h>

namespace populace::writers {

/// Adds the things of a scene to a glTF model, one by one. The scene must outlive it, but the
/// figures need not.
class GlbBuilder {
public:
    GlbBuilder(const BakedScene& scene, std::size_t figures);

    void addFigure(const BakedFigure& figure);
    void addScenery(const BakedMesh& part);
    void addProp(const BakedProp& prop);
    void addCamera(const BakedCamera& camera);
    void addSun(const BakedSun& sun);
    void addLight(const BakedLight& baked);

    tinygltf::Model model;

private:
    /// A mesh in each of the colours that it has been given.
    struct MeshCopies {
        /// Once this has expired, its address may be another mesh's.
        std::weak_ptr<const BakedMesh> source;
        std::map<std::pair<std::optional<Colour>, std::vector<Colour>>, int> byColours;
    };

    tinygltf::Node& nodeAt(int index) { return model.nodes[static_cast<std::size_t>(index)]; }
    int addNode(const std::string& name, std::string_view otherwise,
                const BakedPlacement& placement = {});
    int addTopNode(const std::string& name, std::string_view otherwise,
                   const BakedPlacement& placement = {});
    void addLightNode(const std::string& name, tinygltf::Light light,
                      std::span<const Transform> places);
    int meshOf(const BakedPart& part, const std::string& name);
    tinygltf::Skin addSkeleton(const BakedFigure& figure, const std::string& prefix,
                               ChannelWriter& channels);

    const BakedScene& scene_;
    bool manyFigures_;
    Materials materials_{model};
    UniqueNames names_;
    UniqueNames meshNames_;
    std::map<const BakedMesh*, MeshCopies> meshes_;
    std::set<std::shared_ptr<const Asset>> models_; ///< The materials go by their addresses.
};

} // namespace populace::writers
