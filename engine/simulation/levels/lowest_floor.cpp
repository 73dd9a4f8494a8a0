#include "levels/lowest_floor.h"

#include "asset/bounding_box.h"

namespace populace {
namespace {

/// Where an upright line passes through a face.
struct ColumnHit {
    float height = 0;
    float lowestCorner = 0;
    bool standable = false;
};

class ColumnGrid {
public:
    explicit ColumnGrid(const BoundingBox& bounds)
        : spacing_(std::max(std::max(bounds.size().x, bounds.size().z) / maxColumns, 0.3F)),
          origin_(onGround(bounds.low) + 0.37F * spacing_),
          counts_(glm::ivec2(onGround(bounds.size()) / spacing_) + 1),
          columns_(indexOf(0, counts_.y)) {}

    void add(const Vec3& a, const Vec3& b, const Vec3& c) {
        const Vec3 normal = glm::cross(b - a, c - a);
        const float flat = cross(onGround(b - a), onGround(c - a));
        if (std::abs(flat) <= 0.01F * glm::length(normal)) {
            return;
        }
        const Vec3 low = glm::min(a, glm::min(b, c));
        const Vec2 high = onGround(glm::max(a, glm::max(b, c)));
        const glm::ivec2 first(glm::ceil((onGround(low) - origin_) / spacing_));
        const glm::ivec2 last =
            glm::min(glm::ivec2(glm::floor((high - origin_) / spacing_)), counts_ - 1);
        for (int z = std::max(first.y, 0); z <= last.y; ++z) {
            for (int x = std::max(first.x, 0); x <= last.x; ++x) {
                const Vec2 offset = origin_ - onGround(a) + Vec2(x, z) * spacing_;
                const float u = cross(offset, onGround(c - a)) / flat;
                const float v = cross(onGround(b - a), offset) / flat;
                if (u >= 0 && v >= 0 && u + v <= 1) {
                    at(x, z).push_back({a.y + u * (b.y - a.y) + v * (c.y - a.y), low.y,
                                        std::abs(flat) > 0.7F * glm::length(normal)});
                }
            }
        }
    }

    std::optional<float> lowestFloor() {
        std::ranges::for_each(columns_, keepStandable);
        std::optional<float> lowest;
        for (int z = 1; z + 1 < counts_.y; ++z) {
            for (int x = 1; x + 1 < counts_.x; ++x) {
                for (const ColumnHit& hit : at(x, z)) {
                    if (continues(at(x - 1, z), hit) && continues(at(x + 1, z), hit) &&
                        continues(at(x, z - 1), hit) && continues(at(x, z + 1), hit)) {
                        lowest = std::min(lowest.value_or(hit.lowestCorner), hit.lowestCorner);
                    }
                }
            }
        }
        return lowest;
    }

private:
    using Column = std::vector<ColumnHit>;
    static constexpr float maxColumns = 250;

    std::size_t indexOf(int x, int z) const {
        return static_cast<std::size_t>(std::int64_t{z} * counts_.x + x);
    }
    Column& at(int x, int z) { return columns_[indexOf(x, z)]; }

    static void keepStandable(Column& column) {
        constexpr float headroom = 1.7F;
        std::ranges::sort(column, {}, &ColumnHit::height);
        for (std::size_t i = 1; i < column.size(); ++i) {
            column[i - 1].standable =
                column[i - 1].standable && column[i].height - column[i - 1].height >= headroom;
        }
        std::erase_if(column, [](const ColumnHit& hit) { return !hit.standable; });
    }

    bool continues(const Column& column, const ColumnHit& from) const {
        return std::ranges::any_of(column, [&](const ColumnHit& hit) {
            return std::abs(hit.height - from.height) <= 1.4F * spacing_;
        });
    }

    float spacing_;
    Vec2 origin_; ///< Off the round numbers that edges tend to lie on.
    glm::ivec2 counts_;
    std::vector<Column> columns_;
};

} // namespace

std::optional<float> lowestFloorOf(const Mesh& mesh, float scale) {
    const BoundingBox bounds = boundingBoxOf(mesh);
    if (bounds.isEmpty()) {
        return std::nullopt;
    }
    ColumnGrid grid(BoundingBox{bounds.low * scale, bounds.high * scale});
    for (const auto& [a, b, c] : mesh.triangles) {
        grid.add(mesh.vertices[a].position * scale, mesh.vertices[b].position * scale,
                 mesh.vertices[c].position * scale);
    }
    return grid.lowestFloor();
}

} // namespace populace
