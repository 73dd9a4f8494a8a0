#include "figures/section_meshes.h"

#include "asset/bounding_box.h"
#include "bodies/imported/imported_body.h"

#include <set>

namespace populace {
namespace {

constexpr std::size_t paintsInOutfit = std::tuple_size_v<Outfit>;

std::vector<std::size_t> paintsByArea(const MeshLayout& layout) {
    std::map<std::size_t, float> areas;
    std::vector<std::size_t> paints;
    for (const MeshLayout::Section& section : layout.sections()) {
        if (section.colour) {
            paints.resize(paints.size() + (areas.contains(*section.colour) ? 0 : 1),
                          *section.colour);
            areas[*section.colour] += section.area;
        }
    }
    std::ranges::stable_sort(paints, std::greater(), [&](std::size_t it) { return areas[it]; });
    return paints;
}

/// The asset's mesh with its normals, in which no two sections share a vertex.
struct SectionedMesh {
    ShadedMesh lit;
    std::vector<std::optional<std::size_t>> sections; ///< Of each vertex that is in use.
};

SectionedMesh sectionedMeshOf(const MeshLayout& layout, std::vector<Triangle> triangles) {
    SectionedMesh result{computeNormals({layout.asset()->mesh.vertices, std::move(triangles)})};
    auto& [lit, sections] = result;
    sections.resize(lit.mesh.vertices.size());
    std::map<std::pair<std::uint32_t, std::size_t>, std::uint32_t> copies;
    for (std::size_t triangle = 0; triangle < lit.mesh.triangles.size(); ++triangle) {
        const std::size_t section = layout.sectionOf(triangle);
        for (std::uint32_t& corner : lit.mesh.triangles[triangle]) {
            if (sections[corner].value_or(section) != section) {
                const auto [copy, isNew] = copies.try_emplace(
                    {corner, section}, static_cast<std::uint32_t>(sections.size()));
                if (isNew) {
                    lit.copied.push_back(static_cast<std::uint32_t>(lit.sourceOf(corner)));
                    lit.mesh.vertices.push_back(Vertex(lit.mesh.vertices[corner]));
                    sections.emplace_back();
                }
                corner = copy->second;
            }
            sections[corner] = section;
        }
    }
    return result;
}

/// `figure` has the mesh's skin and slots.
void addGroups(SectionMeshes& meshes, const MeshLayout& layout, const SectionedMesh& sectioned,
               FigureMesh figure) {
    meshes.paints = paintsByArea(layout);
    const auto paintOf = [&](const MeshLayout::Section& section) {
        return static_cast<std::size_t>(section.colour
                                            ? std::ranges::find(meshes.paints, *section.colour) -
                                                  meshes.paints.begin()
                                            : 0);
    };
    figure.mesh.vertices = sectioned.lit.mesh.vertices;
    figure.paints.resize(figure.mesh.vertices.size());
    for (std::size_t index = 0; index < figure.paints.size(); ++index) {
        const MeshLayout::Section& section =
            layout.sections()[sectioned.sections[index].value_or(0)];
        if (Vertex& vertex = figure.mesh.vertices[index];
            sectioned.sections[index] && section.colour) {
            vertex = layout.prepared(vertex, section);
            figure.paints[index] = static_cast<Paint>(1 + paintOf(section) % paintsInOutfit);
            if (meshes.deformer) {
                meshes.deformer->fixColour(index,
                                           baseColourOf(vertex, layout.modelOf(section).get()));
            }
        }
    }
    // By part, first paint and model.
    std::map<std::tuple<std::optional<std::size_t>, std::size_t, bool>, std::set<std::size_t>>
        groups;
    for (std::size_t index = 0; const MeshLayout::Section& section : layout.sections()) {
        groups[{section.part, paintOf(section) / paintsInOutfit * paintsInOutfit,
                layout.modelOf(section) != layout.asset()}]
            .insert(index++);
    }
    for (const auto& [key, sections] : groups) {
        SectionMeshes::Group& group =
            meshes.groups.emplace_back(LodChain(), std::get<0>(key), std::get<1>(key));
        figure.mesh.triangles.clear();
        for (std::size_t index = 0; const Triangle& corners : sectioned.lit.mesh.triangles) {
            if (sections.contains(layout.sectionOf(index++))) {
                figure.mesh.triangles.push_back(corners);
            }
        }
        for (const std::size_t section : sections) {
            group.area += layout.sections()[section].area;
        }
        figure.model = layout.modelOf(layout.sections()[*sections.begin()]);
        figure.share = group.area;
        std::ranges::transform(lods, group.levels.begin(), [&](const Lod& lod) {
            return toRenderMeshes(figure, lod, meshes.extent);
        });
    }
}

} // namespace

SectionMeshes sectionMeshesOf(const ImportedBody& body, const LayoutKey& key, Look look) {
    const MeshLayout layout(body.asset(), key, body.vertexBones());
    const SectionedMesh sectioned = sectionedMeshOf(layout, allTriangles(*body.asset()));
    SectionMeshes meshes{.extent = body.extent() / glm::length(body.bindShape()[0])};
    meshes.deformer.emplace(body.asset(), sectioned.lit, body.face());
    addGroups(meshes, layout, sectioned,
              {.skin = sectioned.lit.extended(body.skin()),
               .slots = meshes.deformer->slots(),
               .look = look});
    return meshes;
}

SectionMeshes sectionMeshesOf(const std::shared_ptr<const Asset>& model, const LayoutKey& key,
                              Look look) {
    const MeshLayout layout(model, key, {});
    const SectionedMesh sectioned = sectionedMeshOf(layout, model->mesh.triangles);
    const Vec3 size = boundingBoxOf(model->mesh).size();
    SectionMeshes meshes{.extent = std::max({size.x, size.y, size.z, tiny})};
    addGroups(meshes, layout, sectioned,
              {.skin = std::vector(sectioned.sections.size(), Influences{{0}, {1}}), .look = look});
    return meshes;
}

} // namespace populace
