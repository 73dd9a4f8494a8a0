#pragma once

#include "asset/asset.h"
#include "asset/bones.h"

namespace populace {

/// A surface that each copy gives a colour of its own. With neither name it is the main surface.
struct ColourTarget {
    std::string material;
    std::string part;
    bool tint = false; ///< The colour multiplies the surface's own, and does not replace it.

    auto operator<=>(const ColourTarget&) const = default;
};

/// What may differ between copies of one asset. Those that have the same key share their meshes.
struct LayoutKey {
    std::vector<ColourTarget> colours; ///< Where two cover a triangle, the later counts.
    std::vector<std::string> parts;    ///< Those that some copies hide.

    auto operator<=>(const LayoutKey&) const = default;
};

/// An asset's triangles, divided into sections that a copy colours and shows as one.
class MeshLayout {
public:
    struct Section {
        std::optional<std::size_t> colour; ///< An index into the key's colours.
        std::optional<std::size_t> part;   ///< An index into the key's parts.
        float area = 0;                    ///< As a share of the whole.
    };

    /// `bones` has the humanoid's bone for each vertex, if the asset is a human figure.
    MeshLayout(std::shared_ptr<const Asset> asset, const LayoutKey& key,
               std::span<const Bone> bones);

    const std::shared_ptr<const Asset>& asset() const { return asset_; }
    std::span<const Section> sections() const { return sections_; }
    /// For one of `allTriangles`.
    std::size_t sectionOf(std::size_t triangle) const { return sectionOf_[triangle]; }

    /// A section's vertex, made ready for a copy's colour to multiply it.
    Vertex prepared(Vertex vertex, const Section& section) const;
    /// The asset whose materials a section's prepared vertices name.
    const std::shared_ptr<const Asset>& modelOf(const Section& section) const;

private:
    /// What takes the place of a material whose colour is replaced.
    struct Neutral {
        std::int16_t material = noMaterial;
        float vertexBrightness = 1;
    };

    bool replacesColour(const Section& section) const {
        return section.colour && !tints_[*section.colour];
    }
    void makeNeutralMaterials(std::span<const Triangle> triangles);

    std::shared_ptr<const Asset> asset_;
    std::vector<bool> tints_;
    std::vector<Section> sections_;
    std::vector<std::uint32_t> sectionOf_;
    std::shared_ptr<const Asset> neutralModel_;                        ///< Has only materials.
    std::map<std::pair<std::size_t, std::int16_t>, Neutral> neutrals_; ///< By colour and material.
};

/// A material's name, or `#3` for a fourth that has none.
std::string materialLabel(const Asset& asset, std::size_t material);

} // namespace populace
