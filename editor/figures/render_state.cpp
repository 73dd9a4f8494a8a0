#include "figures/render_state.h"

namespace populace {
namespace {

/// Adds what only the realistic look shows of a material.
void addFinishAndMaps(RenderState& state, const Material& material) {
    state.twoSided = state.twoSided && material.twoSided;
    if (material.unlit) {
        state.finish.unlit = true;
        return;
    }
    const Vec3& glow = material.emissive;
    state.finish = {material.metallic,
                    material.roughness,
                    {glow.x, glow.y, glow.z},
                    material.normalScale,
                    material.occlusionStrength};
    for (std::size_t i = 0; i < detailMaps; ++i) {
        if (const TextureMap& map = material.maps.at(Material::MetallicRoughness + i);
            map.image != noImage) {
            state.maps.at(i) = map;
        }
    }
}

/// The highest alpha among a few thousand of an image's texels, from 0 to 1.
float peakAlphaOf(const Image& image) {
    const std::size_t step = 4 * (image.bytes.size() / 32768 | 1U);
    std::uint8_t peak = 0;
    for (std::size_t alpha = 3; alpha < image.bytes.size(); alpha += step) {
        peak = std::max(peak, image.bytes[alpha]);
    }
    return static_cast<float>(peak) / opaque;
}

bool isOpaqueThroughout(const RenderMesh& piece) {
    for (std::size_t alpha = 3; piece.image && alpha < piece.image->bytes.size(); alpha += 4) {
        if (piece.image->bytes[alpha] < opaque) {
            return false;
        }
    }
    return piece.opacity * std::ranges::min(piece.vertices, {}, &RenderVertex::opacity).opacity >=
           1;
}

} // namespace

std::optional<RenderState> renderStateOf(const Vertex& corner, const Asset* model, Surface surface,
                                         Look look) {
    // Where a blended image is this clear it is a hole, which hides nothing and casts no shadow.
    constexpr float nearlyClear = 0.1F;
    static const Material plain;
    const Material& material = corner.material == noMaterial
                                   ? plain
                                   : model->materials[static_cast<std::size_t>(corner.material)];
    const float alpha = material.baseColour.a;
    RenderState state{material.maps[Material::BaseColour]};
    const bool textured = state.map.image != noImage;
    state.map = textured ? state.map : TextureMap();
    if (material.alphaMode == AlphaMode::Blend) {
        state.blended = state.usesVertexOpacity = true;
        state.opacity = alpha;
        state.alphaCutoff = textured ? nearlyClear : 0;
        state.twoSided = material.twoSided;
    } else {
        state.blended = corner.opacity < opaque;
        state.opacity = static_cast<float>(corner.opacity) / opaque;
        // A mesh with creases has separate back faces, so a translucent one would be blended twice.
        state.twoSided = model != nullptr && (material.twoSided || surface != Surface::Figure) &&
                         !(state.blended && corner.crease != noCrease);
    }
    if (material.alphaMode == AlphaMode::Mask) {
        if (alpha < material.alphaCutoff) {
            return std::nullopt;
        }
        state.alphaCutoff = textured ? material.alphaCutoff / std::max(alpha, tiny) : 0;
    }
    // A stock body has normals, but flat colours.
    state.smooth = corner.crease != noCrease || (model != nullptr && corner.hasNormal());
    if (look == Look::Realistic && corner.material != noMaterial) {
        addFinishAndMaps(state, material);
    }
    return state;
}

RenderMesh renderMeshFor(const RenderState& state, Surface surface,
                         const std::shared_ptr<const Asset>& model) {
    const auto imageOf = [&](const TextureMap& map) {
        return map.image == noImage
                   ? nullptr
                   : std::shared_ptr<const Image>(
                         model, &model->images[static_cast<std::size_t>(map.image)]);
    };
    RenderMesh piece{.surface = surface,
                     .image = imageOf(state.map),
                     .twoSided = state.twoSided,
                     .smooth = state.smooth,
                     .opacity = state.opacity,
                     .sampler = state.map.sampler,
                     .alphaCutoff = state.alphaCutoff,
                     .blended = state.blended,
                     .finish = state.finish};
    std::ranges::transform(state.maps, piece.maps.begin(), [&](const TextureMap& map) {
        return RenderMap{imageOf(map), map.sampler};
    });
    return piece;
}

DetailVertex detailVertexOf(const Vertex& vertex, const RenderState& state) {
    DetailVertex detail{vertex.tangent};
    std::ranges::transform(state.maps, detail.uvs.begin(),
                           [&](const TextureMap& map) { return vertex.uvSet(map.uvSet); });
    return detail;
}

void judgeFaintness(RenderMesh& piece, Look look) {
    // Exporters often mark a material as blended that is not, and sorting it would take four
    // passes.
    if (look == Look::Realistic && piece.blended && isOpaqueThroughout(piece)) {
        piece.blended = false;
        piece.alphaCutoff = 0;
    }
    const float inImage = piece.blended && piece.image ? peakAlphaOf(*piece.image) : 1;
    const float inVertices = std::ranges::max(piece.vertices, {}, &RenderVertex::opacity).opacity;
    piece.faint = piece.opacity * inVertices * inImage < 0.6F;
    piece.alphaCutoff = inImage < 0.6F ? 0 : piece.alphaCutoff;
}

} // namespace populace
