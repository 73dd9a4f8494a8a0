#include "scene/renderer.h"

#include "scene/effects.h"
#include "scene/gpu_batch.h"
#include "scene/read_back.h"
#include "scene/texture_surface.h"
#include "scene/uniforms.h"

#include <Qt3DCore/QAspectEngine>
#include <Qt3DCore/QCoreAspect>
#include <Qt3DCore/QEntity>
#include <Qt3DRender/QAbstractTexture>
#include <Qt3DRender/QRenderAspect>

#include <QOffscreenSurface>
#include <QPaintEngine>

namespace populace {
namespace {

RenderMesh fullScreenTriangle() {
    return {.vertices = {{{-1, -1, 1}}, {{3, -1, 1}}, {{-1, 3, 1}}}, .triangles = {{0, 1, 2}}};
}

/// Lowers the quality until every render target of an image fits the driver's limit.
Quality fittedQuality(Quality quality, QSize pixels, int maxTextureSize) {
    quality.supersampling =
        std::min(quality.supersampling, maxTextureSize / std::max(pixels.width(), pixels.height()));
    quality.softShadows = quality.softShadows && shadowMapSize(quality) <= maxTextureSize;
    return quality;
}

bool hasTranslucency(const RenderScene& scene) {
    return std::ranges::any_of(scene.batches, [](const InstanceBatch& batch) {
        return batch.mesh->isTranslucent() && !batch.visible.empty();
    });
}

} // namespace

// Qt 3D needs its root entity destroyed first, then its engine, and the surface last.
struct Renderer::Impl {
    Impl(Look chosen, bool forData);
    Impl(const Impl&) = delete;
    Impl& operator=(const Impl&) = delete;
    ~Impl() { engine.setRootEntity({}); }

    /// Returns whether it had to make a batch.
    bool updateBatches(std::span<const InstanceBatch> batches);

    struct MeshBatches {
        std::optional<GpuBatch> visible;
        std::optional<GpuBatch> shadows;
    };

