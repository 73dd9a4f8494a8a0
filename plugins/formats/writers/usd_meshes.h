#pragma once

#include "figures.h"
#include "usd_materials.h"

namespace populace::writers {

/// Writes each mesh once, with its materials and blend shapes, for other layers to refer to.
class UsdMeshes {
public:
    /// The triangles of one material, as a `Mesh` prim.
    struct Piece {
        std::string name;
        std::string materialName;
        std::int16_t material = noMaterial;
        glm::vec4 baseColour{1};
        /// What its `displayColor` indexes. It is empty if the material has a base colour map.
        std::vector<Vec3> palette;
    };

    struct Written {
        std::string reference; ///< An asset path and a prim's path.
        std::vector<Piece> pieces;
        std::vector<std::string> blendShapes; ///< Each is unique in the export, and in quotes.
    };

    UsdMeshes(UsdFolder& folder, const std::string& metadata)
        : materials_(folder), layers_(folder, "meshes", metadata) {}

    /// It stays valid while the mesh does.
    const Written& of(const std::shared_ptr<const BakedMesh>& mesh);
    Written write(const BakedMesh& mesh);

private:
    UsdMaterials materials_;
    UsdLayers layers_;
    UniqueNames names_;
    /// Once a mesh has expired, its address may be another's.
    std::map<const BakedMesh*, std::pair<std::weak_ptr<const BakedMesh>, Written>> known_;
};

/// The overrides that give a reference to a mesh the colours of a part, and give each of its pieces
/// the attributes of a skeleton's binding, if there are any.
std::string pieceOverrides(const UsdMeshes::Written& mesh, const BakedPart& part,
                           const std::string& binding);

} // namespace populace::writers
