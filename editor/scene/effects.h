#pragma once

#include "scene/frame_graph.h"

#include <QString>

#include <map>

namespace Qt3DRender {
class QEffect;
class QRenderPass;
} // namespace Qt3DRender

namespace populace {

/// Shaders and render states, each made when first needed. `owner` owns every node.
class EffectCache {
public:
    explicit EffectCache(Qt3DCore::QEntity* owner) : owner_(owner) {}

    Qt3DRender::QEffect* colourEffect(const RenderMesh& mesh);
    Qt3DRender::QEffect* shadowEffect(const RenderMesh& mesh);
    /// The effect for a full-screen triangle, in the `Sky` or the `Outline` pass.
    Qt3DRender::QEffect* screenEffect(Pass pass);

private:
    struct EffectKey {
        Pass pass = Pass::Opaque;
        QString vertex;
        QString fragment;
        bool textured = false;
        bool twoSided = true;
        bool smooth = false;
        bool faint = false;
        bool cutOut = false;
        bool deforms = false;
        std::size_t influences = 0;

        auto key() const {
            return std::tie(pass, vertex, fragment, textured, twoSided, smooth, faint, cutOut,
                            deforms, influences);
        }
        bool operator<(const EffectKey& other) const { return key() < other.key(); }
        QByteArray shaderSource(const QString& shader) const;
        void addStates(Qt3DRender::QRenderPass& to) const;
    };

    Qt3DRender::QEffect* effectOf(const EffectKey& recipe);

    Qt3DCore::QEntity* owner_;
    std::map<EffectKey, Qt3DRender::QEffect*> cache_;
};

} // namespace populace
