#pragma once

#include <QSize>

#include <vector>

class QOffscreenSurface;

namespace Qt3DCore {
class QEntity;
}

namespace Qt3DRender {
class QAbstractTexture;
class QBlitFramebuffer;
class QFilterKey;
class QRenderSurfaceSelector;
} // namespace Qt3DRender

namespace populace {

constexpr int shadowMapSize = 2048;

enum class Pass { Shadow, Colour };

/// What a material tags a pass with, for the frame graph to pick it out.
Qt3DRender::QFilterKey* keyFor(Pass pass);

/// A shadow pass, then a colour pass into a texture. The root entity owns every node.
class FrameGraph {
public:
    FrameGraph(Qt3DCore::QEntity* root, QOffscreenSurface* surface, bool smooth);

    /// Returns whether the size is new.
    bool resize(QSize pixels);

    Qt3DRender::QAbstractTexture* shadowMap() const { return shadowMap_; }
    Qt3DRender::QAbstractTexture* output() const { return output_; }

private:
    QSize size_;
    Qt3DRender::QAbstractTexture* shadowMap_ = nullptr;
    Qt3DRender::QAbstractTexture* output_ = nullptr;
    std::vector<Qt3DRender::QAbstractTexture*> viewTextures_;
    Qt3DRender::QRenderSurfaceSelector* view_ = nullptr;
    Qt3DRender::QBlitFramebuffer* resolve_ = nullptr;
};

} // namespace populace
