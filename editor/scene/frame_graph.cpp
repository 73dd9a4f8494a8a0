#include "scene/frame_graph.h"

#include "scene/textures.h"

#include <Qt3DCore/QEntity>
#include <Qt3DRender/QClearBuffers>
#include <Qt3DRender/QFilterKey>
#include <Qt3DRender/QParameter>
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
#include <QVector2D>

#include <utility>

namespace populace {
namespace {

using namespace Qt3DRender;

QRenderTarget* newRenderTarget(std::span<QAbstractTexture* const> textures) {
    auto* target = new QRenderTarget;
    for (int colours = 0; QAbstractTexture * texture : textures) {
        auto* output = new QRenderTargetOutput(target);
        output->setAttachmentPoint(texture->format() == QAbstractTexture::D32F
                                       ? QRenderTargetOutput::Depth
                                       : QRenderTargetOutput::AttachmentPoint(colours++));
        output->setTexture(texture);
        target->addOutput(output);
    }
    return target;
}

} // namespace

QFilterKey* filterKeyFor(Pass pass) {
    auto* key = new QFilterKey;
    key->setName("pass");
    key->setValue(static_cast<int>(pass));
    return key;
}

FrameGraph::FrameGraph(Qt3DCore::QEntity* root, QOffscreenSurface* surface, Look look)
    : root_(root), surface_(surface), top_(new QTechniqueFilter),
      sceneDepth_(newTexture("depths", QAbstractTexture::D32F)),
      sceneTexel_(new QParameter("sceneTexel", QVector2D())) {
    top_->addParameter(sceneTexel_);
    addShadowMap("shadowMap", Pass::Shadow);
    look == Look::Cartoon ? addCartoonTargets() : addRealisticTargets();
    output()->setMagnificationFilter(QAbstractTexture::Linear); // For a picture that is stretched.

    auto* settings = new QRenderSettings(root);
    settings->setActiveFrameGraph(top_);
    settings->setRenderPolicy(QRenderSettings::Always);
    root->addComponent(settings);
}

void FrameGraph::addCartoonTargets() {
    addTarget(Size::Scene, {newTexture("drawn", QAbstractTexture::RGBA8_UNorm), sceneDepth_},
              {Pass::Opaque, Pass::LateOpaque, Pass::Sky, Pass::Translucent});
    addTarget(Size::Output, {newTexture("picture", QAbstractTexture::RGBA8_UNorm)},
              {Pass::Outline});
}

void FrameGraph::addRealisticTargets() {
    using enum QAbstractTexture::TextureFormat;
    addShadowMap("farShadowMap", Pass::FarShadow);
    addTarget(Size::Scene, {newTexture("drawn", RGBA16F), sceneDepth_},
              {Pass::Depth, Pass::Opaque, Pass::LateOpaque, Pass::Sky});
    addTarget(Size::HalfScene, {newTexture("noisyOcclusion", RG16F)}, {Pass::Occlusion});
    QAbstractTexture* occlusion = newTexture("occlusion", R8_UNorm);
    occlusion->setMinificationFilter(QAbstractTexture::Linear);
    occlusion->setMagnificationFilter(QAbstractTexture::Linear);
    addTarget(Size::HalfScene, {occlusion}, {Pass::Blur});
    addTarget(Size::Layers, {newTexture("nearestLayer", R32F)}, {Pass::NearestLayer});
    addTarget(Size::Layers, {newTexture("secondLayer", R32F)}, {Pass::SecondLayer});
    addTarget(Size::Layers, {newTexture("blended", RGBA16F), newTexture("blendWeights", R16F)},
              {Pass::Translucent});
    addTarget(Size::Output, {newTexture("picture", RGBA8_UNorm)}, {Pass::ToneMap});
}

QAbstractTexture* FrameGraph::newTexture(const char* name, int format) {
    auto* texture = new QTexture2D(root_);
    texture->setFormat(static_cast<QAbstractTexture::TextureFormat>(format));
    top_->addParameter(new QParameter(name, texture));
    return texture;
}

void FrameGraph::addShadowMap(const char* name, Pass pass) {
    QAbstractTexture* map = newTexture(name, QAbstractTexture::D32F);
    setToCompareDepths(*map);
    addTarget(Size::ShadowMap, {map}, {pass});
}

void FrameGraph::addTarget(Size size, std::vector<QAbstractTexture*> textures,
                           std::initializer_list<Pass> passes) {
    RenderTarget& target = targets_.emplace_back(RenderTarget{size, textures});
    if (size == Size::Layers) {
        textures.push_back(sceneDepth_);
    }
    target.selector = new QRenderSurfaceSelector(top_);
    target.selector->setSurface(surface_);
    auto* targeting = new QRenderTargetSelector(target.selector);
    targeting->setTarget(newRenderTarget(textures));
    target.viewport = new QViewport(targeting);
    // The sky covers whatever is left, so the scene's colours need no clearing.
    auto cleared = size == Size::Layers ? QClearBuffers::ColorBuffer
                   : textures.back()->format() == QAbstractTexture::D32F
                       ? QClearBuffers::DepthBuffer
                       : QClearBuffers::None;
    QFrameGraphNode* parent = target.viewport;
    for (const Pass pass : passes) {
        // Binding another framebuffer makes Mesa's software renderer start on what it has been
        // given. So it shades the scenery on its own threads while ours transforms the figures.
        if (pass == Pass::LateOpaque) {
            targeting = new QRenderTargetSelector(target.viewport);
            targeting->setTarget(newRenderTarget(textures));
            parent = targeting;
        }
        auto* clear = new QClearBuffers(parent);
        clear->setBuffers(std::exchange(cleared, QClearBuffers::None));
        clear->setClearColor(Qt::transparent);
        auto* filter = new QRenderPassFilter(clear);
        filter->addMatch(filterKeyFor(pass));
        // This goes by each batch's sort index. Any other order depends on addresses, and the order
        // decides between surfaces at one depth.
        (new QSortPolicy(filter))->setSortTypes(QList{QSortPolicy::FrontToBack});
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
    for (QAbstractTexture* texture : textures) {
        texture->setSize(size.width(), size.height());
    }
    return true;
}

bool FrameGraph::resize(QSize pixels, const Quality& quality, bool hasTranslucency) {
    hasLayers_ = hasLayers_ || hasTranslucency;
    const QSize scene = pixels * quality.supersampling;
    const std::array sizes{QSize(1, 1) * shadowMapSize(quality), scene,
                           QSize((scene.width() + 1) / 2, (scene.height() + 1) / 2),
                           hasLayers_ ? scene : QSize(1, 1), pixels};
    bool renewed = false;
    for (RenderTarget& target : targets_) {
        renewed = target.resize(sizes.at(static_cast<std::size_t>(target.sizedAs))) || renewed;
        // The shaders sample all of a shadow map, even while it is larger than was asked for.
        if (target.sizedAs == Size::ShadowMap) {
            target.viewport->setNormalizedRect({0, 0, 1, 1});
        }
    }
    sceneTexel_->setValue(QVector2D(1, 1) /
                          QVector2D(QPoint(sceneDepth_->width(), sceneDepth_->height())));
    return renewed;
}

} // namespace populace
