#include "apps/cli/dxf_blocks.h"

#include "apps/cli/dxf_groups.h"
#include "core/text.h"

#include <dl_creationadapter.h>
#include <dl_dxf.h>

#include <sstream>

namespace populace::cli {
namespace {

using DxfTypes = std::set<std::string, std::less<>>;

/// dxflib is shown no others, since it trusts the counts in them.
const DxfTypes libraryTypes{"ARC",   "BLOCK",  "CIRCLE", "ELLIPSE", "ENDBLK", "ENDSEC",
                            "HATCH", "INSERT", "LINE",   "SECTION", "SOLID",  "TRACE"};
const DxfTypes neverWalls{"ACAD_TABLE", "ARC_DIMENSION", "ATTDEF",  "ATTRIB", "DIMENSION",
                          "LEADER",     "LIGHT",         "MLEADER", "MTEXT",  "MULTILEADER",
                          "POINT",      "RAY",           "SEQEND",  "TEXT",   "TOLERANCE",
                          "VERTEX",     "VIEWPORT",      "WIPEOUT", "XLINE"};

double sweepOf(double angle) {
    const double sweep = angle - fullTurn * std::floor(angle / fullTurn);
    return sweep < 1e-6 ? fullTurn : sweep;
}

PlanLines hatchEdgeLines(const DL_HatchEdgeData& edge) {
    enum : std::uint8_t { Polyline, Line, Arc, Ellipse };
    if (edge.type == Polyline) {
        std::vector<PolylineVertex> vertices;
        for (std::vector<double> vertex : edge.vertices) {
            vertex.resize(3);
            vertices.push_back({{vertex[0], vertex[1]}, vertex[2]});
        }
        return polylineLines(vertices, true);
    }
    if (edge.type == Line) {
        return {{PlanPoint(edge.x1, edge.y1), PlanPoint(edge.x2, edge.y2)}};
    }
    if (edge.type == Arc || edge.type == Ellipse) {
        // A clockwise edge measures its angles clockwise, and an ellipse's are not its parameters.
        const PlanPoint major(edge.type == Arc ? edge.radius : edge.mx,
                              edge.type == Arc ? 0 : edge.my);
        const double ratio = edge.type == Arc ? 1 : edge.ratio;
        const auto parameter = [&](double angle) {
            return std::atan2(std::sin(angle), ratio * std::cos(angle));
        };
        return arcLines(
            {edge.cx, edge.cy}, major, (edge.ccw ? ratio : -ratio) * PlanPoint(-major.y, major.x),
            parameter(edge.angle1), sweepOf(parameter(edge.angle2) - parameter(edge.angle1)));
    }
    Spline spline{edge.degree, edge.knots};
    for (const std::vector<double>& point : edge.controlPoints) {
        const std::size_t index = spline.controlPoints.size();
        spline.controlPoints.emplace_back(point.front(), point.back(),
                                          index < edge.weights.size() ? edge.weights[index] : 1);
    }
    return splineLines(spline);
}

/// dxflib reports an entity when the next one begins, while `groups_` still holds it.
class DxfCollector final : public DL_CreationAdapter {
public:
    DxfDrawing drawing;

    void addGroup(int code, const std::string& value) {
        if (code == 0) {
            finishEntity();
            groups_ = {value};
        } else if (code == 8) {
            groups_.layer = value;
        } else if (code == 2 && groups_.type == "SECTION") {
            hasEntities_ = value == "ENTITIES" || value == "BLOCKS";
        } else if (const auto number = hasEntities_ ? parseNumber(value) : std::nullopt) {
            groups_.numbers.emplace_back(code, *number);
        }
    }

    using DL_CreationAdapter::setVariableInt;

