#pragma once

#include "scene/frame_graph.h"
#include "scene/lamp_textures.h"

#include <QHash>
#include <QVariant>

namespace Qt3DRender {
class QParameter;
}

namespace populace {

/// The uniforms that all shaders share.
class Uniforms {
public:
    Uniforms(const FrameGraph& graph, const JointTexture& joints);

    /// `quality` is what is really drawn, which may be less than the scene asks for.
    void update(const RenderScene& scene, const Quality& quality, QSize pixels);
    /// Sets those that only the realistic look has.
    void updateLighting(const RenderScene& scene, const Quality& quality, const LampTextures& lamps,
                        bool hasTranslucency);

private:
    void set(const QString& uniform, const QVariant& value);

    Qt3DRender::QTechniqueFilter* top_;
    QHash<QString, Qt3DRender::QParameter*> parameters_;
};

} // namespace populace
