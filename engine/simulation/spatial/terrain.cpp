#include "spatial/terrain.h"

#include <utility>

namespace populace {
namespace {

constexpr float finestSpacing = 0.25F;
constexpr float maxSamplesAcross = 2048;
/// The most that the ground may rise in a metre: a step of 0.4 m at the finest spacing.
constexpr float maxSlope = 1.6F;

} // namespace

Terrain::Terrain(const Mesh& mesh, const Area& ground) {
    std::vector<Area> areas;
    Area covered;
    for (const Triangle& corners : mesh.triangles) {
        std::array<Vec3, 3> face{};
        Area area;
        for (std::size_t i = 0; i < face.size(); ++i) {
            face.at(i) = mesh.vertices[corners.at(i)].position;
            area.expandTo(onGround(face.at(i)));
        }
        const bool upright =
            std::abs(cross(onGround(face[1] - face[0]), onGround(face[2] - face[0]))) < tiny;
        if (!upright && area.overlaps(ground)) {
            faces_.push_back(face);
            areas.push_back({ground.nearestTo(area.low), ground.nearestTo(area.high)});
            covered.expandTo(areas.back().low);
            covered.expandTo(areas.back().high);
        }
    }
    if (!flat()) {
        index_ = AreaIndex(areas, 0.5F);
        sample(covered);
        findCliffs();
    }
}

float Terrain::heightAt(Vec2 point) const {
    constexpr float seam = -1e-4F; // So that no point falls between two faces.
    std::optional<float> highest;
    for (const std::uint32_t index : index_.at(point)) {
        const auto& [a, b, c] = faces_[index];
        const Vec2 offset = point - onGround(a);
        const float whole = cross(onGround(b - a), onGround(c - a));
        const float towardB = cross(offset, onGround(c - a)) / whole;
        const float towardC = cross(onGround(b - a), offset) / whole;
        if (towardB >= seam && towardC >= seam && 1 - towardB - towardC >= seam) {
            const float height = a.y + (b.y - a.y) * towardB + (c.y - a.y) * towardC;
            highest = std::max(highest.value_or(height), height);
        }
    }
    return highest.value_or(0);
}

bool Terrain::blocksSight(const Vec3& from, const Vec3& to) const {
    if (flat()) {
        return false;
    }
    const int steps = static_cast<int>(glm::length(onGround(to - from)) / spacing_);
    for (int step = 1; step < steps; ++step) {
        const Vec3 point =
            from + (to - from) * (static_cast<float>(step) / static_cast<float>(steps));
        const Vec2 at = (onGround(point) - origin_) / spacing_ + 0.5F;
        if (sampleAt({cellAlong(at.x, counts_.x), cellAlong(at.y, counts_.y)}) > point.y) {
            return true;
        }
    }
    return false;
}

void Terrain::sample(const Area& area) {
    spacing_ = std::max(
        {finestSpacing, area.size().x / maxSamplesAcross, area.size().y / maxSamplesAcross});
    // Half a spacing off the mesh's edge puts a cliff there exactly on that edge.
    origin_ = area.low - spacing_ / 2;
    counts_ = glm::uvec2(area.size() / spacing_ + 3.F);
    samples_.reserve(counts_.x * counts_.y);
    for (std::uint32_t z = 0; z < counts_.y; ++z) {
        for (std::uint32_t x = 0; x < counts_.x; ++x) {
            samples_.push_back(heightAt(placeOf({x, z})));
        }
    }
}

void Terrain::findCliffs() {
    // A cliff runs between each two samples that differ too much, at right angles to them.
    const auto trace = [&](glm::uvec2 at, glm::uvec2 across, bool& continues) {
        const float here = sampleAt(at);
        const float there = sampleAt(at + across);
        if (std::abs(here - there) <= maxSlope * spacing_) {
            continues = false;
            return;
        }
        const Vec2 middle = (placeOf(at) + placeOf(at + across)) / 2.F;
        const Vec2 half = Vec2(across.y, across.x) * (spacing_ / 2);
        if (!std::exchange(continues, true)) {
            cliffs_.push_back(
                {.from = middle - half, .bottom = here, .top = here, .blocksSight = false});
        }
        // It stands a little above its edge, to stop whoever is on top as well.
        Barrier& cliff = cliffs_.back();
        cliff.to = middle + half;
        cliff.bottom = std::min({cliff.bottom, here, there});
        cliff.top = std::max({cliff.top, here + 0.6F, there + 0.6F});
    };
    for (const glm::uvec2 across : {glm::uvec2(1, 0), glm::uvec2(0, 1)}) {
        const glm::uvec2 along(across.y, across.x);
        const glm::uvec2 counts = across.x == 1 ? counts_ : glm::uvec2(counts_.y, counts_.x);
        for (std::uint32_t line = 0; line + 1 < counts.x; ++line) {
            bool continues = false;
            for (std::uint32_t step = 0; step < counts.y; ++step) {
                trace(across * line + along * step, across, continues);
            }
        }
    }
}

} // namespace populace