    void setVariableInt(const std::string& key, int value, int /*code*/) override {
        drawing.units = key == "$INSUNITS" ? value : drawing.units;
    }
    void addBlock(const DL_BlockData& data) override {
        constexpr int external = 4;
        block_ = '/' + data.name;
        drawing.blocks[block_].base = {data.bpx, data.bpy};
        if ((data.flags & external) != 0) {
            drawing.blocks[block_].unread.emplace("0", "XREF");
        }
    }
    void endBlock() override { block_.clear(); }
    void addInsert(const DL_InsertData& data) override {
        if (!isOnPaper()) {
            drawing.blocks[block_].inserts.push_back({'/' + data.name,
                                                      groups_.layer,
                                                      {data.ipx, data.ipy},
                                                      {data.sx, data.sy},
                                                      data.angle * perDegree,
                                                      glm::max(glm::ivec2(data.cols, data.rows), 1),
                                                      {data.colSp, data.rowSp},
                                                      mirror()});
        }
    }
    void addLine(const DL_LineData& data) override {
        add({{PlanPoint(data.x1, data.y1), PlanPoint(data.x2, data.y2)}});
    }
    void addArc(const DL_ArcData& data) override {
        add(arcLines({data.cx, data.cy}, {data.radius, 0}, {0, data.radius},
                     data.angle1 * perDegree, sweepOf((data.angle2 - data.angle1) * perDegree)),
            mirror());
    }
    void addCircle(const DL_CircleData& data) override {
        add(arcLines({data.cx, data.cy}, {data.radius, 0}, {0, data.radius}, 0, fullTurn),
            mirror());
    }
    void addEllipse(const DL_EllipseData& data) override {
        add(arcLines({data.cx, data.cy}, {data.mx, data.my},
                     mirror() * data.ratio * PlanPoint(-data.my, data.mx), data.angle1,
                     sweepOf(data.angle2 - data.angle1)));
    }
    void addHatchEdge(const DL_HatchEdgeData& data) override {
        add(hatchEdgeLines(data), mirror());
    }
    void addSolid(const DL_SolidData& data) override { addTrace(data); }
    void addTrace(const DL_TraceData& data) override {
        std::vector<PolylineVertex> corners;
        for (const int i : {0, 1, 3, 2}) { // They are stored in a zigzag.
            corners.push_back({{data.x[i], data.y[i]}});
        }
        add(polylineLines(corners, true), mirror());
    }

private:
    static constexpr int closedFlag = 1;

    bool isOnPaper() const { return groups_.number(67) != 0; }
    /// A mirrored entity is stored as seen from below.
    double mirror() const { return groups_.number(230, 1) < 0 ? -1 : 1; }
    bool hasFlag(int flag) const {
        return (static_cast<int>(std::fmod(groups_.number(70), 256)) & flag) != 0;
    }

    void add(const PlanLines& lines, double mirror = 1) {
        for (const auto& [from, to] : isOnPaper() ? PlanLines() : lines) {
            drawing.blocks[block_].layers[groups_.layer].push_back(
                {from * PlanPoint(mirror, 1), to * PlanPoint(mirror, 1)});
        }
    }

    void leaveOut(const std::string& type) {
        if (hasEntities_ && !isOnPaper()) {
            drawing.blocks[block_].unread.emplace(groups_.layer, type);
        }
    }

    void finishEntity() {
        constexpr int splineFrameFlag = 16;
        constexpr int meshFlags = 16 | 64;
        const std::string type = groups_.type;
        if (type == "SPLINE" || type == "MLINE") {
            const PlanLines lines =
                type == "MLINE" ? multilineLines(groups_) : splineLines(splineOf(groups_));
            lines.empty() ? leaveOut(type) : add(lines);
        } else if (type == "LWPOLYLINE") {
            add(polylineLines(lightweightVertices(groups_), hasFlag(closedFlag)), mirror());
        } else if (type == "POLYLINE") {
            polyline_ = groups_;
            vertices_.clear();
        } else if (type == "VERTEX" && !hasFlag(splineFrameFlag)) {
            const auto width = [&](int code) {
                return groups_.number(code, polyline_.number(code));
            };
            vertices_.push_back({{groups_.number(10), groups_.number(20)},
                                 groups_.number(42),
                                 std::max(width(40), width(41))});
        } else if (type == "SEQEND" && !polyline_.type.empty()) {
            groups_ = std::exchange(polyline_, {});
            hasFlag(meshFlags) ? leaveOut("POLYFACE MESH")
                               : add(polylineLines(vertices_, hasFlag(closedFlag)), mirror());
        } else if (!libraryTypes.contains(type) && !neverWalls.contains(type)) {
            leaveOut(type);
        }
    }

    bool hasEntities_ = false; ///< The present section does.
    std::string block_;
    DxfGroups groups_;
    DxfGroups polyline_; ///< Its vertices follow as entities of their own.
    std::vector<PolylineVertex> vertices_;
};

} // namespace

DxfDrawing parseDxf(const std::string& text) {
    DxfCollector collector;
    DL_Dxf library;
    bool forLibrary = true;
    std::istringstream lines{std::string(trimmed(text))};
    for (std::string codeLine, valueLine;
         std::getline(lines, codeLine) && std::getline(lines, valueLine);) {
        const double number = parseNumber(trimmed(codeLine)).value_or(-1);
        const auto code = static_cast<int>(std::clamp(number, -1.0, 9999.0));
        // dxflib stops at a line of over 1,024 bytes.
        const std::string value(trimmed(valueLine).substr(0, 500));
        forLibrary = code == 0 ? libraryTypes.contains(value) : forLibrary;
        if (forLibrary || code == 0) {
            std::istringstream group(std::to_string(code) + '\n' + (forLibrary ? value : "-") +
                                     '\n');
            library.readDxfGroups(group, &collector);
        }
        collector.addGroup(code, value);
    }
    return std::move(collector.drawing);
}

} // namespace populace::cli
