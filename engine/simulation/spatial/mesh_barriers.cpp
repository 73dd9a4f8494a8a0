#include "spatial/mesh_barriers.h"

#include <numeric>

namespace populace {
namespace {

/// Faces within this distance of a plane count as lying in it.
constexpr float planeTolerance = 0.02F;
/// How far the ends of a barrier may be from the edges of the faces that it stands for.
constexpr float outlineTolerance = 0.03F;
/// How far a face may lean within the height of one barrier.
constexpr float leanTolerance = 0.1F;

/// The least height of a barrier in a stack. It grows for a vast mesh, to bound their number.
float stackStepOf(const MeshTopology& topology) {
    constexpr double maxBarriers = 1.5e6;
    double heights = 0;
    for (const Face& face : topology.faces) {
        heights += face.steep ? face.bounds().size().y : 0;
    }
    for (const auto& [from, to] : topology.rims) {
        heights += std::abs(to.y - from.y);
    }
    return std::max(0.2F, static_cast<float>(heights / maxBarriers));
}

/// Turns the connected faces of one plane into barriers, by cutting them into level bands.
class PatchSlicer {
public:
    /// A face in the plane's own axes: x along it, and y up.
    using Flat = std::array<Vec2, 3>;

    PatchSlicer(const Face& seed, float stackStep, std::vector<Barrier>& barriers)
        : origin_(seed.corners[0]), along_(rightOf(glm::normalize(onGround(seed.normal())))),
          lean_(-onGround(seed.normal()) * seed.normal().y /
                lengthSquared(onGround(seed.normal()))),
          stackStep_(stackStep), barriers_(barriers) {}

    Flat flatten(const Face& face) const {
        Flat flat{};
        std::ranges::transform(face.corners, flat.begin(), [&](const Vec3& corner) {
            return Vec2(glm::dot(onGround(corner - origin_), along_), corner.y);
        });
        return flat;
    }

    /// Goes from the bottom up.
    void slice(std::span<const Flat> faces, float bottom, float top) {
        // What only just reaches into a band belongs to the next.
        const float margin = std::min(0.02F, (top - bottom) / 4);
        const float low = bottom + margin;
        const float high = top - margin;
        const float middle = (bottom + top) / 2;
        std::vector<Flat> inside;
        std::optional<float> cut;
        for (const Flat& face : faces) {
            const auto [lowest, highest] = std::minmax({face[0].y, face[1].y, face[2].y});
            if (highest < low || lowest > high) {
                continue;
            }
            inside.push_back(face);
            for (const Vec2 corner : face) {
                if (corner.y > low && corner.y < high && top - bottom > stackStep_ / 3 &&
                    (!cut || std::abs(corner.y - middle) < std::abs(*cut - middle))) {
                    cut = corner.y;
                }
            }
        }
        if (!cut && top - bottom > stackStep_ && middle > bottom && middle < top &&
            !isUprightRectangles(inside, low, high)) {
            cut = middle;
        }
        if (cut) {
            slice(inside, bottom, *cut);
            slice(inside, *cut, top);
        } else {
            addBand(coverage(inside, low, high), bottom, top);
        }
    }

private:
    /// The stretches along the plane that faces cover anywhere between two heights, in order.
    static std::vector<Interval> coverage(std::span<const Flat> faces, float low, float high) {
        std::vector<Interval> runs;
        for (const Flat& face : faces) {
            Interval run{std::numeric_limits<float>::max(), std::numeric_limits<float>::lowest()};
            for (std::size_t i = 0; i < face.size(); ++i) {
                const Vec2 from = face.at(i);
                const Vec2 to = face.at((i + 1) % face.size());
                if (std::max(from.y, to.y) < low || std::min(from.y, to.y) > high) {
                    continue;
                }
                for (const Vec2 end : {from, to}) {
                    const float y = std::clamp(end.y, low, high);
                    const float x =
                        y == end.y ? end.x : glm::mix(from.x, to.x, (y - from.y) / (to.y - from.y));
                    run = {std::min(run.from, x), std::max(run.to, x)};
                }
            }
            if (run.from <= run.to) {
                runs.push_back(run);
            }
        }
        std::ranges::sort(runs, {}, &Interval::from);
        std::size_t kept = 0;
        for (const Interval& run : runs) {
            if (kept > 0 && run.from <= runs[kept - 1].to + outlineTolerance) {
                runs[kept - 1].to = std::max(runs[kept - 1].to, run.to);
            } else {
                runs[kept++] = run;
            }
        }
        runs.resize(kept);
        return runs;
    }

    bool isUprightRectangles(std::span<const Flat> faces, float low, float high) const {
        const auto covered = [&](float from, float to) {
            float length = 0;
            for (const Interval& run : coverage(faces, from, to)) {
                length += run.to - run.from;
            }
            return length;
        };
        return glm::length(lean_) * (high - low) <= leanTolerance &&
               covered(low, high) - std::min(covered(low, low), covered(high, high)) <=
                   outlineTolerance;
    }

