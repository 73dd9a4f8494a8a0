#include "scene/effects.h"

#include "scene/shader_source.h"

#include <Qt3DCore/QEntity>
#include <Qt3DRender/QBlendEquation>
#include <Qt3DRender/QBlendEquationArguments>
#include <Qt3DRender/QClipPlane>
#include <Qt3DRender/QCullFace>
#include <Qt3DRender/QDepthTest>
#include <Qt3DRender/QEffect>
#include <Qt3DRender/QFilterKey>
#include <Qt3DRender/QGraphicsApiFilter>
#include <Qt3DRender/QNoDepthMask>
#include <Qt3DRender/QPolygonOffset>
#include <Qt3DRender/QRenderPass>
#include <Qt3DRender/QShaderProgram>
#include <Qt3DRender/QTechnique>
#include <Qt3DRender/QTechniqueFilter>

namespace populace {
namespace {

using namespace Qt3DRender;

std::string vertexShaderOf(Surface surface) {
    return surface == Surface::Figure     ? "figure.vert"
           : surface == Surface::Impostor ? "impostor.vert"
                                          : "still.vert";
}

Pass opaquePassOf(Surface surface) {
    return surface == Surface::Figure || surface == Surface::Impostor || surface == Surface::Cloud
               ? Pass::LateOpaque
               : Pass::Opaque;
}

std::string defining(std::initializer_list<std::pair<const char*, std::size_t>> macros) {
    std::string lines;
    for (const auto& [name, value] : macros) {
        lines += std::string("#define ") + name + ' ' + std::to_string(value) + '\n';
    }
    return lines;
}

/// What a shadow does not depend on is left out of its shaders, so that more meshes share them.
std::string definesFor(const RenderMesh& mesh, bool isShadow) {
    const auto has = [&](DetailMap map) { return !isShadow && mesh.maps.at(map).image != nullptr; };
    return defining({{"TEXTURED", mesh.image != nullptr},
                     {"CUT_OUT", mesh.alphaCutoff > 0},
                     {"DEFORMS", mesh.deforms},
                     {"INFLUENCES", mesh.influences},
                     {"FIGURE", mesh.surface == Surface::Figure},
                     {"PAVED", mesh.surface == Surface::Paving},
                     {"CURVED", !isShadow && mesh.smooth},
                     {"TRANSLUCENT", !isShadow && mesh.isTranslucent()},
                     {"UNLIT", !isShadow && mesh.finish.unlit},
                     {"DETAILS", !isShadow && !mesh.details.empty()},
                     {"METALLIC_ROUGHNESS_MAP", has(MetallicRoughnessMap)},
                     {"NORMAL_MAP", has(NormalMap)},
                     {"OCCLUSION_MAP", has(OcclusionMap)},
                     {"EMISSIVE_MAP", has(EmissiveMap)}});
}

bool isShadowPass(Pass pass) {
    return pass == Pass::Shadow || pass == Pass::FarShadow;
}

std::string definesFor(Pass pass, Look look) {
    return defining({{"SHADOW", isShadowPass(pass)},
                     {"FAR_SHADOW", pass == Pass::FarShadow},
                     {"REALISTIC", look == Look::Realistic && !isShadowPass(pass)},
                     {"OPAQUE_PASS", pass == Pass::Opaque || pass == Pass::LateOpaque},
                     {"NEAREST_PASS", pass == Pass::NearestLayer},
                     {"SECOND_PASS", pass == Pass::SecondLayer},
                     {"BLEND_PASS", pass == Pass::Translucent}});
}

/// Passes that do not depend on part of a variant leave that out, and so share their shaders.
std::string definesFor(const ShaderVariant& variant, Pass pass, Look look) {
    const bool shades = !isShadowPass(pass) && pass != Pass::Depth && pass != Pass::Sky &&
                        pass != Pass::Outline && pass != Pass::ToneMap;
    const bool countsPixels = look == Look::Realistic ? !isShadowPass(pass) : pass == Pass::Outline;
    return defining({{"FINENESS", countsPixels ? variant.supersampling : 1},
                     {"SHADOW_TAPS", shades && variant.softShadows ? 4 : 1},
                     {"MARKED", shades && variant.senseOverlay}});
}

QFilterKey* filterKeyFor(const ShaderVariant& variant) {
    auto* key = new QFilterKey;
    key->setName("variant");
    key->setValue(variant.number());
    return key;
}

/// The cartoon look lays each surface over what is there. For the realistic one, see passes.glsl.
void addBlending(QRenderPass& to, Pass pass, Look look) {
    using enum QBlendEquationArguments::Blending;
    auto* factors = new QBlendEquationArguments;
    factors->setSourceRgba(look == Look::Cartoon ? SourceAlpha : One);
    factors->setSourceAlpha(One);
    factors->setDestinationRgb(look == Look::Cartoon ? OneMinusSourceAlpha : One);
    factors->setDestinationAlpha(OneMinusSourceAlpha);
    to.addRenderState(factors);
    auto* equation = new QBlendEquation;
    equation->setBlendFunction(pass == Pass::Translucent ? QBlendEquation::Add
                                                         : QBlendEquation::Max);
    to.addRenderState(equation);
}

} // namespace

EffectCache::EffectCache(Qt3DCore::QEntity* owner, const FrameGraph& graph, Look look, bool isData)
    : owner_(owner), look_(look), isData_(isData), chosenVariant_(filterKeyFor(variant_)) {
    graph.top()->addMatch(chosenVariant_);
}

bool EffectCache::setVariant(const ShaderVariant& variant) {
    variant_ = variant;
    chosenVariant_->setValue(variant.number());
    bool made = false;
    for (const auto& [recipe, effect] : cache_) {
        made = addTechnique(*effect, recipe) || made;
    }
    return made;
}

QEffect* EffectCache::colourEffect(const RenderMesh& mesh) {
    constexpr std::array cartoon{"ground", "paving", "solid",   "cloud",
                                 "water",  "figure", "impostor"};
    constexpr std::array realistic{"ground", "ground",   "material", "hills",
                                   "water",  "material", "impostor"};
    const auto surface = static_cast<std::size_t>(mesh.surface);
    EffectKey recipe{
        {}, vertexShaderOf(mesh.surface), definesFor(mesh, false), mesh.twoSided, mesh.isFaint()};
    const Pass opaquePass = opaquePassOf(mesh.surface);
    if (isData_) {
        recipe.passes = {{opaquePass, "data.frag"}};
        return effectOf(recipe);
    }
    if (look_ == Look::Cartoon) {
        recipe.passes = {{mesh.isTranslucent() ? Pass::Translucent : opaquePass,
                          std::string(cartoon.at(surface)) + ".frag"}};
        return effectOf(recipe);
    }
    const std::string fragment = std::string("realistic/") + realistic.at(surface) + ".frag";
    if (mesh.surface == Surface::Solid && !mesh.blended && mesh.alphaCutoff == 0) {
        recipe.passes.push_back({Pass::Depth, "shadow.frag"});
    }
    if (!mesh.isFaint()) {
        recipe.passes.push_back({opaquePass, fragment});
    }
    if (mesh.isTranslucent()) {
        for (const Pass pass : {Pass::NearestLayer, Pass::SecondLayer, Pass::Translucent}) {
            recipe.passes.push_back({pass, fragment});
        }
    }
    return effectOf(recipe);
}

QEffect* EffectCache::shadowEffect(const RenderMesh& mesh) {
    const char* fragment = mesh.surface == Surface::Impostor ? "impostor.frag" : "shadow.frag";
    EffectKey recipe{{{Pass::Shadow, fragment}},
                     vertexShaderOf(mesh.surface),
                     definesFor(mesh, true),
                     mesh.twoSided};
    if (look_ == Look::Realistic && mesh.surface == Surface::Solid) {
        recipe.passes.push_back({Pass::FarShadow, fragment});
        recipe.twoSided = true; // A ceiling that faces only down still keeps the sun out.
    }
    return effectOf(recipe);
}

QEffect* EffectCache::screenEffect() {
    const std::vector<PassShader> cartoon{{Pass::Sky, "sky.frag"}, {Pass::Outline, "ink.frag"}};
    const std::vector<PassShader> realistic{{Pass::Sky, "realistic/sky.frag"},
                                            {Pass::Occlusion, "realistic/occlusion.frag"},
                                            {Pass::Blur, "realistic/blur.frag"},
                                            {Pass::ToneMap, "realistic/tone.frag"}};
    return effectOf(
        {look_ == Look::Cartoon ? cartoon : realistic, "screen.vert", definesFor({}, false)});
}

QRenderPass* EffectCache::newPass(const EffectKey& recipe, const PassShader& shader) const {
    const std::string defines = recipe.defines + definesFor(shader.pass, look_) +
                                definesFor(variant_, shader.pass, look_) +
                                defining({{"DATA", isData_}});
    auto* program = new QShaderProgram;
    program->setVertexShaderCode(shaderSource(recipe.vertex.c_str(), defines.c_str()));
    program->setFragmentShaderCode(shaderSource(shader.fragment.c_str(), defines.c_str()));
    auto* pass = new QRenderPass;
    pass->addFilterKey(filterKeyFor(shader.pass));
    pass->setShaderProgram(program);

    auto* depth = new QDepthTest;
    depth->setDepthFunction(QDepthTest::LessOrEqual);
    pass->addRenderState(depth);
    auto* cull = new QCullFace;
    cull->setMode(recipe.twoSided ? QCullFace::NoCulling : QCullFace::Back);
    pass->addRenderState(cull);
    const bool blends = shader.pass >= Pass::NearestLayer && shader.pass <= Pass::Translucent;
    if (isShadowPass(shader.pass)) { // Depth bias, against shadow acne.
        auto* offset = new QPolygonOffset;
        offset->setScaleFactor(3.5F);
        pass->addRenderState(offset);
    } else if (blends) {
        addBlending(*pass, shader.pass, look_);
    }
    if (recipe.vertex == "still.vert" && !shader.fragment.ends_with("cloud.frag") &&
        !shader.fragment.ends_with("hills.frag")) { // For the cutaway.
        pass->addRenderState(new QClipPlane);
    }
    if (recipe.faint || (blends && look_ == Look::Realistic)) {
        pass->addRenderState(new QNoDepthMask);
    }
    return pass;
}

QEffect* EffectCache::effectOf(const EffectKey& recipe) {
    QEffect*& effect = cache_[recipe];
    if (effect == nullptr) {
        effect = new QEffect;
        addTechnique(*effect, recipe);
        effect->setParent(owner_);
    }
    return effect;
}

bool EffectCache::addTechnique(QEffect& effect, const EffectKey& recipe) const {
    if (std::ranges::any_of(effect.techniques(), [&](const QTechnique* known) {
            return known->filterKeys().constFirst()->value() == variant_.number();
        })) {
        return false;
    }
    auto* technique = new QTechnique;
    technique->addFilterKey(filterKeyFor(variant_));
    technique->graphicsApiFilter()->setApi(QGraphicsApiFilter::OpenGL);
    technique->graphicsApiFilter()->setProfile(QGraphicsApiFilter::CoreProfile);
    technique->graphicsApiFilter()->setMajorVersion(3);
    technique->graphicsApiFilter()->setMinorVersion(3);
    for (const PassShader& shader : recipe.passes) {
        technique->addRenderPass(newPass(recipe, shader));
    }
    effect.addTechnique(technique);
    return true;
}

} // namespace populace
