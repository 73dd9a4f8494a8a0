#include "apps/cli/dxf_reader.h"

#include "core/encoding.h"
#include "core/file.h"
#include "core/text.h"

#include <dl_creationadapter.h>
#include <dl_dxf.h>
#include <glm/mat3x3.hpp>

#include <sstream>

namespace populace::cli {
namespace {

using Point = glm::dvec2;

constexpr double fullTurn = 2 * std::numbers::pi;
constexpr double perDegree = fullTurn / 360;
/// Lines and inserts, counting every copy of a block.
constexpr std::size_t maxDxfEntities = 2'000'000;

struct DxfBlock {
    struct Insert {
        DL_InsertData data;
        std::string layer;
        double mirror = 1;
    };

    Point base{0};
    std::map<std::string, std::vector<PlanLine>> layers;
    std::vector<Insert> inserts;
};

/// Collects the blocks. Model space is the one with no name.
class DxfCollector final : public DL_CreationAdapter {
public:
    std::map<std::string, DxfBlock> blocks{{"", {}}};
    int units = 0;
    std::size_t skippedCurves = 0;

    using DL_CreationAdapter::setVariableInt;

    void setVariableInt(const std::string& key, int value, int /*code*/) override {
        units = key == "$INSUNITS" ? value : units;
    }
    void addBlock(const DL_BlockData& data) override {
        block_ = '/' + data.name;
        blocks[block_].base = {data.bpx, data.bpy};
    }
    void endBlock() override { block_.clear(); }
    void addInsert(const DL_InsertData& data) override {
        if (!attributes.isInPaperSpace()) {
            blocks[block_].inserts.push_back({data, layer(), mirror()});
        }
    }
    void addLine(const DL_LineData& data) override { add({data.x1, data.y1}, {data.x2, data.y2}); }
    void addArc(const DL_ArcData& data) override {
        addCurve({mirror() * data.cx, data.cy}, {mirror() * data.radius, 0}, {0, data.radius},
                 data.angle1 * perDegree, sweepOf((data.angle2 - data.angle1) * perDegree));
    }
    void addCircle(const DL_CircleData& data) override {
        addCurve({mirror() * data.cx, data.cy}, {data.radius, 0}, {0, data.radius}, 0, fullTurn);
    }
    void addEllipse(const DL_EllipseData& data) override {
        addCurve({data.cx, data.cy}, {data.mx, data.my},
                 mirror() * data.ratio * Point(-data.my, data.mx), data.angle1,
                 sweepOf(data.angle2 - data.angle1));
    }
    void addSpline(const DL_SplineData& /*data*/) override { ++skippedCurves; }
    void addPolyline(const DL_PolylineData& data) override {
        constexpr int closed = 1;
        constexpr int mesh = 16 | 64;
        endPolyline();
        polyline_ = {.layer = layer(),
                     .block = block_,
                     .mirror = mirror(),
                     .closed = (data.flags & closed) != 0,
                     .wanted = (data.flags & mesh) == 0 && !attributes.isInPaperSpace()};
    }
    void addVertex(const DL_VertexData& data) override {
        polyline_.vertices.emplace_back(polyline_.mirror * data.x, data.y,
                                        polyline_.mirror * data.bulge);
    }

    void endPolyline() {
        const auto& vertices = polyline_.vertices;
        for (std::size_t i = polyline_.closed ? 0 : 1; polyline_.wanted && i < vertices.size();
             ++i) {
            const glm::dvec3& from = vertices[(i + vertices.size() - 1) % vertices.size()];
            addBulged(blocks[polyline_.block].layers[polyline_.layer], from, vertices[i], from.z);
        }
        polyline_ = {};
    }

private:
    struct Polyline {
        std::string layer;
        std::string block;
        double mirror = 1;
        bool closed = false;
        bool wanted = false;
        std::vector<glm::dvec3> vertices; ///< X, Y and the bulge of the piece that follows.
    };

    std::string layer() const { return attributes.getLayer(); }
    /// A mirrored entity is stored as seen from below.
    double mirror() { return getExtrusion()->getDirection()[2] < 0 ? -1 : 1; }

    static double sweepOf(double angle) {
        const double sweep = angle - fullTurn * std::floor(angle / fullTurn);
        return sweep < 1e-6 ? fullTurn : sweep;
    }

    /// Concentric arcs of one sweep get parallel pieces, so that they pair up as a wall's faces.
    static void appendCurve(std::vector<PlanLine>& lines, Point centre, Point xAxis, Point yAxis,
                            double start, double sweep) {
        const double pieces = std::ceil(std::abs(sweep) / (15 * perDegree) - 1e-6);
        const auto at = [&](int piece) {
            const double angle = start + sweep * piece / pieces;
            return centre + xAxis * std::cos(angle) + yAxis * std::sin(angle);
        };
        for (int piece = 0; piece < std::min(pieces, 24.0); ++piece) {
            lines.push_back({at(piece), at(piece + 1)});
        }
    }

    /// A bulge is the tangent of a quarter of the arc's angle.
    static void addBulged(std::vector<PlanLine>& lines, Point from, Point to, double bulge) {
        if (std::abs(bulge) < 1e-4) {
            lines.push_back({from, to});
            return;
        }
        const Point left(from.y - to.y, to.x - from.x);
        const Point centre = (from + to) / 2.0 + left * (1 - bulge * bulge) / (4 * bulge);
        const Point arm = from - centre;
        appendCurve(lines, centre, arm, {-arm.y, arm.x}, 0, 4 * std::atan(bulge));
    }

