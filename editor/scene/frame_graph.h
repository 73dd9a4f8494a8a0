#pragma once

#include "scene/render_scene.h"

#include <QSize>

#include <deque>

class QOffscreenSurface;

namespace Qt3DCore {
class QEntity;
}

namespace Qt3DRender {
class QAbstractTexture;
class QFilterKey;
class QParameter;
class QRenderSurfaceSelector;
class QTechniqueFilter;
class QViewport;
} // namespace Qt3DRender

namespace populace {

/// The render passes. The cartoon look draws shadow, both opaque, sky, translucent and outline. The
/// realistic look draws all but the outline, in this order.
enum class Pass {
    Shadow,
    FarShadow,
    Depth, ///< Of solid scenery, so that what it hides is not shaded.
    Opaque,
    LateOpaque, ///< Figures and clouds, which have many vertices and few pixels.
    Sky,
    Occlusion,
    Blur,
    NearestLayer,
    SecondLayer,
    Translucent,
    Outline,
    ToneMap
};

/// The filter key that an effect tags a pass with, so that the frame graph selects it.
Qt3DRender::QFilterKey* filterKeyFor(Pass pass);

constexpr int shadowMapSize(const Quality& quality) {
    return quality.softShadows ? 2048 : 1024;
}

/// One look's passes, and the textures that they draw into. The root entity owns every node.
class FrameGraph {
public:
    FrameGraph(Qt3DCore::QEntity* root, QOffscreenSurface* surface, Look look);

    /// Sizes the render targets. The image is drawn into a corner of the output. Returns whether
    /// any texture was reallocated. Those for translucency get no size until there is some.
    bool resize(QSize pixels, const Quality& quality, bool hasTranslucency);

    /// The root node, whose parameters reach every shader. They include the targets' textures.
    Qt3DRender::QTechniqueFilter* top() const { return top_; }
    Qt3DRender::QAbstractTexture* output() const { return targets_.back().textures.front(); }

private:
    enum class Size { ShadowMap, Scene, HalfScene, Layers, Output };

    struct RenderTarget {
        Size sizedAs = Size::Scene;
        std::vector<Qt3DRender::QAbstractTexture*> textures;
        Qt3DRender::QRenderSurfaceSelector* selector = nullptr;
        Qt3DRender::QViewport* viewport = nullptr;
        /// The target stays large enough for all of these, so views of different sizes can
        /// alternate without reallocation.
        std::deque<QSize> recentSizes;

        bool resize(QSize needed);
    };

    /// A texture that the shaders know by a name. `format` is one of Qt 3D's.
    Qt3DRender::QAbstractTexture* newTexture(const char* name, int format);
    void addShadowMap(const char* name, Pass pass);
    /// A target for `Layers` is tested against the scene's depths, too.
    void addTarget(Size size, std::vector<Qt3DRender::QAbstractTexture*> textures,
                   std::initializer_list<Pass> passes);
    void addCartoonTargets();
    void addRealisticTargets();

    Qt3DCore::QEntity* root_;
    QOffscreenSurface* surface_;
    Qt3DRender::QTechniqueFilter* top_;
    Qt3DRender::QAbstractTexture* sceneDepth_;
    Qt3DRender::QParameter* sceneTexel_;
    std::vector<RenderTarget> targets_;
    bool hasLayers_ = false;
};

} // namespace populace
