#pragma once

#include "scene/frame_graph.h"

#include <QString>

#include <map>

namespace Qt3DRender {
class QEffect;
class QRenderPass;
} // namespace Qt3DRender

namespace populace {

/// What differs between frames, and is compiled into the shaders all the same. A software renderer
/// runs both sides of every branch, so it pays even for what a uniform switches off.
struct ShaderVariant {
    int supersampling = 1;
    bool softShadows = false;
    bool senseOverlay = false;

    /// Different for each variant.
    int number() const {
        return supersampling * 4 + (softShadows ? 2 : 0) + (senseOverlay ? 1 : 0);
    }
};

/// One look's shaders and render states, each made when first needed. `owner` owns every node.
class EffectCache {
public:
    /// For `isData`, see `RenderScene`.
    EffectCache(Qt3DCore::QEntity* owner, const FrameGraph& graph, Look look, bool isData);

    /// Switches every effect to a variant. Returns whether that made any shader.
    bool setVariant(const ShaderVariant& variant);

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
    /// Returns false if it already has one for the current variant.
    bool addTechnique(Qt3DRender::QEffect& effect, const EffectKey& recipe) const;
    Qt3DRender::QRenderPass* newPass(const EffectKey& recipe, const PassShader& shader) const;

    Qt3DCore::QEntity* owner_;
    Look look_;
    bool isData_;
    ShaderVariant variant_;
    Qt3DRender::QFilterKey* chosenVariant_; ///< The frame graph selects techniques by it.
    std::map<EffectKey, Qt3DRender::QEffect*> cache_;
};

} // namespace populace
