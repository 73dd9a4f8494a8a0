#include "figures/impostor.h"

#include "anim/humanoid.h"
#include "anim/poser.h"
#include "asset/srgb.h"

namespace populace {
namespace {

struct ImpostorTriangle {
    std::array<Vec3, 3> corners;
    std::array<std::uint8_t, 4> texel;
    // For the realistic look, as its normal map has them.
    Vec3 normal{0};
    std::uint8_t roughness = 0;
    std::uint8_t metalness = 0;
};

const std::uint8_t* texelAt(const Image& image, Vec2 uv) {
    const glm::uvec2 size(image.width, image.height);
    const glm::uvec2 at = glm::min(glm::uvec2(glm::fract(uv) * Vec2(size)), size - 1U);
    return &image.bytes[std::size_t{4} * (at.y * size.x + at.x)];
}

/// Takes the finish at the triangle's middle. What glows more than it reflects is taken for unlit.
void sampleFinish(ImpostorTriangle& facet, const RenderMesh& mesh, const Triangle& corners) {
    const auto sample = [&](DetailMap map) {
        const Image* image = mesh.maps.at(map).image.get();
        Vec2 sum(0);
        for (const std::uint32_t corner : corners) {
            sum += image != nullptr ? mesh.details[corner].uvs.at(map) : Vec2(0);
        }
        const std::uint8_t* texel = image != nullptr ? texelAt(*image, sum / 3.F) : nullptr;
        return texel != nullptr ? Colour{texel[0], texel[1], texel[2]} : rgb(0xffffff);
    };
    const Colour factors = sample(MetallicRoughnessMap);
    facet.roughness = static_cast<std::uint8_t>(mesh.finish.roughness * factors.green);
    facet.metalness = static_cast<std::uint8_t>(mesh.finish.metallic * factors.blue * 254 / 255);
    auto& [red, green, blue, paint] = facet.texel;
    const Vec3 glow = std::bit_cast<Vec3>(mesh.finish.emissive) * toLinear(sample(EmissiveMap));
    const Vec3 reflected = 0.6F * toLinear({red, green, blue});
    if (mesh.finish.unlit) {
        facet.metalness = 255;
    } else if (glm::length(glow) > 0.5F * glm::length(reflected)) {
        const Colour shown = fromLinear(glm::min(glow + reflected, 1.F));
        facet.texel = {shown.red, shown.green, shown.blue, paint};
        facet.metalness = 255;
    }
}

/// The middle of a simplified triangle may lie between two islands of its image, but its corners
/// do not.
glm::uvec3 meanAtCorners(const RenderMesh& mesh, const Triangle& corners) {
    Vec3 sum(0);
    for (const std::uint32_t corner : corners) {
        const std::uint8_t* texel = texelAt(*mesh.image, mesh.vertices[corner].uv);
        sum += toLinear({texel[0], texel[1], texel[2]});
    }
    const Colour mean = fromLinear(sum / 3.F);
    return {mean.red, mean.green, mean.blue};
}

/// Nothing where the triangle has a hole in its middle.
std::optional<std::array<std::uint8_t, 4>> texelOf(const RenderMesh& mesh, const Triangle& corners,
                                                   float packedColour, Look look) {
    const RenderVertex& last = mesh.vertices[corners.back()];
    const auto bits = static_cast<std::uint32_t>(packedColour);
    glm::uvec3 colour(bits >> 16U, bits >> 8U & 255U, bits & 255U);
    if (const Image* image = mesh.image.get()) {
        const std::uint8_t* texel = texelAt(
            *image, (mesh.vertices[corners[0]].uv + mesh.vertices[corners[1]].uv + last.uv) / 3.F);
        if (static_cast<float>(texel[3]) < opaque * mesh.alphaCutoff) {
            return std::nullopt;
        }
        colour = colour *
                 (look == Look::Realistic ? meanAtCorners(mesh, corners)
                                          : glm::uvec3(texel[0], texel[1], texel[2])) /
                 255U;
    }
    const glm::u8vec4 bytes(colour, last.paint + 1);
    return std::array{bytes.r, bytes.g, bytes.b, bytes.a};
}

std::vector<ImpostorTriangle> skinTriangles(const RenderMeshes& figure, const ImpostorPose& pose,
                                            Look look) {
    std::vector<ImpostorTriangle> facets;
    for (const auto& mesh : figure) {
        const auto deformed = [&](std::uint32_t index) {
            const RenderVertex& vertex = mesh->vertices[index];
            return vertex.slot >= 0
                       ? pose.deformation[static_cast<std::size_t>(vertex.slot)]
                       : Affine(vertex.position, vertex.normal, Vec3(vertex.colour, 1, 0), Vec3(0));
        };
        const auto skinned = [&](std::uint32_t index) {
            const auto& [joints, weights] = mesh->skin[index];
            const glm::vec4 rest(deformed(index)[0], 1);
            Vec3 place(0);
            for (std::size_t i = 0; i < mesh->influences; ++i) {
                place += weights.at(i) * (pose.joints[joints.at(i)] * rest);
            }
            return place;
        };
        const auto normalAt = [&](std::uint32_t index) {
            const Affine& joint = pose.joints[mesh->skin[index].joints.front()];
            return joint * glm::vec4(deformed(index)[1], 0);
        };
        for (const Triangle& corners : mesh->triangles) {
            const Vec3 colourAndShown = deformed(corners.back())[2];
            if (const auto texel = texelOf(*mesh, corners, colourAndShown.x, look);
                texel && colourAndShown.y > 0 && !mesh->isFaint()) {
                facets.push_back(
                    {{skinned(corners[0]), skinned(corners[1]), skinned(corners[2])}, *texel});
                if (look == Look::Realistic) {
                    facets.back().normal =
                        normalAt(corners[0]) + normalAt(corners[1]) + normalAt(corners[2]);
                    sampleFinish(facets.back(), *mesh, corners);
                }
            }
        }
    }
    return facets;
}

/// The billboard's half width, half height, and the height of its centre.
Vec3 billboardSize(std::span<const std::vector<ImpostorTriangle>> poses) {
    float wide = tiny;
    float top = tiny;
    float bottom = 0;
    for (const std::vector<ImpostorTriangle>& facets : poses) {
        for (const ImpostorTriangle& facet : facets) {
            for (const Vec3& corner : facet.corners) {
                wide = std::max(wide, glm::length(onGround(corner)));
                top = std::max(top, corner.y);
                bottom = std::min(bottom, corner.y);
            }
        }
    }
    return {wide, std::max(0.53F * (top - bottom), wide), (top + bottom) / 2};
}

/// A texel of the normal map. A normal that points away is of a face that is seen from behind.
std::array<std::uint8_t, 4> shapeTexelOf(const ImpostorTriangle& facet, const Affine& view) {
    const glm::mat3 axes = glm::transpose(glm::mat3(view));
    const Vec3 seen = unitOr(Vec3(glm::dot(glm::normalize(axes[0]), facet.normal),
                                  glm::dot(glm::normalize(axes[1]), facet.normal),
                                  glm::dot(axes[2], facet.normal)),
                             toFront);
    const glm::u8vec2 slope(Vec2(seen) * (seen.z < -0.3F ? -127.F : 127.F) + 128.F);
    return {slope.x, slope.y, facet.roughness, facet.metalness};
}

/// `view` takes a point to texels of the cell, with Z toward the viewer. `shapes` is the normal
/// map, which is empty for the cartoon look.
void rasteriseCell(Image& image, Image& shapes, glm::ivec2 cell,
                   std::span<const ImpostorTriangle> facets, const Affine& view) {
    std::array<std::array<float, impostorCell>, impostorCell> depths{};
    for (auto& row : depths) {
        row.fill(std::numeric_limits<float>::lowest());
    }
    for (const ImpostorTriangle& facet : facets) {
        const std::array<Vec3, 3>& corners = facet.corners;
        const Vec3 a = view * glm::vec4(corners[0], 1);
        const Vec3 b = view * glm::vec4(corners[1], 1);
        const Vec3 c = view * glm::vec4(corners[2], 1);
        const float area = cross(Vec2(b - a), Vec2(c - a));
        const glm::ivec2 low = glm::max(glm::ivec2(glm::min(a, glm::min(b, c)) + 0.5F), 0);
        const glm::ivec2 high =
            glm::min(glm::ivec2(glm::max(a, glm::max(b, c)) + 0.5F), impostorCell);
        for (int y = low.y; y < high.y && std::abs(area) > tiny; ++y) {
            for (int x = low.x; x < high.x; ++x) {
                const Vec2 offset = Vec2(x, y) + 0.5F - Vec2(a);
                const float towardB = cross(offset, Vec2(c - a)) / area;
                const float towardC = cross(Vec2(b - a), offset) / area;
                const float depth = a.z + towardB * (b.z - a.z) + towardC * (c.z - a.z);
                float& nearest = depths[static_cast<std::size_t>(y)][static_cast<std::size_t>(x)];
                if (std::min(towardB, towardC) >= 0 && towardB + towardC <= 1 && depth > nearest) {
                    nearest = depth;
                    const glm::uvec2 at(cell * impostorCell + glm::ivec2(x, y));
                    const std::size_t first = std::size_t{4} * (at.y * image.width + at.x);
                    std::ranges::copy(facet.texel, &image.bytes[first]);
                    if (!shapes.bytes.empty()) {
                        std::ranges::copy(shapeTexelOf(facet, view), &shapes.bytes[first]);
                    }
                }
            }
        }
    }
}

Affine cellView(int column, const Vec3& card) {
    const int elevation = column / impostorHeadings;
    const float heading = 2 * pi * static_cast<float>(column % impostorHeadings) / impostorHeadings;
    const Quat turn = turned(impostorElevationStep * static_cast<float>(elevation), toLeft) *
                      turned(-heading, toTop);
    const Vec3 scale(0.5F * impostorCell / Vec2(card), 1);
    return {turn * toLeft * scale, turn * toTop * scale, turn * toFront * scale,
            Vec3(Vec2(0.5F * impostorCell), 0) - turn * toTop * scale * card.z};
}

} // namespace

std::shared_ptr<const RenderMesh> buildImpostor(const RenderMeshes& figure,
                                                std::span<const ImpostorPose> poses, Look look) {
    constexpr int columns = impostorHeadings * impostorElevations;
    std::vector<std::vector<ImpostorTriangle>> posed;
    for (const ImpostorPose& pose : poses) {
        posed.push_back(skinTriangles(figure, pose, look));
    }
    const Vec3 card = billboardSize(posed);
    // Its texels are codes, which must not be filtered.
    constexpr auto nearest = TextureSampler::Filter::Nearest;
    RenderMesh mesh{.surface = Surface::Impostor,
                    .triangles = {{0, 1, 3}, {0, 3, 2}},
                    .twoSided = true,
                    .sampler = {.magnify = nearest, .minify = nearest, .mipmaps = false}};
    for (const Vec2 uv : {Vec2(0, 0), Vec2(1, 0), Vec2(0, 1), Vec2(1, 1)}) {
        mesh.vertices.push_back({.position = Vec3(2.F * uv - 1.F, 1) * card, .uv = uv});
    }
    Image atlas{columns * impostorCell, static_cast<std::uint32_t>(poses.size()) * impostorCell};
    atlas.bytes.resize(std::size_t{4} * atlas.width * atlas.height);
    Image shapes = look == Look::Realistic ? atlas : Image();
    for (int row = 0; const std::vector<ImpostorTriangle>& facets : posed) {
        for (int column = 0; column < columns; ++column) {
            rasteriseCell(atlas, shapes, {column, row}, facets, cellView(column, card));
        }
        ++row;
    }
    mesh.image = std::make_shared<const Image>(std::move(atlas));
    if (look == Look::Realistic) {
        mesh.maps[NormalMap] = {std::make_shared<const Image>(std::move(shapes)), mesh.sampler};
        mesh.alphaCutoff = 0.5F;
    }
    return std::make_shared<const RenderMesh>(std::move(mesh));
}

} // namespace populace
