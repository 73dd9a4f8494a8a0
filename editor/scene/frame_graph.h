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
class QRenderSurfaceSelector;
class QTechniqueFilter;
class QViewport;
} // namespace Qt3DRender

namespace populace {

/// The render passes, in the order in which they are drawn.
enum class Pass { Shadow, Opaque, Sky, Translucent, Outline };

/// The filter key that an effect tags a pass with, so that the frame graph selects it.
Qt3DRender::QFilterKey* filterKeyFor(Pass pass);

constexpr int shadowMapSize(const Quality& quality) {
    return quality.softShadows ? 2048 : 1024;
}

/// The passes, and the textures that they draw into. The root entity owns every node.
class FrameGraph {
public:
    FrameGraph(Qt3DCore::QEntity* root, QOffscreenSurface* surface);

    /// Sizes the render targets. The image is drawn into a corner of the output. Returns whether
    /// any texture was reallocated.
    bool resize(QSize pixels, const Quality& quality);

    /// The root node, whose parameters reach every shader.
    Qt3DRender::QTechniqueFilter* top() const { return top_; }
    Qt3DRender::QAbstractTexture* shadowMap() const { return shadows_.depth; }
    Qt3DRender::QAbstractTexture* sceneColour() const { return sceneColour_.colour; }
    Qt3DRender::QAbstractTexture* sceneDepth() const { return sceneColour_.depth; }
    Qt3DRender::QAbstractTexture* output() const { return output_.colour; }

private:
    struct RenderTarget {
        Qt3DRender::QAbstractTexture* colour = nullptr;
        Qt3DRender::QAbstractTexture* depth = nullptr;
        Qt3DRender::QRenderSurfaceSelector* selector = nullptr;
        Qt3DRender::QViewport* viewport = nullptr;
        /// The target stays large enough for all of these, so views of different sizes can
        /// alternate without reallocation.
        std::deque<QSize> recentSizes;

        bool resize(QSize needed);
    };

    void attach(RenderTarget& canvas, QOffscreenSurface* surface,
                std::initializer_list<Pass> passes);

    Qt3DRender::QTechniqueFilter* top_;
    RenderTarget shadows_;
    RenderTarget sceneColour_;
    RenderTarget output_;
};

} // namespace populace