    void add(Point from, Point to) {
        if (!attributes.isInPaperSpace()) {
            blocks[block_].layers[layer()].push_back({from, to});
        }
    }

    void addCurve(Point centre, Point xAxis, Point yAxis, double start, double sweep) {
        if (!attributes.isInPaperSpace()) {
            appendCurve(blocks[block_].layers[layer()], centre, xAxis, yAxis, start, sweep);
        }
    }

    std::string block_;
    Polyline polyline_;
};

/// Copies each block's lines to wherever it is inserted.
struct BlockExpansion {
    const std::map<std::string, DxfBlock>& blocks;
    PlanDrawing plan;
    std::size_t entities = 0;

    /// Returns false if the drawing is over the limit, or a block contains itself.
    bool expand(const DxfBlock& block, const glm::dmat3& place, const std::string& host,
                int depth) {
        // What is on layer 0 in a block takes the layer of its insert.
        const auto layerOf = [&](const std::string& own) { return own == "0" ? host : own; };
        for (const auto& [layer, lines] : block.layers) {
            for (const auto& [from, to] : lines) {
                const PlanLine line{place * glm::dvec3(from, 1), place * glm::dvec3(to, 1)};
                if (glm::length(line[0]) + glm::length(line[1]) < 1e12 && from != to) {
                    plan.layers[printable(layerOf(layer))].push_back(line);
                }
            }
            entities += lines.size();
        }
        for (const DxfBlock::Insert& insert : block.inserts) {
            const auto inner = blocks.find('/' + insert.data.name);
            const std::int64_t columns = std::max(insert.data.cols, 1);
            const std::int64_t copies =
                inner == blocks.end() ? 0 : columns * std::max(insert.data.rows, 1);
            for (std::int64_t copy = 0; copy < copies; ++copy) {
                const glm::dmat3 inside =
                    placeOf(insert, inner->second.base, Point(copy % columns, copy / columns));
                if (++entities > maxDxfEntities || depth > 32 ||
                    !expand(inner->second, place * inside, layerOf(insert.layer), depth + 1)) {
                    return false;
                }
            }
        }
        return entities <= maxDxfEntities;
    }

    static glm::dmat3 placeOf(const DxfBlock::Insert& insert, Point base, Point cell) {
        const DL_InsertData& data = insert.data;
        const double sin = std::sin(data.angle * perDegree);
        const double cos = std::cos(data.angle * perDegree);
        const Point shift = cell * Point(data.colSp, data.rowSp) - base * Point(data.sx, data.sy);
        return glm::dmat3(insert.mirror, 0, 0, 0, 1, 0, 0, 0, 1) *
               glm::dmat3(cos, sin, 0, -sin, cos, 0, data.ipx, data.ipy, 1) *
               glm::dmat3(data.sx, 0, 0, 0, data.sy, 0, shift.x, shift.y, 1);
    }
};

std::optional<std::size_t> unitOfInsunits(int code) {
    constexpr std::array codes{6, 4, 5, 1, 2}; // In the order of `lengthUnits`.
    const auto* found = std::ranges::find(codes, code);
    return found == codes.end() ? std::nullopt : std::optional<std::size_t>(found - codes.begin());
}

/// dxflib stops at a line of over 1,024 bytes, and loses its place at a blank one at the start.
std::string withShortLines(const std::string& text) {
    constexpr std::size_t longest = 500;
    std::istringstream lines{std::string(trimmed(text))};
    std::string shortened;
    for (std::string line; std::getline(lines, line);) {
        shortened.append(trimmed(line).substr(0, longest)).push_back('\n');
    }
    return shortened;
}

} // namespace

Result<PlanDrawing> readDxf(const std::filesystem::path& file) {
    const auto bytes = readFile(file);
    if (!bytes) {
        return bytes.diagnostics();
    }
    const auto text = decodeText(*bytes, OtherEncodings::ReadAsLatin1);
    if (!text) {
        return error(say("it is a binary DXF or a DWG file; save it as ASCII DXF"));
    }
    DxfCollector collector;
    std::istringstream stream(withShortLines(*text));
    DL_Dxf().in(stream, &collector);
    collector.endPolyline();
    BlockExpansion expansion{collector.blocks, {.unit = unitOfInsunits(collector.units)}};
    if (!expansion.expand(collector.blocks.at(""), glm::dmat3(1), "0", 0)) {
        return error(say("it has over {} lines, or a block that contains itself; export only the "
                         "walls of one floor",
                         maxDxfEntities));
    }
    if (expansion.plan.layers.empty()) {
        return error(say("it has no lines, polylines, arcs or circles in model space; export the "
                         "floor plan as a 2D drawing in ASCII DXF"));
    }
    Diagnostics warnings;
    if (!trimmed(*text).ends_with("EOF")) {
        warnings.push_back(
            warning(say("the file is cut short, so walls may be missing; export it again")));
    }
    if (collector.skippedCurves > 0) {
        warnings.push_back(
            warning(say("its splines were left out; if any are walls, convert them to polylines")));
    }
    return {std::move(expansion.plan), std::move(warnings)};
}

} // namespace populace::cli
