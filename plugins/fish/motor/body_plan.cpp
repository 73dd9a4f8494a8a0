#include "body_plan.h"

#include "vocabulary/spine.h"

#include <numeric>

namespace populace::fish {
namespace {

constexpr std::array<float, ringCount> ringStations{0.12F, spineStations[1], spineStations[2],
                                                    spineStations[3], spineStations[4]};
/// Each ring's size, against the largest.
constexpr std::array<float, ringCount> ringSizes{0.7F, 1, 0.95F, 0.75F, 0.55F};

constexpr std::uint8_t tailTipNear(std::size_t corner) {
    return corner % 4 <= TopRight ? tailTop : tailBottom;
}

MassVectors restPositions(const Proportions& proportions) {
    MassVectors masses{};
    for (std::size_t ring = 0; ring < ringCount; ++ring) {
        const Vec2 half = Vec2(proportions.width, proportions.depth) * (ringSizes[ring] / 2);
        const float z = -ringStations[ring];
        masses[ringMass(ring, TopLeft)] = {half.x, half.y, z};
        masses[ringMass(ring, TopRight)] = {-half.x, half.y, z};
        masses[ringMass(ring, BottomRight)] = {-half.x, -half.y, z};
        masses[ringMass(ring, BottomLeft)] = {half.x, -half.y, z};
    }
    masses[tailTop] = {0, proportions.tail / 2, -1};
    masses[tailBottom] = {0, -proportions.tail / 2, -1};
    const Vec3 centre = std::accumulate(masses.begin(), masses.end(), Vec3(0)) / float{massCount};
    for (Vec3& mass : masses) {
        mass -= centre;
    }
    return masses;
}

/// One at each corner of a ring, toward each of its neighbours.
std::vector<BodyPlan::Tetrahedron> fleshOf(const MassVectors& masses) {
    std::vector<BodyPlan::Tetrahedron> flesh;
    for (std::size_t ring = 0; ring < ringCount; ++ring) {
        for (std::size_t corner = 0; corner < 4; ++corner) {
            for (const std::uint8_t apex :
                 {ring > 0 ? ringMass(ring - 1, corner) : noseMass,
                  ring + 1 < ringCount ? ringMass(ring + 1, corner) : tailTipNear(corner)}) {
                BodyPlan::Tetrahedron one{{ringMass(ring, corner), ringMass(ring, corner + 1),
                                           ringMass(ring, corner + 3), apex}};
                if (volumeOf(masses, one) < 0) {
                    std::swap(one.masses[1], one.masses[2]);
                }
                one.volume = volumeOf(masses, one);
                for (const Vec3& gradient : volumeGradients(masses, one)) {
                    one.compliance += lengthSquared(gradient);
                }
                flesh.push_back(one);
            }
        }
    }
    return flesh;
}

} // namespace

BodyPlan::BodyPlan(const Proportions& proportions)
    : masses(restPositions(proportions)), flesh(fleshOf(masses)) {
    const auto join = [&](std::uint8_t from, std::uint8_t to) -> Spring& {
        return springs.emplace_back(Spring{from, to, glm::distance(masses[from], masses[to])});
    };
    constexpr std::size_t last = ringCount - 1;
    for (std::size_t corner = 0; corner < 4; ++corner) {
        join(noseMass, ringMass(0, corner));
        skin.push_back({noseMass, noseMass, ringMass(0, corner), ringMass(0, corner + 1)});
        for (std::size_t ring = 0; ring < ringCount; ++ring) {
            join(ringMass(ring, corner), ringMass(ring, corner + 1));
            if (corner < 2) {
                join(ringMass(ring, corner), ringMass(ring, corner + 2));
            }
        }
        for (std::size_t ring = 0; ring < last; ++ring) {
            // The crossed pair keeps the panel from shearing, and the body from twisting.
            join(ringMass(ring, corner), ringMass(ring + 1, corner + 1));
            join(ringMass(ring, corner + 1), ringMass(ring + 1, corner));
            Spring& along = join(ringMass(ring, corner), ringMass(ring + 1, corner));
            if (ring > 0) {
                along.segment = static_cast<std::uint8_t>(ring - 1);
                along.side = corner == TopLeft || corner == BottomLeft ? 1 : -1;
            }
            skin.push_back({ringMass(ring, corner + 1), ringMass(ring, corner),
                            ringMass(ring + 1, corner), ringMass(ring + 1, corner + 1)});
        }
        join(ringMass(last, corner), tailTop);
        join(ringMass(last, corner), tailBottom);
        skin.push_back({ringMass(last, corner + 1), ringMass(last, corner), tailTipNear(corner),
                        tailTipNear(corner + 1)});
    }
    join(tailTop, tailBottom);
}

} // namespace populace::fish