    /// A barrier that continues one of the band below makes that one taller.
    void addBand(std::span<const Interval> runs, float bottom, float top) {
        const Vec2 base = onGround(origin_) + lean_ * ((bottom + top) / 2 - origin_.y);
        std::vector<std::size_t> band;
        for (const Interval& run : runs) {
            const Barrier barrier{.from = base + along_ * run.from,
                                  .to = base + along_ * run.to,
                                  .bottom = bottom,
                                  .top = top,
                                  .climbable = true};
            const auto below = std::ranges::find_if(lastBand_, [&](std::size_t index) {
                return lengthSquared(barriers_[index].from - barrier.from) <
                           square(outlineTolerance) &&
                       lengthSquared(barriers_[index].to - barrier.to) < square(outlineTolerance);
            });
            band.push_back(below != lastBand_.end() ? *below : barriers_.size());
            (below != lastBand_.end() ? barriers_[*below] : barriers_.emplace_back(barrier)).top =
                top;
        }
        lastBand_ = std::move(band);
    }

    Vec3 origin_;
    Vec2 along_;
    Vec2 lean_; ///< How far the plane moves sideways in a metre of height.
    float stackStep_;
    std::vector<Barrier>& barriers_;
    std::vector<std::size_t> lastBand_;
};

/// Hands out the steep faces in patches: sets that are connected and lie in one plane.
class PatchFinder {
public:
    explicit PatchFinder(const MeshTopology& topology)
        : topology_(topology), taken_(topology.faces.size()), starts_(topology.vertexCount + 2) {
        const auto forEachCorner = [&](const auto& visit) {
            for (std::uint32_t face = 0; face < topology.faces.size(); ++face) {
                if (topology.faces[face].steep) {
                    std::ranges::for_each(topology.corners[face],
                                          [&](std::uint32_t vertex) { visit(vertex, face); });
                }
            }
        };
        forEachCorner([&](std::uint32_t vertex, std::uint32_t /*face*/) { ++starts_[vertex + 2]; });
        std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
        facesByVertex_.resize(starts_.back());
        forEachCorner([&](std::uint32_t vertex, std::uint32_t face) {
            facesByVertex_[starts_[vertex + 1]++] = face;
        });
    }

    /// Empty if the face is in an earlier patch.
    std::vector<std::uint32_t> patchAround(std::uint32_t seed) {
        constexpr std::uint32_t maxFacesAtVertex = 64; // A vast fan must not cost its square.
        if (taken_[seed]) {
            return {};
        }
        const Vec3 normal = glm::normalize(topology_.faces[seed].normal());
        const auto isInPlane = [&](const Vec3& corner) {
            return std::abs(glm::dot(corner - topology_.faces[seed].corners[0], normal)) <=
                   planeTolerance;
        };
        std::vector<std::uint32_t> patch{seed};
        taken_[seed] = true;
        for (std::size_t next = 0; next < patch.size(); ++next) {
            for (const std::uint32_t vertex : topology_.corners[patch[next]]) {
                const std::uint32_t count =
                    std::min(starts_[vertex + 1] - starts_[vertex], maxFacesAtVertex);
                for (const std::uint32_t face :
                     std::span(facesByVertex_).subspan(starts_[vertex], count)) {
                    if (!taken_[face] &&
                        std::ranges::all_of(topology_.faces[face].corners, isInPlane)) {
                        taken_[face] = true;
                        patch.push_back(face);
                    }
                }
            }
        }
        return patch;
    }

private:
    const MeshTopology& topology_;
    std::vector<bool> taken_;
    std::vector<std::uint32_t> starts_;
    std::vector<std::uint32_t> facesByVertex_;
};

void addRim(std::vector<Barrier>& barriers, const Vec3& from, const Vec3& to, float stackStep) {
    const int pieces = 1 + static_cast<int>(std::abs(to.y - from.y) / stackStep);
    for (int i = 0; i < pieces; ++i) {
        const Vec3 start = glm::mix(from, to, static_cast<float>(i) / static_cast<float>(pieces));
        const Vec3 end = glm::mix(from, to, static_cast<float>(i + 1) / static_cast<float>(pieces));
        barriers.push_back({.from = onGround(start),
                            .to = onGround(end),
                            .bottom = std::min(start.y, end.y),
                            .top = std::max(start.y, end.y),
                            .blocksSight = false,
                            .climbable = true});
    }
}

} // namespace

std::vector<Barrier> barriersOf(const MeshTopology& topology) {
    // The largest faces give the truest planes, so patches start from them.
    std::vector<std::pair<float, std::uint32_t>> seeds;
    for (std::uint32_t face = 0; face < topology.faces.size(); ++face) {
        if (topology.faces[face].steep) {
            seeds.emplace_back(-lengthSquared(topology.faces[face].normal()), face);
        }
    }
    std::ranges::sort(seeds);

    const float stackStep = stackStepOf(topology);
    std::vector<Barrier> barriers;
    PatchFinder finder(topology);
    for (const auto& [size, seed] : seeds) {
        PatchSlicer slicer(topology.faces[seed], stackStep, barriers);
        std::vector<PatchSlicer::Flat> flats;
        BoundingBox bounds;
        for (const std::uint32_t face : finder.patchAround(seed)) {
            flats.push_back(slicer.flatten(topology.faces[face]));
            bounds.add(topology.faces[face].bounds());
        }
        if (!flats.empty()) {
            slicer.slice(flats, bounds.low.y, bounds.high.y);
        }
    }
    for (const auto& [from, to] : topology.rims) {
        addRim(barriers, from, to, stackStep);
    }
    return barriers;
}

} // namespace populace
