#pragma once

#include "document/document.h"
#include "world/entities.h"

namespace populace {

/// A stock prop at a size that people can use.
struct PropPreset {
    Shape shape = Shape::Box;
    std::string help;
    Vec3 size{1}; ///< Unused by a shape that has a scale.

    bool facesViewer() const {
        return shape == Shape::Grandstand || !Prop{.shape = shape}.hasSize();
    }
};

const std::vector<PropPreset>& propPresets();

/// `heading` faces the viewer.
void place(Document& document, const PropPreset& preset, const Vec3& point, float heading);

/// A kind of surface, for an area.
struct AreaPreset {
    std::string id; ///< Starts the ids of its areas.
    std::string label;
    std::string help;
    double cost = 1;
    Colour colour;
};

const std::vector<AreaPreset>& areaPresets();

} // namespace populace
