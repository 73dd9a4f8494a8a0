#include "scene/light_clusters.h"

#include <algorithm>

namespace populace {
namespace {

struct ClusterEntry {
    float brightness = 0;
    int light = 0;
};

using Clusters = std::vector<std::vector<ClusterEntry>>;

/// The distances ahead between which a slice lies.
Vec2 depthsOf(int slice) {
    const auto endOf = [](int index) {
        return std::exp2(static_cast<float>(index) / slicesPerDoubling);
    };
    return {slice == 0 ? 0 : endOf(slice - 1), slice + 1 == clusterSlices ? 1e5F : endOf(slice)};
}

/// Along one axis, how far a point is from a span and from that span's middle, both squared.
Vec2 squaredGaps(float point, Vec2 span) {
    return {square(point - std::clamp(point, span.x, span.y)),
            square(point - (span.x + span.y) / 2)};
}

/// What a column or a row of tiles spans within a slice.
Vec2 tileSpan(int tile, int tiles, float halfExtent, Vec2 depths) {
    const Vec2 slopes = (2.F * Vec2(tile, tile + 1) / static_cast<float>(tiles) - 1.F) * halfExtent;
    return {std::min(slopes.x * depths.x, slopes.x * depths.y),
            std::max(slopes.y * depths.x, slopes.y * depths.y)};
}

void addToClusters(Clusters& clusters, const Light& light, int index, const Camera& camera) {
    const Vec3 offset = light.position - camera.eye;
    const Vec3 seen(glm::dot(offset, camera.right()), glm::dot(offset, camera.up()),
                    glm::dot(offset, camera.forward()));
    const Vec2 half = camera.halfExtent();
    const float power = light.strength * (light.colour.x + light.colour.y + light.colour.z);
    const float reach = square(light.range);
    for (int slice = 0; slice < clusterSlices; ++slice) {
        const Vec2 ahead = squaredGaps(seen.z, depthsOf(slice));
        // A far slice is deep, and only the part that the light reaches counts.
        const Vec2 depths = glm::clamp(depthsOf(slice), seen.z - light.range, seen.z + light.range);
        for (int row = 0; row < clusterRows && ahead.x < reach; ++row) {
            const Vec2 up = ahead + squaredGaps(seen.y, tileSpan(row, clusterRows, half.y, depths));
            for (int column = 0; column < clusterColumns && up.x < reach; ++column) {
                const Vec2 gaps =
                    up + squaredGaps(seen.x, tileSpan(column, clusterColumns, half.x, depths));
                if (const int cluster = (slice * clusterRows + row) * clusterColumns + column;
                    gaps.x < reach) {
                    clusters[static_cast<std::size_t>(cluster)].push_back(
                        {power * (1 - square(gaps.x / reach)) / (1 + gaps.y), index});
                }
            }
        }
    }
}

} // namespace

std::vector<Light> lightsInView(std::span<const Light> lights, const Camera& camera) {
    const Frustum frustum(camera);
    std::vector<Light> kept;
    std::ranges::copy_if(lights, std::back_inserter(kept), [&](const Light& light) {
        return light.strength > 0 && frustum.distanceTo(light.position) < light.range;
    });
    std::ranges::stable_sort(kept, {}, [&](const Light& light) {
        return glm::distance(light.position, camera.eye) - light.range;
    });
    kept.resize(std::min(kept.size(), maxLightsInView));
    return kept;
}

std::vector<float> clusterLights(std::span<const Light> lights, const Camera& camera) {
    Clusters clusters(std::size_t{clusterSlices} * clusterRows * clusterColumns);
    for (int index = 0; const Light& light : lights) {
        addToClusters(clusters, light, index++, camera);
    }
    std::vector<float> indices(clusters.size() * clusterSize, -1);
    for (auto out = indices.begin(); std::vector<ClusterEntry> & entries : clusters) {
        const auto last =
            entries.begin() + std::min<std::ptrdiff_t>(std::ssize(entries), clusterSize);
        std::ranges::partial_sort(entries, last, std::greater(), &ClusterEntry::brightness);
        std::transform(entries.begin(), last, out,
                       [](const ClusterEntry& entry) { return static_cast<float>(entry.light); });
        out += clusterSize;
    }
    return indices;
}

} // namespace populace
