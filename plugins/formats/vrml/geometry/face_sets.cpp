#include "core/language.h"
#include "formats/vrml/geometry/geometry.h"
#include "formats/vrml/language/spatial.h"

namespace populace::vrml {
namespace {

/// Returns `otherwise` where an index list is empty or too short.
std::size_t indexAt(const Value& indices, std::size_t at, std::size_t otherwise) {
    return at < indices.numbers.size() && indices.numbers[at] >= 0
               ? static_cast<std::size_t>(indices.numbers[at])
               : otherwise;
}

/// VRML's default UVs: the image lies along the two longest sides of the points' bounding box.
class BoxMapping {
public:
    explicit BoxMapping(const std::vector<Vec3>& points) {
        Vec3 high = low_ = points.empty() ? Vec3(0) : points.front();
        for (const Vec3& point : points) {
            low_ = glm::min(low_, point);
            high = glm::max(high, point);
        }
        const Vec3 size = high - low_;
        std::ranges::sort(axes_, {}, [&](int axis) { return std::pair(-size[axis], axis); });
        longest_ = std::max(size[axes_[0]], tiny);
    }

    Vec2 uvOf(const Vec3& point) const {
        return Vec2((point - low_)[axes_[0]], (point - low_)[axes_[1]]) / longest_;
    }

private:
    Vec3 low_{0};
    std::array<int, 3> axes_{0, 1, 2};
    float longest_ = 1;
};

const Value& listOf(const Node* node, std::string_view field) {
    static const Value none;
    return node != nullptr ? (*node)[field] : none;
}

Colour colourAt(const Value& colours, std::size_t index) {
    return index < colours.items() ? colourOf(vec3At(colours, index)) : Corner().colour;
}

} // namespace

Mesh faceSetMesh(const Geometry& geometry, Report& report) {
    const Node& node = geometry.node;
    const Value& coordinates = listOf(geometry.points, "point");
    std::vector<Vec3> points(coordinates.items());
    for (std::size_t i = 0; i < points.size(); ++i) {
        points[i] = vec3At(coordinates, i);
    }
    const Value& colours = listOf(geometry.colours, "color");
    const Value& uvs = listOf(geometry.uvs, "point");
    const Value& colourIndex = node["colorIndex"];
    const Value& uvIndex = node["texCoordIndex"];
    const bool perVertex = node["colorPerVertex"].isTrue();
    const std::vector<double>& indices = node["coordIndex"].numbers;
    const BoxMapping mapping(points);
    PolygonMesher mesher(points, geometry.mesherOptions());
    std::vector<Corner> polygon;
    for (std::size_t at = 0, face = 0; at < indices.size() && !points.empty(); ++at, ++face) {
        bool whole = true;
        for (polygon.clear(); at < indices.size() && indices[at] >= 0; ++at) {
            const auto point = static_cast<std::size_t>(indices[at]);
            whole = whole && point < points.size();
            if (whole) {
                polygon.push_back(
                    {point,
                     uvs.numbers.empty() ? mapping.uvOf(points[point])
                                         : Vec2(vec2At(uvs, indexAt(uvIndex, at, point))),
                     colourAt(colours, perVertex ? indexAt(colourIndex, at, point)
                                                 : indexAt(colourIndex, face, face))});
            }
        }
        if (whole) {
            mesher.add(polygon);
        } else {
            report.warn(say("a face that names no point is left out"), node.mark);
        }
    }
    return std::move(mesher).take();
}

Mesh elevationMesh(const Geometry& geometry, Report& report) {
    const Node& node = geometry.node;
    const Value& heights = node["height"];
    const glm::dvec2 size(node["xDimension"].number(), node["zDimension"].number());
    if (size.x < 2 || size.y < 2) {
        return {};
    }
    if (size.x * size.y > static_cast<double>(heights.numbers.size())) {
        report.warn(say("an ElevationGrid with too few heights is left out"), node.mark);
        return {};
    }
    const auto columns = static_cast<std::size_t>(size.x);
    const auto rows = static_cast<std::size_t>(size.y);
    const auto cellOf = [&](std::size_t point) {
        const std::size_t row = point / columns;
        return glm::dvec2(point % columns, row);
    };
    const glm::dvec2 spacing(node["xSpacing"].number(), node["zSpacing"].number());
    std::vector<Vec3> points(columns * rows);
    for (std::size_t point = 0; point < points.size(); ++point) {
        points[point] =
            atHeight(cellOf(point) * spacing, static_cast<float>(heights.number(point)));
    }
    const Value& colours = listOf(geometry.colours, "color");
    const Value& uvs = listOf(geometry.uvs, "point");
    const bool perVertex = node["colorPerVertex"].isTrue();
    PolygonMesher mesher(std::move(points), geometry.mesherOptions());
    for (std::size_t face = 0; face < (columns - 1) * (rows - 1); ++face) {
        const auto corner = [&](std::size_t point) {
            return Corner{point,
                          uvs.numbers.empty() ? cellOf(point) / (size - 1.0) : vec2At(uvs, point),
                          colourAt(colours, perVertex ? point : face)};
        };
        const std::size_t first = face + face / (columns - 1);
        mesher.add(std::array{corner(first), corner(first + columns), corner(first + columns + 1),
                              corner(first + 1)});
    }
    return std::move(mesher).take();
}

} // namespace populace::vrml
