#pragma once

#include "asset/mesh.h"
#include "spatial/area_index.h"
#include "spatial/barrier.h"

namespace populace {

/// The ground's height: the top surface of a mesh, and 0 wherever there is none.
class Terrain {
public:
    Terrain() = default;
    /// Only what lies within `ground` matters.
    Terrain(const Mesh& mesh, const Area& ground);

    bool flat() const { return faces_.empty(); }
    float heightAt(Vec2 point) const;
    /// Whether the ground rises into the line between two points.
    bool blocksSight(const Vec3& from, const Vec3& to) const;
    /// Barriers along every rise that is too steep for a stair.
    const std::vector<Barrier>& cliffs() const { return cliffs_; }

private:
    void sample(const Area& area);
    void findCliffs();
    float sampleAt(glm::uvec2 at) const { return samples_[at.y * counts_.x + at.x]; }
    Vec2 placeOf(glm::uvec2 at) const { return origin_ + Vec2(at) * spacing_; }

    std::vector<std::array<Vec3, 3>> faces_;
    AreaIndex index_;

    // A height field, which is quicker for line-of-sight tests than the faces.
    std::vector<float> samples_;
    Vec2 origin_{0};
    float spacing_ = 1;
    glm::uvec2 counts_{0};
    std::vector<Barrier> cliffs_;
};

} // namespace populace
