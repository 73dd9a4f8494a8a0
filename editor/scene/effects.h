#pragma once

#include "scene/frame_graph.h"

#include <QString>

#include <map>

namespace Qt3DRender {
class QEffect;
class QRenderPass;
} // namespace Qt3DRender

namespace populace {

/// One look's shaders and render states, each made when first needed. `owner` owns every node.
class EffectCache {
public:
    /// For `isData`, see `RenderScene`.
    EffectCache(Qt3DCore::QEntity* owner, Look look, bool isData)
        : owner_(owner), look_(look), isData_(isData) {}

    Qt3DRender::QEffect* colourEffect(const RenderMesh& mesh);
    Qt3DRender::QEffect* shadowEffect(const RenderMesh& mesh);
    /// The effect for a full-screen triangle, with every pass that draws one.
    Qt3DRender::QEffect* screenEffect();

private:
    struct PassShader {
        Pass pass = Pass::Opaque;
        std::string fragment;

        auto operator<=>(const PassShader&) const = default;
    };

    struct EffectKey {
        std::vector<PassShader> passes;
        std::string vertex;
        std::string defines; ///< For what its mesh has.
        bool twoSided = true;
        bool faint = false;

        auto operator<=>(const EffectKey&) const = default;
    };

    Qt3DRender::QEffect* effectOf(const EffectKey& recipe);
    Qt3DRender::QRenderPass* newPass(const EffectKey& recipe, const PassShader& shader) const;

    Qt3DCore::QEntity* owner_;
    Look look_;
    bool isData_;
    std::map<EffectKey, Qt3DRender::QEffect*> cache_;
};

} // namespace populace
