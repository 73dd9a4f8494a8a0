#include "scene/frame_graph.h"

#include <Qt3DCore/QEntity>
#include <Qt3DRender/QBlitFramebuffer>
#include <Qt3DRender/QClearBuffers>
#include <Qt3DRender/QFilterKey>
#include <Qt3DRender/QNoDraw>
#include <Qt3DRender/QRenderPassFilter>
#include <Qt3DRender/QRenderSettings>
#include <Qt3DRender/QRenderSurfaceSelector>
#include <Qt3DRender/QRenderTarget>
#include <Qt3DRender/QRenderTargetSelector>
#include <Qt3DRender/QTexture>
#include <Qt3DRender/QViewport>

#include <QOffscreenSurface>

namespace populace {
namespace {

using namespace Qt3DRender;

QAbstractTexture* newTexture(Qt3DCore::QNode* owner, QAbstractTexture::TextureFormat format,
                             bool multisampled = false) {
    QAbstractTexture* texture =
        multisampled ? static_cast<QAbstractTexture*>(new QTexture2DMultisample(owner))
                     : new QTexture2D(owner);
    texture->setFormat(format);
    texture->setSamples(multisampled ? 4 : 1);
    return texture;
}

QRenderTarget* newTarget(Qt3DCore::QNode* owner, QAbstractTexture* colour,
                         QAbstractTexture* depth) {
    auto* target = new QRenderTarget(owner);
    for (const auto& [texture, point] : {std::pair(colour, QRenderTargetOutput::Color0),
                                         std::pair(depth, QRenderTargetOutput::Depth)}) {
        if (texture != nullptr) {
            auto* output = new QRenderTargetOutput(target);
            output->setAttachmentPoint(point);
            output->setTexture(texture);
            target->addOutput(output);
        }
    }
    return target;
}

QRenderSurfaceSelector* addBranch(QFrameGraphNode* parent, QOffscreenSurface* surface,
                                  QRenderTarget* target, Pass pass) {
    auto* selector = new QRenderSurfaceSelector(parent);
    selector->setSurface(surface);
    auto* targeting = new QRenderTargetSelector(selector);
    targeting->setTarget(target);
    // The sky covers every pixel, so only depth needs clearing.
    auto* clear = new QClearBuffers(targeting);
    clear->setBuffers(QClearBuffers::DepthBuffer);
    (new QRenderPassFilter(new QViewport(clear)))->addMatch(keyFor(pass));
    return selector;
}

} // namespace

QFilterKey* keyFor(Pass pass) {
    auto* key = new QFilterKey;
    key->setName("pass");
    key->setValue(static_cast<int>(pass));
    return key;
}

FrameGraph::FrameGraph(Qt3DCore::QEntity* root, QOffscreenSurface* surface, bool smooth)
    : shadowMap_(newTexture(root, QAbstractTexture::D24)),
      output_(newTexture(root, QAbstractTexture::RGBA8_UNorm)) {
    shadowMap_->setSize(shadowMapSize, shadowMapSize);
    shadowMap_->setComparisonMode(QAbstractTexture::CompareRefToTexture);
    shadowMap_->setComparisonFunction(QAbstractTexture::CompareLessEqual);
    shadowMap_->setMinificationFilter(QAbstractTexture::Linear);
    shadowMap_->setMagnificationFilter(QAbstractTexture::Linear);

    auto* top = new QFrameGraphNode;
    addBranch(top, surface, newTarget(root, nullptr, shadowMap_), Pass::Shadow)
        ->setExternalRenderTargetSize({shadowMapSize, shadowMapSize});

    QAbstractTexture* colour =
        smooth ? newTexture(root, QAbstractTexture::RGBA8_UNorm, true) : output_;
    QAbstractTexture* depth = newTexture(root, QAbstractTexture::D24, smooth);
    QRenderTarget* drawn = newTarget(root, colour, depth);
    viewTextures_ = {output_, colour, depth};
    view_ = addBranch(top, surface, drawn, Pass::Colour);
    if (smooth) {
        resolve_ = new QBlitFramebuffer(view_);
        resolve_->setSource(drawn);
        resolve_->setDestination(newTarget(root, output_, nullptr));
        new QNoDraw(resolve_);
    }

    auto* settings = new QRenderSettings(root);
    settings->setActiveFrameGraph(top);
    settings->setRenderPolicy(QRenderSettings::Always);
    root->addComponent(settings);
}

bool FrameGraph::resize(QSize pixels) {
    if (pixels == size_) {
        return false;
    }
    size_ = pixels;
    view_->setExternalRenderTargetSize(pixels);
    for (QAbstractTexture* texture : viewTextures_) {
        texture->setSize(pixels.width(), pixels.height());
    }
    if (resolve_ != nullptr) {
        resolve_->setSourceRect(QRectF({}, pixels));
        resolve_->setDestinationRect(QRectF({}, pixels));
    }
    return true;
}

} // namespace populace
