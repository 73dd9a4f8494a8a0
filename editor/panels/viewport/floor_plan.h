#pragma once

#include "document/document.h"
#include "panels/viewport/world_painter.h"
#include "spatial/solids.h"

namespace populace {

inline const QColor planOutline(0x3a, 0x2e, 0x26);

/// The scenery of one floor, as the plan view draws it. Stock shapes and small models are drawn by
/// their outlines. A larger model is drawn by its floor and a section through its walls.
class FloorPlan {
public:
    FloorPlan(const Document& document, const Cutaway& cutaway, bool showsHidden);

    // The overlays go between these two.
    void paintFloors(const WorldPainter& worldPainter) const;
    void paintObstacles(const WorldPainter& worldPainter) const;

private:
    struct Footprint {
        Solid solid;
        QColor colour;
    };

    struct FloorTriangle {
        std::array<Vec3, 3> corners{};
        Colour colour;
    };

    void addProp(const Document& document, Handle handle);
    void addSolid(Solid solid, const QColor& colour);
    /// `placement` gives the mesh's position, heading and scale.
    void addSection(const Mesh& mesh, const Prop& placement);
    bool isUnderfoot(const Solid& solid) const;
    void paintFootprint(const WorldPainter& worldPainter, const Footprint& footprint) const;

    Cutaway cutaway_;
    std::vector<Footprint> footprints_; ///< The lowest first.
    std::vector<FloorTriangle> floors_; ///< The lowest first.
    std::vector<std::array<Vec3, 2>> section_;
};

} // namespace populace
