#include "spatial/scenery.h"

#include <utility>

// Whether a body can go straight to a point.

namespace populace {
namespace {

/// The shares of its standoff that a body keeps from barriers, by its leeway.
constexpr float grazingShare = 0.7F;
constexpr float fullShare = 0.97F;
/// With full leeway, the floor must go on this far to each side.
constexpr float ledgeMargin = 0.15F;

/// For a body that stays at its height.
bool meetsBarrier(const Scenery& scenery, const BodyCylinder& body, Vec2 to, Leeway leeway) {
    const Vec2 from = onGround(body.position);
    const float share = leeway == Leeway::Full ? fullShare : grazingShare;
    const float widest = share * body.radius;
    const Area swept = Area::spanning(from, to).widened(widest);
    const Vec2 heading = unitOr(to - from, Vec2(0));
    const auto meets = [&](const Barrier& barrier) {
        const float startAside = cross(heading, barrier.from - from);
        const float endAside = cross(heading, barrier.to - from);
        const float toOneSide =
            std::max(std::min(startAside, endAside), -std::max(startAside, endAside));
        if (toOneSide > widest + barrier.radius || !barrier.area().overlaps(swept)) {
            return false;
        }
        const float standoff = barrier.standoff(body);
        const auto passes = [&](Vec2 end) {
            return glm::distance(end, closestOnSegment(end, from, to)) <
                   share * standoff + barrier.radius;
        };
        return standoff > 0 &&
               (barrier.crossing(from, to) || barrier.distanceTo(to) < grazingShare * standoff ||
                passes(barrier.from) || passes(barrier.to));
    };
    if (scenery.barrierIndex().anyAlong(from, to, widest, [&](std::uint32_t index) {
            return meets(scenery.barriers()[index]);
        })) {
        return true;
    }
    thread_local std::vector<std::uint32_t> near;
    scenery.meshIndex().query(swept, near);
    return std::ranges::any_of(near, [&](std::uint32_t index) {
        return scenery.meshes()[index].anyBarrierAlong(body, to, meets);
    });
}

/// A cross-section of the scenery: the surfaces above and below a segment, by the distance along
/// it.
class CrossSection {
public:
    /// It holds what a walker could reach from `feet`.
    void cut(const Scenery& scenery, Vec2 from, Vec2 to, float feet, float stature) {
        spans_.clear();
        const float length = glm::distance(from, to);
        const Interval reach{feet - 2 * length - 1, feet + 2 * length + 1 + stature};
        scenery.solidIndex().query(Area::spanning(from, to), near_);
        for (const std::uint32_t index : near_) {
            const Solid& solid = scenery.solids()[index];
            // Nobody is above or below the others without being stopped by their sides first.
            const bool matters = solid.outline.size() > 2 && (solid.walkable || solid.bottom > 0);
            if (const auto inside = matters ? clipSegment(solid.outline, from, to) : std::nullopt) {
                for (const SurfaceHit& surface : surfacesOf(solid)) {
                    spans_.push_back({{inside->from * length, inside->to * length}, surface});
                }
            }
        }
        scenery.meshIndex().query(Area::spanning(from, to), near_);
        for (const std::uint32_t index : near_) {
            const PlacedMesh& mesh = scenery.meshes()[index];
            const Interval range =
                mesh.isGround ? Interval{mesh.bounds().low.y, mesh.bounds().high.y} : reach;
            mesh.forEachFaceAlong(
                from, to, range.from, range.to,
                [&](const Face& face, Interval inside, Interval heights) {
                    const Interval along{inside.from * length, inside.to * length};
                    spans_.push_back(
                        {along, surfaceOf(mesh, face, heights.from),
                         (heights.to - heights.from) / std::max(along.to - along.from, 1e-4F)});
                });
        }
    }

    /// The next distance at which anything changes: just past an edge, or a little way up a slope.
    float nextChangeAfter(float distance) const {
        constexpr float justPast = 0.005F;
        constexpr float slopeStride = 0.25F;
        float next = std::numeric_limits<float>::max();
        for (const Span& span : spans_) {
            if (span.along.from > distance) {
                next = std::min(next, span.along.from);
            } else if (span.along.to >= distance) {
                const bool level = std::abs(span.slope) < 0.01F;
                next = std::min({next, span.along.to, level ? next : distance + slopeStride});
            }
        }
        return next + justPast;
    }

