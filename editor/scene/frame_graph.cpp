#include "scene/frame_graph.h"

#include <Qt3DCore/QEntity>
#include <Qt3DRender/QClearBuffers>
#include <Qt3DRender/QFilterKey>
#include <Qt3DRender/QRenderPassFilter>
#include <Qt3DRender/QRenderSettings>
#include <Qt3DRender/QRenderSurfaceSelector>
#include <Qt3DRender/QRenderTarget>
#include <Qt3DRender/QRenderTargetSelector>
#include <Qt3DRender/QSortPolicy>
#include <Qt3DRender/QTechniqueFilter>
#include <Qt3DRender/QTexture>
#include <Qt3DRender/QViewport>

#include <QOffscreenSurface>

namespace populace {
namespace {

using namespace Qt3DRender;

QAbstractTexture* newTarget(Qt3DCore::QNode* owner, QAbstractTexture::TextureFormat format) {
    auto* texture = new QTexture2D(owner);
    texture->setFormat(format);
    return texture;
}

} // namespace

QFilterKey* filterKeyFor(Pass pass) {
    auto* key = new QFilterKey;
    key->setName("pass");
    key->setValue(static_cast<int>(pass));
    return key;
}

FrameGraph::FrameGraph(Qt3DCore::QEntity* root, QOffscreenSurface* surface)
    : top_(new QTechniqueFilter), shadows_{.depth = newTarget(root, QAbstractTexture::D32F)},
      sceneColour_{newTarget(root, QAbstractTexture::RGBA8_UNorm),
                   newTarget(root, QAbstractTexture::D32F)},
      output_{newTarget(root, QAbstractTexture::RGBA8_UNorm)} {
    shadowMap()->setComparisonMode(QAbstractTexture::CompareRefToTexture);
    shadowMap()->setComparisonFunction(QAbstractTexture::CompareLessEqual);
    shadowMap()->setMinificationFilter(QAbstractTexture::Linear);
    shadowMap()->setMagnificationFilter(QAbstractTexture::Linear);
    attach(shadows_, surface, {Pass::Shadow});
    attach(sceneColour_, surface, {Pass::Opaque, Pass::Sky, Pass::Translucent});
    attach(output_, surface, {Pass::Outline});

    auto* settings = new QRenderSettings(root);
    settings->setActiveFrameGraph(top_);
    settings->setRenderPolicy(QRenderSettings::Always);
    root->addComponent(settings);
}

void FrameGraph::attach(RenderTarget& canvas, QOffscreenSurface* surface,
                        std::initializer_list<Pass> passes) {
    canvas.selector = new QRenderSurfaceSelector(top_);
    canvas.selector->setSurface(surface);
    auto* targeting = new QRenderTargetSelector(canvas.selector);
    targeting->setTarget(new QRenderTarget(targeting));
    for (const auto& [texture, point] : {std::pair(canvas.colour, QRenderTargetOutput::Color0),
                                         std::pair(canvas.depth, QRenderTargetOutput::Depth)}) {
        if (texture != nullptr) {
            auto* output = new QRenderTargetOutput(targeting->target());
            output->setAttachmentPoint(point);
            output->setTexture(texture);
            targeting->target()->addOutput(output);
        }
    }
    canvas.viewport = new QViewport(targeting);
    for (const Pass pass : passes) {
        // The sky covers whatever is left, so only depth needs clearing.
        auto* clear = new QClearBuffers(canvas.viewport);
        clear->setBuffers(pass == Pass::Shadow || pass == Pass::Opaque ? QClearBuffers::DepthBuffer
                                                                       : QClearBuffers::None);
        auto* filter = new QRenderPassFilter(clear);
        filter->addMatch(filterKeyFor(pass));
        (new QSortPolicy(filter))->setSortTypes(QList{QSortPolicy::Material});
    }
}

bool FrameGraph::RenderTarget::resize(QSize needed) {
    constexpr std::size_t remembered = 4;
    recentSizes.push_front(needed);
    recentSizes.resize(std::min(recentSizes.size(), remembered));
    QSize size = needed;
    for (const QSize other : recentSizes) {
        size = size.expandedTo(other);
    }
    // Qt 3D counts from the top and rounds down, and the corner that is used is at the bottom.
    const double width = (needed.width() + 0.25) / size.width();
    const double height = (needed.height() + 0.25) / size.height();
    viewport->setNormalizedRect(size == needed ? QRectF(0, 0, 1, 1)
                                               : QRectF(0, 1 - height, width, height));
    if (size == selector->externalRenderTargetSize()) {
        return false;
    }
    selector->setExternalRenderTargetSize(size);
    for (QAbstractTexture* texture : {colour, depth}) {
        if (texture != nullptr) {
            texture->setSize(size.width(), size.height());
        }
    }
    return true;
}

bool FrameGraph::resize(QSize pixels, const Quality& quality) {
    const std::array renewed{shadows_.resize(QSize(1, 1) * shadowMapSize(quality)),
                             sceneColour_.resize(pixels * quality.supersampling),
                             output_.resize(pixels)};
    // The shaders sample all of the shadow map, even while it is larger than was asked for.
    shadows_.viewport->setNormalizedRect({0, 0, 1, 1});
    return std::ranges::count(renewed, true) > 0;
}

} // namespace populace