    Look look;
    bool isData;
    QOffscreenSurface surface;
    TextureReader readBack;
    Qt3DCore::QAspectEngine engine;
    Qt3DCore::QEntityPtr root{new Qt3DCore::QEntity};
    FrameGraph graph{root.data(), &surface, look};
    JointTexture joints{root.data()};
    Uniforms uniforms{graph, joints};
    EffectCache effects{root.data(), graph, look, isData};
    TextureCache textures{root.data(), look, readBack.maxTextureSize()};
    GpuBatch screen{root.data(), fullScreenTriangle(), effects.screenEffect()};
    std::optional<LampTextures> lamps; ///< For the realistic look.
    std::map<std::shared_ptr<const RenderMesh>, MeshBatches> meshBatches;
};

Renderer::Impl::Impl(Look chosen, bool forData) : look(chosen), isData(forData) {
    if (look == Look::Realistic) {
        lamps.emplace(root.data());
    }
    surface.create();
    engine.setRunMode(Qt3DCore::QAspectEngine::Manual);
    engine.registerAspect(new Qt3DCore::QCoreAspect);
    engine.registerAspect(new Qt3DRender::QRenderAspect);
    engine.setRootEntity(root);
}

bool Renderer::Impl::updateBatches(std::span<const InstanceBatch> batches) {
    std::erase_if(meshBatches, [](const auto& entry) { return entry.first.use_count() == 1; });
    textures.dropUnused();
    std::map<const RenderMesh*, const InstanceBatch*> present;
    for (const InstanceBatch& instanceBatch : batches) {
        present[instanceBatch.mesh.get()] = &instanceBatch;
        meshBatches[instanceBatch.mesh];
    }
    bool made = false;
    for (auto& entry : meshBatches) {
        const RenderMesh& mesh = *entry.first;
        const auto fill = [&](std::optional<GpuBatch>& batch,
                              std::vector<Instance> InstanceBatch::* list, auto effect) {
            const InstanceBatch* instanceBatch = present[&mesh];
            const auto instances =
                instanceBatch != nullptr ? instanceBatch->*list : std::span<const Instance>();
            if (!batch && !instances.empty()) {
                batch.emplace(root.data(), mesh, (effects.*effect)(mesh),
                              textures.texturesOf(mesh));
                if (look == Look::Realistic && list == &InstanceBatch::visible) {
                    batch->addFinish(mesh);
                }
                made = true;
            }
            if (batch) {
                batch->setInstances(instances,
                                    instanceBatch != nullptr
                                        ? static_cast<std::size_t>(instanceBatch - batches.data())
                                        : 0);
            }
        };
        fill(entry.second.visible, &InstanceBatch::visible, &EffectCache::colourEffect);
        if (!mesh.isFaint()) {
            fill(entry.second.shadows, &InstanceBatch::shadowCasters, &EffectCache::shadowEffect);
        }
    }
    return made;
}

Renderer::Renderer() = default;
Renderer::~Renderer() = default;

QSize Renderer::render(const RenderScene& scene, QSize pixels) {
    const Look look = scene.isData() ? Look::Cartoon : scene.look;
    if (!impl_ || impl_->look != look || impl_->isData != scene.isData()) {
        impl_.reset();
        impl_ = std::make_unique<Impl>(look, scene.isData());
    }
    Impl& impl = *impl_;
    const int limit = impl.readBack.maxTextureSize();
    pixels = (QSizeF(pixels) * scene.quality.resolution).toSize().expandedTo({1, 1});
    pixels =
        pixels.scaled(pixels.boundedTo({limit, limit}), Qt::KeepAspectRatio).expandedTo({1, 1});
    const Quality quality = fittedQuality(scene.quality, pixels, limit);
    impl.uniforms.update(scene, quality, pixels);
    const SenseOverlay& senses = scene.senseOverlay;
    const bool shadersAdded = impl.effects.setVariant(
        {quality.supersampling, quality.softShadows, senses.sight + senses.hearing > 0});
    const bool jointsResized = impl.joints.set(scene.joints);
    const bool batchesAdded = impl.updateBatches(scene.batches);
    const bool translucent = hasTranslucency(scene);
    const bool lampsResized = impl.lamps && impl.lamps->update(scene);
    if (impl.lamps) {
        impl.uniforms.updateLighting(scene, quality, *impl.lamps, translucent);
    }
    const bool resized = impl.graph.resize(pixels, quality, translucent);
    const bool uploads = shadersAdded || batchesAdded || jointsResized || lampsResized;
    // Qt 3D takes one frame to upload new data, and another to report a new texture's handle.
    for (int frames = resized ? 3 : uploads ? 2 : 1; frames > 0; --frames) {
        impl.engine.processFrame();
    }
    return pixels;
}

bool Renderer::paint(const RenderScene& scene, QPainter& painter, const QRect& place) {
    const QSize pixels = place.size() * painter.device()->devicePixelRatioF();
    if (painter.paintEngine()->type() != QPaintEngine::OpenGL2) {
        const QImage image = draw(scene, pixels);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(place, image);
        return !image.isNull();
    }
    return paintTexture(painter, place, [&] {
        const QSize used = render(scene, pixels);
        impl_->readBack.finishDrawing();
        const Qt3DRender::QAbstractTexture& output = *impl_->graph.output();
        return SharedTexture{output.handle().toUInt(), {output.width(), output.height()}, used};
    });
}

QImage Renderer::draw(const RenderScene& scene, QSize pixels) {
    const QSize used = render(scene, pixels);
    QImage image = impl_->readBack.read(impl_->graph.output()->handle().toUInt(), used);
    if (scene.output == RenderOutput::ClearPicture) {
        image.reinterpretAsFormat(QImage::Format_ARGB32_Premultiplied);
    }
    return image;
}

} // namespace populace
