#pragma once

#include "scene/lamp_shadows.h"
#include "scene/textures.h"

namespace populace {

/// A scene's lights, as the shaders read them.
class LampTextures {
public:
    explicit LampTextures(Qt3DCore::QNode* owner);

    /// Returns whether a texture had to change its size.
    bool update(const RenderScene& scene);
    bool isEmpty() const { return isEmpty_; }

    /// A column for each light. The first row has its position and one over its range; the second
    /// its colour, and its shadow's slot or -1; the third a plane that gives its cone's falloff.
    DataTexture lamps;
    /// As `clusterLights` gives them, with a row for each slice's row of tiles.
    DataTexture clusters;
    DataTexture shadows;

private:
    LampShadows cubes_;
    bool isEmpty_ = true;
};

} // namespace populace