    Footing footingAt(float distance, const BodyCylinder& body) {
        constexpr float seam = 0.001F;
        surfaces_.clear();
        for (const Span& span : spans_) {
            if (distance >= span.along.from - seam && distance <= span.along.to + seam) {
                surfaces_.emplace_back(span.start).height +=
                    span.slope * (distance - span.along.from);
            }
        }
        addGroundPlane(surfaces_);
        return footingAmong(surfaces_, body);
    }

private:
    struct Span {
        Interval along;
        SurfaceHit start;
        float slope = 0;
    };

    std::vector<Span> spans_;
    std::vector<SurfaceHit> surfaces_;
    std::vector<std::uint32_t> near_;
};

/// Follows the floor under a straight line, and returns its last height. `isBlocked` is asked about
/// each stretch that is about level, given the body at its start and its end.
std::optional<float> followFloor(const Scenery& scenery, BodyCylinder body, Vec2 to,
                                 const auto& isBlocked) {
    constexpr float longestCut = 10;
    thread_local CrossSection section;
    const Vec2 origin = onGround(body.position);
    const Vec2 heading = unitOr(to - origin, Vec2(0));
    const float whole = glm::distance(origin, to);
    BodyCylinder stretch = body;
    for (float done = 0; done < whole;) {
        const float length = std::min(whole - done, longestCut);
        const Vec2 start = origin + heading * done;
        section.cut(scenery, start, start + heading * (length + widestCrack), body.position.y,
                    body.stature);
        for (float distance = 0; distance < length;) {
            distance = std::min(section.nextChangeAfter(distance), length);
            Footing footing = section.footingAt(distance, body);
            if (footing.kind == Footing::Kind::NoFloor) {
                distance += widestCrack - 0.02F;
                footing = section.footingAt(distance, body);
            }
            if (!footing) {
                return std::nullopt;
            }
            body.position = atHeight(start + heading * std::min(distance, length), footing.height);
            if (std::abs(footing.height - stretch.position.y) > 0.1F &&
                isBlocked(std::exchange(stretch, body), onGround(body.position))) {
                return std::nullopt;
            }
        }
        done = length < longestCut ? whole : done + length;
    }
    return isBlocked(stretch, to) ? std::nullopt : std::optional(body.position.y);
}

} // namespace

std::optional<float> Scenery::heightAlongFloor(const BodyCylinder& body, Vec2 to) const {
    return isOnTheFlat(body) ? 0.F : followFloor(*this, body, to, [](auto...) { return false; });
}

std::optional<float> Scenery::heightAfter(const BodyCylinder& body, Vec2 to, Leeway leeway) const {
    if (body.airborne || isOnTheFlat(body)) {
        const Vec3 centre = body.position + Vec3(0, body.stature / 2, 0);
        const std::string* occluder =
            meshes_.empty() ? nullptr : findOccluder(centre, atHeight(to, centre.y));
        // A flier rises over a hill, so the ground's model stops it only by its cliffs.
        const bool hitsModel =
            occluder != nullptr && !(hasGroundModel() && occluder == &meshes_.front().id);
        return hitsModel || meetsBarrier(*this, body, to, leeway) ? std::nullopt
                                                                  : std::optional(body.position.y);
    }
    bool raised = false;
    const auto arrival = followFloor(*this, body, to, [&](const BodyCylinder& from, Vec2 end) {
        raised = raised || from.position.y != 0;
        return meetsBarrier(*this, from, end, leeway);
    });
    if (arrival && raised && leeway == Leeway::Full) {
        const Vec2 aside = rightOf(unitOr(to - onGround(body.position), Vec2(0))) * ledgeMargin;
        for (const Vec2 offset : {aside, -aside}) {
            if (!heightAlongFloor(body.at(body.position + atHeight(offset, 0)), to + offset)) {
                return std::nullopt;
            }
        }
    }
    return arrival;
}

bool Scenery::leadsStraightTo(const BodyCylinder& body, const Vec3& place, Leeway leeway) const {
    const auto arrival = heightAfter(body, onGround(place), leeway);
    if (!arrival || !hasFloors_ || std::abs(*arrival - place.y) <= maxStepHeight) {
        return arrival.has_value();
    }
    if (body.airborne) {
        const Vec3 middle(0, body.stature / 2, 0);
        return findOccluder(atHeight(onGround(place), *arrival) + middle, place + middle) ==
               nullptr;
    }
    return std::abs(*arrival - chooseFloor(body.at(place))) <= maxStepHeight;
}

} // namespace populace
